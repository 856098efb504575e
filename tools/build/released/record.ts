/** `released/` lists what worlds and macros may rely on: a file for each kind, and a line for each name. */
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Project } from "../project.ts";

export const KINDS = [
  "actions",
  "calls",
  "changes",
  "chips",
  "commands",
  "documents",
  "formats",
  "hooks",
  "images",
  "settings",
  "types",
] as const;
export type Kind = (typeof KINDS)[number];

/** Each name, with a note that helps a reader to recognise it. The note may change. */
export type Names = Map<string, string>;
export type Inventory = Record<Kind, Names>;

export const plainNames = (names: Iterable<string>): Names => new Map([...names].map((name) => [name, ""]));

export const fileOf = (kind: Kind): string => `released/${kind}.txt`;

export function readRecord(project: Project, kind: Kind): Names {
  const lines = project.has(fileOf(kind)) ? project.read(fileOf(kind)).split(/\r?\n/) : [];
  return new Map(
    lines.filter(Boolean).map((line) => {
      const [name = "", note = ""] = line.split("\t");
      return [name, note];
    }),
  );
}

/** Adds to the record and never removes from it. Returns the number of new names. */
export function extendRecord(project: Project, shipped: Inventory): number {
  mkdirSync(path.join(project.root, "released"), { recursive: true });
  let added = 0;
  for (const kind of KINDS) {
    const recorded = readRecord(project, kind);
    const all = new Map([...recorded, ...shipped[kind]]);
    added += all.size - recorded.size;
    const lines = [...all].map(([name, note]) => (note ? `${name}\t${note}\n` : `${name}\n`));
    writeFileSync(path.join(project.root, fileOf(kind)), lines.sort().join(""));
  }
  return added;
}
