/** Prerequisites that name no one Charm: "Any Melee Excellency", "Any two Lore Charms", "Two of A, B and C". */
import { plainWord } from "../../../common/text/rules/plain-word.ts";

const NUMBERS = "one two three four five six seven eight nine ten".split(" ");
const COUNTED = new RegExp(
  `^(?<any>any |at least )?(?:(?<count>\\d{1,2}|an?|${NUMBERS.join("|")})(?:\\+| or more)? )?(?:other |different )?(?<what>.+)`,
  "i",
);
const LISTED = /^of(?: the following| these)?:? (.+)/i;
const SORT = /\b(?:charms?|knacks?|excellenc(?:y|ies))\b/i;
const FILLER = /^(?:charms?|knacks?|of|the|from|in|for|other|any|)$/;
const REPEATED = /^(.+?) ?(?:\( ?[x×] ?(\d)\)|\((\d) ?[x×]\)|[ ][x×] ?(\d))$/i;

export interface CountedNeed {
  count: number;
  /** A Charm counts if its name and traits hold every word of one of these. */
  choices: string[][];
}

const wordsOf = (text: string) =>
  text
    .split(" ")
    .map((word) => plainWord(word).replace("excellencies", "excellency"))
    .filter((word) => !FILLER.test(word));

export function countedNeed(need: string): CountedNeed | undefined {
  const [, name, ...times] = REPEATED.exec(need) ?? [];
  if (name) return { count: Number(times.find(Boolean)), choices: [[plainWord(name)]] };
  const { any, count: written = "", what = "" } = COUNTED.exec(need)?.groups ?? {};
  const listed = LISTED.exec(what)?.[1];
  if (!any && !(written && (listed ?? SORT.test(what)))) return undefined;
  const count = Number(written) || NUMBERS.indexOf(written.toLowerCase()) + 1 || 1;
  const options = (listed ?? what).split(listed ? /,? (?:and|or) |, ?/i : / or |\//i).map(wordsOf);
  // In "Melee or Thrown Excellency" the last word belongs to both.
  const shared = !listed && options.at(-1)?.at(-1) === "excellency" ? ["excellency"] : [];
  return { count, choices: options.map((words) => [...words, ...shared]) };
}
