import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { drawIcon, TINT_NAMES, type Frame } from "./icon-art.ts";
import type { Project, Report } from "./project.ts";

const { icons: GLYPHS } = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json") as {
  icons: Record<string, { body: string }>;
};

const DEFAULT_TINT = "gold";
const ICON_CALL = /\b(icon|token)Path\(\s*"([^"]*)"(?:,\s*"([^"]*)")?/g;
const IMAGE_ADDRESS = /\bsystems\/[\w-]+\/[\w./-]+\.(?:svg|png|webp|jpe?g)\b/g;
const CSS_ADDRESS = /url\(["']?(?!["']?(?:data:|#|%23))([^"')]+)/g;

export const glyphOf = (name: string): string => GLYPHS[name]?.body ?? "";

function suggestionsFor(name: string): string {
  const words = name.split("-").filter((word) => word.length > 2);
  const shared = (glyph: string) => words.filter((word) => glyph.includes(word)).length;
  const near = Object.keys(GLYPHS).filter(shared);
  near.sort((a, b) => shared(b) - shared(a) || a.length - b.length);
  return near.length > 0 ? `; try ${near.slice(0, 6).join(", ")}` : "";
}

/** Draws the icons and tokens that are asked for, and checks that every other image named is shipped. */
export class Images {
  readonly #drawn = new Map<string, string>();
  readonly #named: [address: string, report: Report][] = [];

  constructor(readonly project: Project) {}

  /** Returns the address at which Foundry will find the picture. */
  draw(frame: Frame, name: string, tintName: string | undefined, report: Report): string {
    const tint = TINT_NAMES.find((known) => known === (tintName ?? DEFAULT_TINT));
    const file = `${frame}/${name}${tint === DEFAULT_TINT ? "" : `-${tint}`}.svg`;
    const glyph = Object.hasOwn(GLYPHS, name) ? GLYPHS[name] : undefined;
    if (!glyph) report(`game-icons has no icon "${name}"${suggestionsFor(name)}`);
    if (!tint) report(`unknown tint "${tintName}"; the tints are ${TINT_NAMES.join(", ")}`);
    if (glyph && tint) {
      const picture = drawIcon(glyph.body, tint, frame);
      if ((this.#drawn.get(file) ?? picture) !== picture) report(`two different icons would both be ${file}`);
      this.#drawn.set(file, picture);
    }
    return this.project.address(file);
  }

  /** Ships a finished picture, and returns its address. */
  add(file: string, picture: string): string {
    this.#drawn.set(file, picture);
    return this.project.address(file);
  }

  /** Notes an address that must exist once everything is written. */
  require(address: string, report: Report): void {
    this.#named.push([address, report]);
  }

  requireAllIn(text: string, report: Report): void {
    for (const [address] of text.matchAll(IMAGE_ADDRESS)) this.require(address, report);
  }

  checkSources(): void {
    for (const [[, kind, name = "", tint], report] of this.project.search(ICON_CALL)) {
      this.draw(kind === "icon" ? "icons" : "tokens", name, tint, report);
    }
    for (const [[address], report] of this.project.search(IMAGE_ADDRESS)) this.require(address, report);
    const stylesheet = path.join(this.project.dist, `${this.project.manifest.id}.css`);
    if (!existsSync(stylesheet)) return;
    for (const [, address = ""] of readFileSync(stylesheet, "utf8").matchAll(CSS_ADDRESS)) {
      this.require(this.project.address(address), this.project.reporter("styles"));
    }
  }

  write(): void {
    for (const [file, picture] of this.#drawn) this.project.write(file, picture);
    const prefix = this.project.address("");
    for (const [address, report] of this.#named) {
      const file = path.join(this.project.dist, address.slice(prefix.length));
      if (!address.startsWith(prefix) || !existsSync(file)) report(`missing file ${address}`);
    }
  }
}
