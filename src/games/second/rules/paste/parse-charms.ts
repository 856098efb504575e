import { corrected, takeExactLines } from "../../../../common/text/rules/exact.ts";
import { readPaste } from "../../../../common/text/rules/forum.ts";
import { plainWord } from "../../../../common/text/rules/plain-word.ts";
import { paragraphsOf } from "../../../../common/text/rules/prose.ts";
import { RuleError } from "../../../../dice/limits.ts";
import { guessEffects } from "../charm-effects.ts";
import { EXALT_KINDS } from "../traits.ts";
import { blocksOf, LONGEST_FIELD, type Block, type Label } from "./blocks.ts";
import { partsOf, readCost, readKeywords, readMins, readType, recased, tidy } from "./fields.ts";

export const MAX_CHARMS = 2000;

export interface CharmProblem {
  line: number;
  kind: "nothing" | "above" | "stray" | "unnamed" | "missing" | "noEssence" | "cost" | "mins" | "type";
  detail: string;
  /** The index of the Charm that it concerns. */
  entry?: number;
}

const REQUIRED: Label[] = ["cost", "mins", "type", "duration"];

/** "Solars only" names a kind of Exalt. */
const kindIn = (need: string) =>
  EXALT_KINDS.find(
    (kind) =>
      plainWord(need)
        .replace("dragonblooded", "terrestrial")
        .replace(/s?only$/, " ") === `${kind} `,
  );

function charmOf({ line, name, fields, body }: Block, report: (problem: CharmProblem) => void) {
  const said = (label: Label) => {
    const { line: number, text = "" } = fields.get(label) ?? {};
    if (text.length <= LONGEST_FIELD) return tidy(text);
    const terms = { line: number ?? line, most: LONGEST_FIELD };
    throw new RuleError("EH.Second.Paste.LongField", terms, `Line ${terms.line} is too long for a field.`);
  };
  const price = readCost(said("cost"));
  const { hasEssence, unread, otherMins, ...mins } = readMins(said("mins"));
  const type = readType(said("type"));
  const title = recased(name?.text.replace(/^(?:(?:charm )?name|charm) ?: ?|^\d{1,3}[.)] |:$/gi, "") ?? "");

  if (!title) report({ line, kind: "unnamed", detail: "" });
  for (const label of REQUIRED) if (!fields.has(label)) report({ line, kind: "missing", detail: label });
  const doubts = { cost: price.unread, mins: unread, type: type.unread };
  for (const kind of ["cost", "mins", "type"] as const)
    if (doubts[kind]) report({ line: fields.get(kind)?.line ?? line, kind, detail: doubts[kind] });
  if (fields.has("mins") && !hasEssence) report({ line, kind: "noEssence", detail: "" });

  const needs = partsOf(said("prerequisites"));
  const isRestriction = (need: string) => / only$/i.test(need);
  return {
    name: title,
    description: paragraphsOf(body).join("\n"),
    cost: price.cost,
    ...mins,
    kinds: needs.flatMap((need) => kindIn(need) ?? []),
    otherMins: [otherMins, ...needs.filter((need) => isRestriction(need) && !kindIn(need))]
      .filter(Boolean)
      .join(", "),
    ...type.timing,
    keywords: [...new Set([...type.keywords, ...readKeywords(said("keywords"))])],
    duration: said("duration"),
    prerequisites: needs.filter((need) => !isRestriction(need)).map(recased),
    effects: type.timing.type === "simple" ? [] : guessEffects(title),
  };
}

export type PastedCharm = ReturnType<typeof charmOf>;

/** Reads any number of Charms, each a name above labelled fields and then its text. */
export function parseCharms(text: string): { charms: PastedCharm[]; problems: CharmProblem[] } {
  const { rest, exact } = takeExactLines(text);
  const lines = readPaste(rest);
  const { above, blocks, strays } = blocksOf(lines);
  if (blocks.length > MAX_CHARMS)
    throw new RuleError("EH.Second.Paste.TooMany", { most: MAX_CHARMS }, `More than ${MAX_CHARMS} Charms.`);

  let entry = -1;
  const problems = strays.map(({ number: line, text }): CharmProblem => {
    while ((blocks[entry + 1]?.line ?? Infinity) <= line) entry++;
    return { line, kind: "stray", detail: text.slice(0, 60), entry: entry < 0 ? undefined : entry };
  });
  if (!blocks.length) problems.push({ line: lines[0]?.number ?? 1, kind: "nothing", detail: "" });
  else if (above[0])
    problems.push({ line: above[0].number, kind: "above", detail: above[0].text.slice(0, 60) });
  const charms = blocks.map((block, entry) => charmOf(block, (found) => problems.push({ ...found, entry })));
  const starts = blocks.map(({ line }) => line);
  return { charms: corrected(charms, starts, exact), problems: problems.sort((a, b) => a.line - b.line) };
}
