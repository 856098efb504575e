/** Sorts the rows of one block into its name, its prose, its labelled entries and its Charms. */
import { unguard, type Line } from "../../../text/rules/lines.ts";
import { continues } from "../../../text/rules/prose.ts";
import { weaponParts } from "./arms.ts";
import { labelOf, type Block, type Row } from "./blocks.ts";
import type { Entry, Label } from "./labels.ts";
import { titleOf, titleRank } from "./titles.ts";
import { ratedList } from "./tokens.ts";

export interface Sections {
  name: string;
  prose: Line[];
  entries: Entry[];
  charms: Row[];
  unread: Line[];
}

/** Labels that are still the demon's own when they come below its Charms. */
const CLOSING = new Set<Label>(["urge", "principles", "purpose", "drawback", "uses", "nature"]);
const RATED = new Set<Label>(["physicalStyles", "socialStyles", "mentalStyles", "styles", "principles"]);
const ATTRIBUTE = new Set<Label>(["physical", "social", "mental"]);

/** Adds an unlabelled line to the entry above it, as a list's next item or the end of a wrapped line. */
function carryOn(
  above: Entry | undefined,
  before: Line | undefined,
  line: Line,
): Entry[] | string | undefined {
  if (!above || above.label === "section") return undefined;
  const own = (label = above.label) => [{ label, value: line.guarded, line }];
  const wrapped = continues(before, line) && titleRank(line) < 2;

  if (!above.value && above.label !== "charms") return line.guarded;
  if (RATED.has(above.label) || ATTRIBUTE.has(above.label)) {
    if (!ratedList(line.guarded).rated.length && !(wrapped && RATED.has(above.label))) return undefined;
    if (ATTRIBUTE.has(above.label)) return own("styles");
    return continues(before, line) ? line.guarded : own();
  }
  if (above.label === "arms") {
    const parts = weaponParts(line.guarded);
    if (parts > 3) return own();
    return parts || wrapped ? line.guarded : undefined;
  }
  return wrapped && ["urge", "purpose", "drawback", "armour"].includes(above.label)
    ? line.guarded
    : undefined;
}

export function sectionsOf({ head, body }: Block): Sections {
  const sections: Sections = { name: "", prose: [], entries: [], charms: [], unread: [] };
  const { entries } = sections;
  const rows = [...head, ...body];
  const given = new Set<Label>();
  let place: "prose" | "stats" | "charms" = "prose";
  let above: Entry | undefined;
  for (const [index, row] of rows.entries()) {
    const { line } = row;
    const { label, value = "" } = row.entries[0] ?? {};
    const rest = { ...line, guarded: value, text: unguard(value), gap: true };
    const nextIsKeywords = labelOf(rows[index + 1]) === "keywords";
    if (index === 0 && head.length && (label === "name" || (!label && titleRank(line)))) {
      sections.name = label ? rest.text : titleOf(line);
    } else if (label === "description" && place !== "charms") {
      place = "prose";
      if (value) sections.prose.push(rest);
    } else if (label === "charms" && nextIsKeywords && value) {
      place = "charms";
      sections.charms.push({ line: rest, entries: [] });
    } else if (place === "charms" && !(label && CLOSING.has(label) && !given.has(label))) {
      sections.charms.push(row);
    } else if (label === "keywords" || (!label && nextIsKeywords)) {
      place = "charms";
      sections.charms.push(row);
    } else if (label) {
      for (const entry of row.entries) {
        entries.push(entry);
        given.add(entry.label);
      }
      above = entries.at(-1);
      if (above?.label === "charms") place = "charms";
      else if (index >= head.length && !(place === "charms" && value && label !== "principles"))
        place = "stats";
    } else if (place === "prose") sections.prose.push(line);
    else {
      const more = carryOn(above, rows[index - 1]?.line, line);
      if (typeof more === "string" && above)
        entries[entries.length - 1] = { ...above, value: `${above.value} ${more}` };
      else if (Array.isArray(more)) entries.push(...more);
      else sections.unread.push(line);
      above = more ? entries.at(-1) : undefined;
    }
  }
  return sections;
}
