import template from "#templates/common/export/page.hbs";
import type { GameActor } from "../../documents/models.ts";
import { imageOf } from "../../documents/secrecy.ts";
import { SYSTEM_ID } from "../../documents/system-id.ts";
import { accentOf } from "../../ui/context.ts";
import { activeDocument } from "../../ui/detached.ts";
import { filled, type NamedProfile } from "./rules/profile.ts";

const USUAL_DOTS = 5;
const MOST_DOTS = 10;

/** A rating too large or too small for dots is printed as a number. */
const dotsOf = (rating: number, size: number): boolean[] =>
  rating < 0 || rating > MOST_DOTS
    ? []
    : Array.from({ length: Math.max(size, rating) }, (_, index) => index < rating);

/** The printed page's HTML. Figures and ratings run across the page, and the words flow in columns below. */
export function pageOf(actor: GameActor, { name, subtitle, sections }: NamedProfile): string {
  const all = filled(sections).map((section) => ({
    ...section,
    isWide: section.figures.length + section.ratings.length > 0,
    ratings: section.ratings.map((row) => ({ ...row, dots: dotsOf(row.rating, USUAL_DOTS) })),
    entries: section.entries.map((entry) => ({ ...entry, dots: dotsOf(entry.rating ?? 0, 0) })),
  }));
  return template({
    name,
    subtitle,
    img: actor.isOwner ? actor.img : imageOf(actor),
    accent: accentOf(actor),
    parts: [
      { isFlowing: false, sections: all.filter(({ isWide }) => isWide) },
      { isFlowing: true, sections: all.filter(({ isWide }) => !isWide) },
    ],
  });
}

/** Foundry's own page is one screen high, so the printer is given a page of its own, in a frame. */
export function print(title: string, page: string): void {
  const { escapeHTML } = foundry.utils;
  const host = activeDocument();
  host.querySelector(".eh-print-frame")?.remove();
  const frame = Object.assign(host.createElement("iframe"), {
    className: "eh-print-frame",
    title,
    inert: true,
    srcdoc: `<!doctype html><html lang="${escapeHTML(game.i18n.lang)}"><title>${escapeHTML(title)}</title>
      <base href="${escapeHTML(document.baseURI)}">
      <link rel="stylesheet" href="systems/${SYSTEM_ID}/${SYSTEM_ID}.css">
      <body class="eh eh-printing">${page}</body></html>`,
  });
  frame.onload = () => void frame.contentDocument?.fonts.ready.then(() => frame.contentWindow?.print());
  host.body.append(frame);
}
