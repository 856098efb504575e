import { copyFileSync } from "node:fs";
import path from "node:path";
import type { Renames } from "../../../src/documents/renames.ts";
import type { Project } from "../project.ts";
import { fileOf, KINDS, readRecord, type Inventory, type Kind } from "./record.ts";

/** What one renaming makes of a name: the same, another, or null if it was given up on purpose. */
type Follow = (name: string, renames: Renames) => string | null;

const FOLLOW: Partial<Record<Kind, Follow>> = {
  images: (name, { images = {} }) => images[name] ?? name,

  documents(name, { documents = {} }) {
    const [nearest] = Object.entries(documents)
      .filter(([old]) => name.startsWith(old))
      .sort(([a], [b]) => b.length - a.length);
    return nearest ? nearest[1] && name.replace(nearest[0], nearest[1]) : name;
  },

  changes(name, { changes = {} }) {
    const [, old = name, argument = "", type] = /^(.*)\((.*): (.*)\)$/.exec(name) ?? [];
    const { id = old, args = {} } = changes[old] ?? {};
    if (!type) return id;
    return args[argument] === null ? null : `${id}(${args[argument] ?? argument}: ${type})`;
  },
};

const unchanged: Follow = (name) => name;

const presentName = (kind: Kind, name: string, all: Renames[]): string | null =>
  all.reduce<string | null>((known, renames) => known && (FOLLOW[kind] ?? unchanged)(known, renames), name);

/** A world that has recorded a format never runs what is added to that format later. */
function checkFormats(project: Project, shipped: Inventory): void {
  const recorded = readRecord(project, "formats");
  const newest = Math.max(0, ...[...recorded.keys()].map((name) => parseInt(name)));
  for (const name of shipped.formats.keys()) {
    if (recorded.has(name) || parseInt(name) > newest) continue;
    project.reporter(fileOf("formats"))(`format ${newest} is released, so "${name}" needs a higher one`);
  }
}

/** Reports whatever a release had and this build lacks, unless a renaming leads to something that it has. */
export function checkReleased(project: Project, shipped: Inventory, renames: Renames[]): void {
  for (const kind of KINDS) {
    for (const [name, note] of readRecord(project, kind)) {
      const now = presentName(kind, name, renames);
      if (now === null || shipped[kind].has(now)) continue;
      const fate = now === name ? "is gone" : `is renamed to ${now}, which does not exist`;
      project.reporter(fileOf(kind))(
        `${name}${note && ` (${note})`} was released and ${fate}; see docs/maintainers/stored-worlds.md`,
      );
    }
  }
  checkFormats(project, shipped);
}

/** No migration reaches a GM's own compendia, so a renamed image is also served at its old address. */
export function keepOldImages({ dist }: Project, shipped: Inventory, renames: Renames[]): void {
  for (const old of renames.flatMap(({ images = {} }) => Object.keys(images))) {
    const now = presentName("images", old, renames);
    if (now && shipped.images.has(now)) copyFileSync(path.join(dist, now), path.join(dist, old));
  }
}
