/** What single lines of a pasted Style can be. */
import { abilityOf } from "./abilities.ts";
import { ARMOUR_LIMITS, type StyleDetails } from "./style.ts";

const LONGEST_HEADER = 240;
const RANK_WORDS = ["one", "two", "three"];

const RANKED = [
  /^(?:(?:rank|level|dot) ?)?[(+]?(\d|one|two|three)(?:[ -]dots?(?: bonus)?)? ?(?::|\):?|\.(?!\d)|\||[–—-](?= )) ?(.*)$/i,
  /^(\d) (?=[+–-] ?\d|[A-Z](?!uto))(.*)$/,
  /^([•●](?: ?[•●]){0,2})(?: ?○){0,2} ?:? ?(.*)$/,
];

/** A bonus with its rank before it, as a number, a word or dots. */
export function readRanked(text: string): { rank: number; text: string } | undefined {
  const [, mark, rest = ""] = RANKED.map((pattern) => pattern.exec(text)).find(Boolean) ?? [];
  if (!mark) return undefined;
  const rank = mark.match(/[•●]/g)?.length ?? (RANK_WORDS.indexOf(mark.toLowerCase()) + 1 || Number(mark));
  return { rank, text: rest };
}

/** Splits bonuses that were run together on one line. */
export const splitRanks = (text: string): string[] =>
  /(?:^| )1: /.test(text) && text.includes(" 2: ") ? text.split(/ (?=[123]: )/) : [text];

const namesIn = (list: string): string[] =>
  list
    .split(/[,/;&+]|\b(?:and|or)\b/i)
    .map((name) => name.trim())
    .filter(Boolean);

/** A line that holds nothing but a Style's Abilities. */
export function readAbilities(text: string): string[] | undefined {
  if (text.length > LONGEST_HEADER) return undefined;
  const labelled = /^[([]?(?:style |associated )?(?:abilit(?:y|ies)|skills?) ?[:–—-] ?(.*?)[)\].]?$/i.exec(
    text,
  );
  if (labelled) return namesIn(labelled[1] ?? "");
  const bracketed = /^[([]([^()[\]]+)[)\]][.:]?$/.exec(text);
  const names = namesIn(bracketed?.[1] ?? text);
  return names.length && (bracketed ? names.some(abilityOf) : names.every(abilityOf)) ? names : undefined;
}

/** A line with a Style's name and then its Abilities. */
export function readHeader(text: string): { title: string; abilities: string[] } | undefined {
  if (text.length > LONGEST_HEADER) return undefined;
  const bracketed = /^(.+?) ?[([](?:abilit(?:y|ies): ?)?([^()[\]]+)[)\]]?:?$/i.exec(text);
  const [, title = "", list = ""] = bracketed ?? /^(.+ (?:style|form))(?::| [–—|-]) (.+)$/i.exec(text) ?? [];
  const abilities = namesIn(list);
  const calledStyle = bracketed && /\b(?:style|form)$/i.test(title) && title.split(" ").length < 8;
  if (/[.!?] /.test(title) || !abilities.length) return undefined;
  return calledStyle || (bracketed ? abilities.some(abilityOf) : abilities.every(abilityOf))
    ? { title, abilities }
    : undefined;
}

/** A labelled line that says what a Style asks of its user. */
export function readDetail(text: string): Partial<StyleDetails> | undefined {
  const [, weapons, restrictions, armour] =
    /^(?:form weapons: (.+)|restrictions: (.+)|armou?r: (\w+))$/i.exec(text) ?? [];
  const armourLimit = ARMOUR_LIMITS.find((limit) => limit === armour?.toLowerCase());
  if (weapons) return { formWeapons: weapons };
  return restrictions ? { restrictions } : armourLimit && { armourLimit };
}

/** A Style's own name and the others that it goes by. */
export function readTitle(title: string): { name: string; otherNames: string[] } {
  const [name = "", ...others] = title
    .replace(/^(?:style )?name: ?|:$/gi, "")
    .split(/[,;]? (\(?)(?:also known as|also called|a\.k\.a\.|aka) /i);
  // The captured bracket, if any, comes before each name and says that one closes it.
  const otherNames = others.flatMap((other, index) =>
    index % 2 ? [others[index - 1] ? other.replace(/\)$/, "") : other] : [],
  );
  return { name, otherNames };
}
