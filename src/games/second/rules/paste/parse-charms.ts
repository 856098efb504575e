import { chatterIndex, isChatter } from "../../../../common/text/rules/chatter.ts";
import { corrected, takeExactLines } from "../../../../common/text/rules/exact.ts";
import { readPaste } from "../../../../common/text/rules/forum.ts";
import { plainWord } from "../../../../common/text/rules/plain-word.ts";
import { paragraphsOf } from "../../../../common/text/rules/prose.ts";
import { RuleError } from "../../../../dice/limits.ts";
import { guessEffects } from "../charm-effects.ts";
import { blocksOf, LONGEST_FIELD, type Aside, type Block } from "./blocks.ts";
import { readCost, readKeywords, readMins, readType } from "./fields.ts";
import type { Label } from "./labels.ts";
import { isThemedExcellency, readTitle, type Title } from "./names.ts";
import { Numbering, readNeeds, type Needs } from "./prerequisites.ts";
import { asInTheBooks, withCellsMarked } from "./records.ts";
import { isSpell, keptAsText, spellOf, type PastedSpell } from "./spells.ts";
import { tidy } from "./words.ts";

export const MAX_CHARMS = 2000;

type FieldProblem =
  | "missing"
  | "noEssence"
  | "cost"
  | "mins"
  | "type"
  | "prerequisite"
  | "previous"
  | "either"
  | "duration"
  | "noCircle";

export interface CharmProblem {
  line: number;
  kind: Aside["kind"] | FieldProblem | "nothing" | "unnamed" | "oddName" | "runOn" | "chatter" | "twice";
  detail: string;
  /** The index of the Charm or spell that it concerns, among all that were read. */
  entry?: number;
}

type Report = (kind: CharmProblem["kind"], detail: string, label?: Label) => void;

const REQUIRED: Label[] = ["cost", "mins", "type", "duration"];
const QUOTED_LENGTH = 60;

const fieldsOf =
  ({ line, fields }: Block) =>
  (label: Label) => {
    const { line: number, text = "" } = fields.get(label) ?? {};
    if (text.length <= LONGEST_FIELD) return tidy(text);
    const terms = { line: number ?? line, most: LONGEST_FIELD };
    throw new RuleError("EH.Second.Paste.LongField", terms, `Line ${terms.line} is too long for a field.`);
  };

/** A Lunar's knack is written with prerequisites alone, or is called one. */
function isKnack({ fields, body, caption = "", section }: Block, { tags }: Title): boolean {
  if (/\bknacks?\b/i.test([caption, section, ...tags, fields.get("type")?.text].join(" "))) return true;
  return !fields.has("type") && body.some(({ text }) => /\b(?:knack|lunar)\b/i.test(text));
}

function charmOf(block: Block, title: Title, needs: Needs, report: Report) {
  const { fields, body } = block;
  const said = fieldsOf(block);
  const price = readCost(said("cost"));
  const { hasEssence, unread, otherMins, ...mins } = readMins([said("mins"), ...needs.mins].join(", "));
  const hasMins = fields.has("mins") || needs.mins.length > 0;
  const isBare = !fields.has("cost") && !fields.has("type") && !fields.has("duration");
  const type = readType(said("type"), isBare ? "Permanent" : said("duration"));

  for (const label of REQUIRED)
    if (!(label === "mins" ? hasMins : fields.has(label))) report("missing", label);
  const doubts = { cost: price.unread, mins: unread, type: type.unread };
  for (const kind of ["cost", "mins", "type"] as const) if (doubts[kind]) report(kind, doubts[kind], kind);
  if (hasMins && !hasEssence) report("noEssence", "");
  for (const need of needs.unread) report("prerequisite", need, "prerequisites");
  for (const need of needs.guessed) report("previous", need, "prerequisites");
  for (const need of needs.slashed) report("either", need, "prerequisites");
  if (/^inst.*(?: or |\/)/i.test(said("duration"))) report("duration", said("duration"), "duration");

  const keywords = [
    ...type.keywords,
    ...readKeywords(said("keywords")),
    ...(isKnack(block, title) ? ["Knack"] : []),
  ];
  return {
    name: title.name,
    description: [...keptAsText(["target"], said), ...paragraphsOf(body)].join("\n"),
    cost: price.cost,
    ...mins,
    kinds: [...new Set([...title.kinds, ...needs.kinds])],
    otherMins: [otherMins, ...needs.notes].filter(Boolean).join(", "),
    ...type.timing,
    keywords: [...new Set(keywords)],
    duration: said("duration"),
    prerequisites: needs.prerequisites,
    effects: type.timing.type === "simple" ? [] : guessEffects(title.name),
    ...(!mins.trait && isThemedExcellency(title.name) && { serves: "any" }),
  };
}

export type PastedCharm = ReturnType<typeof charmOf>;
export type Pasted = PastedCharm | PastedSpell;

export const isPastedSpell = (entry: Pasted): entry is PastedSpell => "circle" in entry;

function entryOf(block: Block, numbering: Numbering, place: number, report: Report): Pasted {
  const title = numbering.titles[place] as Title;
  const said = fieldsOf(block);
  if (!title.name) report("unnamed", "");
  if (/[|={}]|: ?\d+$|^\d+ ?m\b/.test(title.name)) report("oddName", title.name);
  if (!isSpell(block, title)) {
    const needs = readNeeds([said("needs"), said("prerequisites")].join(", "), numbering, place);
    return charmOf(block, title, needs, report);
  }
  const { spell, unreadCost, hasCircle } = spellOf(block, title, said);
  if (!block.fields.has("cost")) report("missing", "cost");
  if (unreadCost) report("cost", unreadCost, "cost");
  if (!hasCircle) report("noCircle", "", "circle");
  return spell;
}

/** Reads any number of Charms and spells, in order. Each is a name above labelled fields, and then its text. */
export function readCharms(text: string): { entries: Pasted[]; lines: number[]; problems: CharmProblem[] } {
  const { rest, exact } = takeExactLines(text);
  const lines = asInTheBooks(readPaste(withCellsMarked(rest)));
  const { blocks, asides } = blocksOf(lines, MAX_CHARMS + 1);
  if (blocks.length > MAX_CHARMS)
    throw new RuleError("EH.Second.Paste.TooMany", { most: MAX_CHARMS }, `More than ${MAX_CHARMS} Charms.`);

  const problems: CharmProblem[] = [];
  const quote = (kind: CharmProblem["kind"], { number, text }: Aside["line"], entry?: number) =>
    problems.push({ line: number, kind, detail: text.slice(0, QUOTED_LENGTH), entry });
  let above = -1;
  for (const { kind, line } of asides.sort((a, b) => a.line.number - b.line.number)) {
    while ((blocks[above + 1]?.line ?? Infinity) <= line.number) above++;
    quote(kind, line, above < 0 ? undefined : above);
  }
  if (!blocks.length) problems.push({ line: lines[0]?.number ?? 1, kind: "nothing", detail: "" });

  const numbering = new Numbering(blocks.map(({ name }) => readTitle(name?.text ?? "")));
  const seen = new Set<string>();
  const entries = blocks.map((block, entry) => {
    const report: Report = (kind, detail, label) =>
      problems.push({ line: (label && block.fields.get(label)?.line) ?? block.line, kind, detail, entry });
    const read = entryOf(block, numbering, entry, report);
    if (block.runOn) quote("runOn", block.runOn, entry);
    const closing = entry < blocks.length - 1 && block.body.length > 1 ? block.body.at(-1) : undefined;
    if (closing && isChatter(closing)) quote("chatter", closing, entry);
    if (read.name && seen.has(plainWord(read.name))) report("twice", read.name);
    seen.add(plainWord(read.name));
    return read;
  });
  const last = blocks.at(-1)?.body ?? [];
  const remark = last[chatterIndex(last, lines)];
  if (remark) quote("chatter", remark, blocks.length - 1);

  const starts = blocks.map(({ line }) => line);
  return {
    entries: corrected(entries, starts, exact, ["base", "options"]),
    lines: starts,
    problems: problems.sort((a, b) => a.line - b.line),
  };
}

/** The same, with the Charms apart from the spells. */
export function parseCharms(text: string) {
  const { entries, problems } = readCharms(text);
  const charms = entries.filter((entry): entry is PastedCharm => !isPastedSpell(entry));
  return { charms, spells: entries.filter(isPastedSpell), problems };
}
