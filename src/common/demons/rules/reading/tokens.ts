/** The small pieces of a stat block: numbers, brackets and rated lists. */
import { unguard } from "../../../text/rules/lines.ts";
import { NUMBER_WORDS } from "../../../text/rules/number-words.ts";

export const NUMBER_AHEAD = /^[[(]?(?:[-–—+] ?)?\d|^[•●]/;
const LEADING = new RegExp(
  `^[[(]?(?:([-–—+])? ?(\\d+)(?![-–.,]?\\d)|([•●]{1,20})○{0,20}|(${NUMBER_WORDS.join("|")})\\b)[\\])]?`,
  "i",
);

/** The whole number that a text begins with, and what follows it. */
export function leadingNumber(text: string): { number: number; rest: string } | undefined {
  const match = LEADING.exec(text);
  if (!match) return undefined;
  const [whole, sign = "+", digits, dots, word = ""] = match;
  const size = digits ? Number(digits) : (dots?.length ?? NUMBER_WORDS.indexOf(word.toLowerCase()));
  return { number: sign === "+" ? size : 0 - size, rest: text.slice(whole.length).trim() };
}

export const isNone = (text: string): boolean =>
  /^(?:\(?none\)?|no styles?|n\/?a|nil|[-–—]{1,3}|)\.?$/i.test(text);

/** Drops the punctuation that lies between the items of a list. */
export const trimmed = (text: string): string => text.replace(/^[ ,;:|/.]{1,9}|[ ,;:|/]{1,9}$/g, "");

/** The words of a remark such as "(when charging)", whether or not its bracket was closed. */
export function remark(text: string): string {
  const words = trimmed(text).replace(/(?<=[)\]])\.$/, "");
  return unguard(/^[([]/.test(words) ? words.slice(1).replace(/[)\]]$/, "") : words).trim();
}

export interface Rated {
  readonly name: string;
  readonly rating: number;
  /** Whatever shares the rating's bracket, as the Virtue in "(3, Valour)". */
  readonly tag: string;
}

const BRACKETED = /[([] ?\+?(\d{1,9}|[•●]{1,20})○{0,9}(?: ?(?:dice|dots?|d))?(?:, ?([^()[\]]{1,30}))? ?[)\]]/;
const UNBRACKETED = /(?<=[ :])[([]?\+?(\d{1,9}|[•●]{1,20})○{0,9}(?= ?(?:[,;|]|\.?$))/;
const RATING = new RegExp(`${BRACKETED.source}|${UNBRACKETED.source}`, "gi");

const RATING_FIRST = /(?<=^|[,;] ?)([([]\d{1,2}[)\]]) ?([^()[\],;]{1,200})/g;
const ALL_RATINGS_FIRST = /^[([]\d{1,2}[)\]] ?\p{L}.*[^)\]\d]$/u;

/** Reads "Name (3), Other, Longer Name (2)". Ratings end the names, so commas may stand inside them. */
export function ratedList(written: string): { rated: Rated[]; unrated: string[] } {
  const text = ALL_RATINGS_FIRST.test(written) ? written.replace(RATING_FIRST, "$2 $1") : written;
  const rated: Rated[] = [];
  const unrated: string[] = [];
  const leave = (words: string) => {
    if (!isNone(trimmed(words))) unrated.push(unguard(trimmed(words)));
  };
  let from = 0;
  for (const match of text.matchAll(RATING)) {
    const names = text.slice(from, match.index).split(/;|(?<=\bstyle)(?:,| and )(?=.{1,80} style ?$)/i);
    const words = trimmed(names.pop() ?? "").replace(/ [-–—=]$/, "");
    const name = unguard(from ? words.replace(/^(?:and|&) /, "") : words);
    const rating = leadingNumber(match[1] ?? match[3] ?? "")?.number ?? 0;
    names.forEach(leave);
    if (name) rated.push({ name, rating, tag: unguard(match[2] ?? "").trim() });
    else leave(match[0]);
    from = match.index + match[0].length;
  }
  leave(text.slice(from));
  return { rated, unrated };
}
