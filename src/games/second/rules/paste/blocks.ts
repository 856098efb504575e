/** Finds where each pasted Charm or spell begins, and what its labelled fields say. */
import type { Line } from "../../../../common/text/rules/lines.ts";
import { continues, endsSentence, isTitleCase } from "../../../../common/text/rules/prose.ts";
import { fieldsIn, labelsIn, LONGEST_NAME, rankOf, type Label } from "./labels.ts";
import { isCaption, isSectionHeading, isSentence, isTitleLike, mayBeName } from "./names.ts";
import { splitProse, unjoined } from "./run-ons.ts";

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
  caption?: string;
  /** The nearest heading above it that says what sort of thing follows. */
  section: string;
  fields: Map<Label, Said>;
  body: Line[];
  /** Text that ran on from a field, if where it began is a guess. */
  runOn?: Line;
}

/** A line that is not part of any Charm's fields or text, or that may be in the wrong one. */
export interface Aside {
  kind: "above" | "between" | "heading" | "stray";
  line: Line;
}

/** After a comma it is more of a list, as the keyword "Mirror: Another Charm" is. */
const isOtherField = (line: Line, above: string) => OTHER_FIELD.test(line.text) && !above.endsWith(",");

/** One more name in a list with bullets. */
const isNextItem = (before: Line | undefined, line: Line) =>
  Boolean(before?.bullet) && line.bullet && !line.gap && !before?.text.includes(":") && isTitleLike(line);

/** Whether an unlabelled line is the rest of the field above it, or something else among the fields. */
function isWrapped(
  lines: readonly Line[],
  index: number,
  label: Label,
  { text }: Said,
  block: Block,
): boolean {
  const [before, line, after] = [lines[index - 1], lines[index], lines[index + 1]];
  if (!line || line.heading || text.length > LONGEST_FIELD) return false;
  const [next] = after ? fieldsIn(after.text, label).fields : [];
  if (next) return rankOf(next.label) > rankOf(label) && !block.fields.has(next.label);
  if (label === "prerequisites" && isNextItem(before, line)) return true;
  if (isOtherField(line, text) || (line.gap && isSectionHeading(line))) return false;
  if (!text && label === "prerequisites" && (/\+\d/.test(line.text) || !isTitleCase(line.text))) return false;
  if (line.text.length > WRAPPED_NAME_LENGTH && !text.endsWith(",")) return false;
  return !/[.!?:]$/.test(line.text) && (!text || text.endsWith(",") || continues(before, line));
}

/** Reads the labelled lines from `start` on, and says where they stop. */
function headerAt(lines: readonly Line[], start: number): { block: Block; end: number } {
  const block: Block = {
    line: lines[start]?.number ?? 0,
    name: undefined,
    section: "",
    fields: new Map(),
    body: [],
  };
  let last: Label | undefined;
  let hasProse = false;
  let minimums = 0;
  for (let index = start; ; index++) {
    const line = lines[index];
    if (!line) return { block, end: index };
    const { lead, fields } = fieldsIn(line.text, last);
    const open = last && block.fields.get(last);
    if (last && open && !fields.length && !hasProse && isWrapped(lines, index, last, open, block)) {
      if (isOtherField(line, open.text) || (endsSentence(line.text) && !isTitleCase(line.text)))
        block.body.push(line);
      else open.text = `${open.text}${isNextItem(lines[index - 1], line) ? "," : ""} ${line.text}`.trim();
      continue;
    }
    const isRepeat = fields.some(
      ({ label, isPart }) => block.fields.has(label) && !(isPart && minimums++ < MOST_MINIMUMS),
    );
    if (!fields.length || (last && (lead || isRepeat))) return { block, end: index };
    if (lead) block.name = { ...line, text: lead };
    for (const field of fields) {
      const { value, prose, isGuess } =
        field === fields.at(-1)
          ? splitProse(field.label, field.text)
          : { value: field.text, prose: "", isGuess: false };
      const said = block.fields.get(field.label);
      if (said) said.text += `, ${value}`;
      else block.fields.set(field.label, { line: line.number, text: value });
      if (prose) block.body.push({ ...line, text: prose, heading: false, bullet: false });
      if (isGuess) block.runOn = block.body.at(-1);
      hasProse ||= Boolean(prose);
      last = field.label;
    }
  }
}

/** As in "At Essence 4 it has another use:", above a second cost. */
const isSecondUse = ({ fields, name }: Block, above: Line | undefined) =>
  !name &&
  !fields.has("mins") &&
  !fields.has("type") &&
  /(?: \S+){5}:$/.test(above?.text.slice(-LONGEST_NAME) ?? "");

export const SPELL_SECTION = /\b(?:spells?|sorcery|necromancy|circle)\b(?!.*\bcharms\b)/i;
const SPELL_PRICE = /^[1-9]\d\+? ?m/i;

/** Under a name, one field is enough for a knack, which has only prerequisites, and for a spell, which has only a cost. */
function isWhole(block: Block, above: Line | undefined, below: Line | undefined): boolean {
  const { fields, section, body } = block;
  if (fields.size !== 1) return fields.size > 1;
  const title = block.name ?? above;
  if (!title || !(title.heading || isTitleLike(title))) return false;
  const hasText = body.length > 0 || (below !== undefined && !isTitleLike(below));
  const cost = fields.get("cost")?.text;
  if (cost === undefined)
    return fields.has("circle") || (hasText && (fields.has("prerequisites") || fields.has("needs")));
  return SPELL_SECTION.test(`${section} ${title.text}`) || (hasText && SPELL_PRICE.test(cost));
}

/** Takes a Charm's name off the lines above it. A caption or a line of flavour under the name goes to its text. */
function takeName(block: Block, loose: Line[]): void {
  const [title, under] = [loose.at(-2), loose.at(-1)];
  if (title && under && mayBeName(title) && !isSentence(title) && !title.bullet) {
    const isFlavour = !mayBeName(under) && (title.heading || isTitleLike(title)) && !isSectionHeading(title);
    if (isCaption(under)) block.caption = under.text;
    if (block.caption ?? isFlavour) block.body.unshift(...loose.splice(-1));
  }
  const above = loose.at(-1);
  if (above && mayBeName(above)) block.name = loose.pop();
}

/** Takes the headings off the end of the text above a Charm, with any introduction under them. They belong to neither. */
function takeHeadings(loose: Line[], asides: Aside[]): Line[] {
  const headings: Line[] = [];
  for (let line = loose.at(-1); line; line = loose.at(-1)) {
    const before = loose.at(-2);
    const isListed = before && !before.heading && /[:,]$/.test(before.text) && !isSectionHeading(before);
    const isPlain = (isSectionHeading(line) && !isListed) || (line.heading && isTitleLike(line));
    const isLikely = line.heading
      ? !endsSentence(line.text)
      : line.gap && !line.bullet && !isListed && isTitleLike(line);
    if (!isPlain && !isLikely) break;
    if (!isPlain) asides.push({ kind: "heading", line });
    headings.push(line);
    loose.pop();
  }
  const start = loose.findIndex(
    (line, index) => index > 0 && line.gap && isSectionHeading(line) && /s$/i.test(line.text),
  );
  const [heading, introduction] = start < 0 ? [] : loose.splice(start);
  if (introduction) asides.push({ kind: "between", line: introduction });
  return [...(heading ? [heading] : []), ...headings.reverse()];
}

const SORT = /\b(?:spells?|sorcery|necromancy|circle|charms|knacks)\b/i;
const sectionAmong = (lines: Line[]) =>
  lines.findLast((line) => (line.heading || isTitleLike(line)) && SORT.test(line.text))?.text;

/** Stops after `limit` blocks, so that a paste with too many is refused quickly. */
export function blocksOf(pasted: readonly Line[], limit: number): { blocks: Block[]; asides: Aside[] } {
  const lines = pasted.flatMap(unjoined);
  const blocks: Block[] = [];
  const asides: Aside[] = [];
  const above: Line[] = [];
  let loose = above;
  let section = "";
  for (let index = 0; index < lines.length && blocks.length < limit; index++) {
    const { block, end } = headerAt(lines, index);
    if (block.fields.size) block.section = sectionAmong(loose.slice(-4, -1)) ?? section;
    if (!isWhole(block, loose.at(-1), lines[end]) || (blocks.length && isSecondUse(block, loose.at(-1)))) {
      const [line] = lines.slice(index, index + 1) as [Line];
      const isStray = block.fields.size || labelsIn(line.text).filter(({ isMarked }) => isMarked).length > 1;
      if (isStray) asides.push({ kind: "stray", line });
      loose.push(line);
      continue;
    }
    if (!block.name) takeName(block, loose);
    section = sectionAmong(blocks.length ? takeHeadings(loose, asides) : loose) ?? section;
    blocks.push({ ...block, section });
    loose = block.body;
    index = end - 1;
  }
  const unread = above.find((line) => isSentence(line) || line.text.length > LONGEST_NAME / 2);
  return { blocks, asides: unread && blocks.length ? [{ kind: "above", line: unread }, ...asides] : asides };
}
