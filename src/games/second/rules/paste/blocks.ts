/** Finds where each pasted Charm begins, and what its labelled fields say. */
import type { Line } from "../../../../common/text/rules/lines.ts";
import { continues } from "../../../../common/text/rules/prose.ts";

/** In the order of the usual layout. */
const LABELS = {
  cost: "costs?",
  mins: "min(?:imum)?s?\\.?",
  type: "(?:charm )?type",
  keywords: "key ?words?",
  duration: "duration",
  prerequisites: "pre-?req(?:uisite)?s?\\.?(?: charms?)?(?:\\(s\\))?",
};

export type Label = keyof typeof LABELS;
const ORDER = Object.keys(LABELS) as Label[];

const ANY_LABEL = Object.entries(LABELS)
  .map(([label, pattern]) => `(?<${label}>${pattern})`)
  .join("|");
const LABELLED = new RegExp(`(?<=^|[ ;,|])(?:${ANY_LABEL})(?: ?[:=]| [-–—|](?= \\S))`, "gi");
const UNPUNCTUATED = new RegExp(`^(?:${ANY_LABEL}) `, "i");
const ONE_MINIMUM = /^min(?:imum|\.)? ([a-z][a-z ()]{1,40}): ?(\d{1,2}|[•●]{1,10})$/i;
const MOST_MINIMUMS = 8;
export const LONGEST_FIELD = 2000;
const OTHER_FIELD = /^\p{L}[\p{L} ]{1,24}: ./u;
const WRAPPED_NAME_LENGTH = 40;

export interface Said {
  line: number;
  text: string;
}

export interface Block {
  line: number;
  name: Line | undefined;
  fields: Map<Label, Said>;
  body: Line[];
}

const labelOf = ({ groups }: RegExpExecArray): Label => ORDER.find((label) => groups?.[label]) ?? "cost";
const rankOf = (label: Label | undefined) => (label ? ORDER.indexOf(label) : -1);

/** A line's fields, and any name before them. A label with no colon counts only where the usual layout expects it. */
function fieldsIn({ text }: Line, previous?: Label): { lead: string; fields: [Label, string][] } {
  const found = [...text.matchAll(LABELLED)];
  const [, trait, rating] = (!found.length && ONE_MINIMUM.exec(text)) || [];
  if (trait) return { lead: "", fields: [["mins", `${trait} ${rating},`]] };
  const bare = found[0]?.index === 0 ? null : UNPUNCTUATED.exec(text);
  const isDue = previous && bare && rankOf(labelOf(bare)) > rankOf(previous);
  if (bare && (isDue || /^cost [\d–—-]/i.test(text))) found.unshift(bare);
  const [first] = found;
  if (!first || (first.index > 0 && (found.length < 2 || labelOf(first) !== "cost")))
    return { lead: text, fields: [] };
  return {
    lead: text.slice(0, first.index).replace(/[ ;,|:–—-]{1,9}$/, ""),
    fields: found.map((match, place) => [
      labelOf(match),
      text.slice(match.index + match[0].length, found[place + 1]?.index).trim(),
    ]),
  };
}

/** After a comma it is more of a list, as the keyword "Mirror: Another Charm" is. */
const isOtherField = (line: Line, above: string) => OTHER_FIELD.test(line.text) && !above.endsWith(",");

/** Whether an unlabelled line is the rest of the field above it, or an unknown field among the others. */
function isWrapped(
  lines: readonly Line[],
  index: number,
  label: Label,
  { text }: Said,
  block: Block,
): boolean {
  const [before, line, after] = [lines[index - 1], lines[index], lines[index + 1]];
  if (!line || line.heading || text.length > LONGEST_FIELD) return false;
  const [next] = (after && fieldsIn(after, label).fields[0]) ?? [];
  if (next) return rankOf(next) > rankOf(label) && !block.fields.has(next);
  if (isOtherField(line, text) || (!text && label === "prerequisites" && /\+\d/.test(line.text)))
    return false;
  if (line.text.length > WRAPPED_NAME_LENGTH && !text.endsWith(",")) return false;
  return !/[.!?:]$/.test(line.text) && (!text || text.endsWith(",") || continues(before, line));
}

/** Reads the labelled lines from `start` on, and says where they stop. */
function headerAt(lines: readonly Line[], start: number): { block: Block; end: number } {
  const block: Block = { line: lines[start]?.number ?? 0, name: undefined, fields: new Map(), body: [] };
  let last: Label | undefined;
  let minimums = 0;
  for (let index = start; ; index++) {
    const line = lines[index];
    if (!line) return { block, end: index };
    const { lead, fields } = fieldsIn(line, last);
    const open = last && block.fields.get(last);
    if (last && open && !fields.length && isWrapped(lines, index, last, open, block)) {
      if (isOtherField(line, open.text)) block.body.push(line);
      else open.text = `${open.text} ${line.text}`.trim();
      continue;
    }
    const isNextMinimum = ONE_MINIMUM.test(line.text) && minimums++ < MOST_MINIMUMS;
    const isRepeat = !isNextMinimum && fields.some(([label]) => block.fields.has(label));
    if (!fields.length || (last && (lead || isRepeat))) return { block, end: index };
    if (lead) block.name = { ...line, text: lead };
    for (const [label, text] of fields) {
      const said = block.fields.get(label);
      if (said) said.text += ` ${text}`;
      else block.fields.set(label, { line: line.number, text });
      last = label;
    }
  }
}

const LONGEST_NAME = 120;

const mayBeName = ({ text, heading }: Line) =>
  heading || (text.length <= LONGEST_NAME && !/ .* .* .* .*[.!?]["”’)]?$/.test(text));

const isSentence = ({ text, heading }: Line) => !heading && /[.!?]["”’)]?$/.test(text);

const MOTTO_OR_BYLINE = /^["“].*[.!?…]["”]$|^\([^()]*\)$|^(?:Created |Posted |Written )?by /;
const KIND_OF_CHARM =
  /^(?:an? )?(?:solar|lunar|sidereal|abyssal|infernal|terrestrial|dragon-blooded|homebrew)\b.*\bcharm$/i;

const isCaption = ({ text, heading, gap }: Line) =>
  !heading && !gap && (MOTTO_OR_BYLINE.test(text) || KIND_OF_CHARM.test(text));

/** As in "At Essence 4 it has another use:", above a second cost. */
const isAside = ({ fields }: Block, above: Line | undefined) =>
  !fields.has("mins") && !fields.has("type") && /(?: \S+){5}:$/.test(above?.text.slice(-LONGEST_NAME) ?? "");

/** Takes a Charm's name off the lines above it. A motto or byline between the name and the fields goes to its text. */
function takeName(block: Block, loose: Line[]): void {
  const [title, caption] = [loose.at(-2), loose.at(-1)];
  if (title && caption && isCaption(caption) && mayBeName(title) && !isSentence(title) && !title.bullet) {
    block.body.unshift(caption);
    loose.pop();
  }
  const above = loose.at(-1);
  if (above && mayBeName(above)) block.name = loose.pop();
}

/** `above` is the prose before the first Charm. `strays` are lone labelled lines, which stay in their text. */
export function blocksOf(lines: readonly Line[]): { above: Line[]; blocks: Block[]; strays: Line[] } {
  const blocks: Block[] = [];
  const strays: Line[] = [];
  const above: Line[] = [];
  let loose = above;
  for (let index = 0; index < lines.length; index++) {
    const { block, end } = headerAt(lines, index);
    if (block.fields.size < 2 || (blocks.length && isAside(block, loose.at(-1)))) {
      const line = lines.slice(index, index + 1);
      if (block.fields.size) strays.push(...line);
      loose.push(...line);
      continue;
    }
    if (!block.name) takeName(block, loose);
    // Headings between two Charms belong to neither.
    while (loose.at(-1)?.heading) loose.pop();
    blocks.push(block);
    loose = block.body;
    index = end - 1;
  }
  return { above: above.filter(isSentence), blocks, strays };
}
