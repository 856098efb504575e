/** Cuts pasted lines into one block for each demon. */
import type { Line } from "../../../text/rules/lines.ts";
import { CORE, entriesOf, type Entry, type Label } from "./labels.ts";
import { nameIndex } from "./titles.ts";
import { leadingNumber } from "./tokens.ts";

export interface Row {
  readonly line: Line;
  readonly entries: readonly Entry[];
}

export interface Block {
  /** From the name down to the first rating. */
  readonly head: Row[];
  body: Row[];
}

const INTRODUCING = new Set<Label>(["name", "description", "nature", "uses", "purpose", "drawback"]);
const OF_CHARMS = new Set<Label>(["charms", "keywords", "mechanics"]);

export const labelOf = (row: Row | undefined): Label | undefined => row?.entries[0]?.label;

const isStatRow = (row: Row | undefined) => {
  const label = labelOf(row);
  return label !== undefined && !INTRODUCING.has(label) && !OF_CHARMS.has(label);
};

/** "Social: 4" is a rating; a Charm's "Social: 2 more dice" is not. */
const isRating = ({ label, value }: Entry) =>
  CORE.some((core) => core === label) && !/^\p{L}/u.test(leadingNumber(value)?.rest ?? "prose");

/** Takes the next demon's name and description off the end of the rows that precede its ratings. */
function takeHead(rows: Row[], isFirst: boolean): Row[] {
  const start = rows.findLastIndex((row) => labelOf(row) && !INTRODUCING.has(labelOf(row) ?? "name")) + 1;
  const loose = rows.slice(isFirst ? 0 : start);
  const labelled = loose.findLastIndex((row) => labelOf(row) === "name");
  const prose = loose.filter((row) => !labelOf(row));
  const name = labelled >= 0 ? loose[labelled] : prose[nameIndex(prose.map((row) => row.line))];
  if (name) return rows.splice(rows.lastIndexOf(name));
  return isFirst ? rows.splice(0) : [];
}

/** Stops after `limit` blocks, so that a paste with too many is refused quickly. */
export function blocksOf(lines: readonly Line[], limit: number): { above: Row[]; blocks: Block[] } {
  const rows = lines.map((line): Row => ({ line, entries: entriesOf(line) }));
  const above: Row[] = [];
  const blocks: Block[] = [];
  let current = above;
  let rated = new Set<Label>();
  let inCharms = false;
  for (let start = 0, end = 1; start < rows.length && blocks.length < limit; start = end++) {
    if (isStatRow(rows[start])) while (isStatRow(rows[end])) end++;
    const run = rows.slice(start, end);
    const ratings = run.flatMap((row) => row.entries.filter(isRating)).map((entry) => entry.label);
    const again = ratings.some((label) => rated.has(label));
    if (ratings.length && (!blocks.length || again || (inCharms && ratings.length > 1))) {
      const block = { head: takeHead(current, !blocks.length), body: [] };
      blocks.push(block);
      [current, rated, inCharms] = [block.body, new Set(), false];
    }
    for (const label of ratings) rated.add(label);
    for (const row of run) current.push(row);
    inCharms ||= OF_CHARMS.has(labelOf(run[0]) ?? "name");
  }
  return { above, blocks };
}
