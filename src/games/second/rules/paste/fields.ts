/** Reads the fields of a pasted Charm. What is not understood is kept as text, and returned as `unread`. */
import { plainWord } from "../../../../common/text/rules/plain-word.ts";
import type { CharmType, Cost } from "../charms.ts";
import { isEssence, isNothing, NUMBER, numberOf, partsOf, recased, tidy, traitOf } from "./words.ts";

const SPELLINGS = new Map([
  ["combook", "Combo-OK"],
  ["combobasic", "Combo-Basic"],
  ["formtype", "Form-type"],
]);

export const readKeywords = (text: string): string[] =>
  partsOf(text).map((keyword) => SPELLINGS.get(plainWord(keyword)) ?? recased(keyword));

const MOTES = "motes?(?: of essence)?|m|ess(?:ence)?";
const UNITS = {
  motes: MOTES,
  willpower: "(?:points? of )?(?:temp(?:orary|\\.)? )?(?:will ?power|will|wps?|w)(?: points?)?",
  health: "([lba])? ?hls?|(lethal|bashing|aggravated)? ?(?:health )?levels?",
  xp: "xp|exp|experience(?: points?)?",
} as const;

const PRICES = Object.entries(UNITS).map(([unit, pattern]) => ({
  unit: unit as keyof typeof UNITS,
  pattern: new RegExp(`^${NUMBER}(?<more>\\+)? ?(?:${pattern})\\b\\.? ?(?<rest>.*)`, "i"),
}));

const WOUND_KINDS = { b: "bashing", a: "aggravated" } as const;

const AMOUNT = `\\d{1,3}(?: ?(?:${MOTES})\\b)?`;
const ENDS = "(?= ?(?:$|[,;([]|\\+ ?\\d|and ))";
const CHOICE = new RegExp(
  `(?<![\\w.(+]|\\d,)${AMOUNT}(?:, ?${AMOUNT}){0,8}(?:(?:,? or | ?\\/ ?)${AMOUNT}){1,8}${ENDS}`,
  "i",
);
const RANGE = new RegExp(`(?<![\\w.(+]|\\d,)${AMOUNT}(?: ?[-–] ?| to )\\d{1,3} ?(?:${MOTES})${ENDS}`, "i");
const MOST_CHOICES = 10;

/** The prices to choose from in "3 or 5m", "1m/3m" or "1–3 motes", and the text with the first in their place. */
function takeChoice(text: string): { rest: string; options: number[] } {
  const choice = CHOICE.exec(text)?.[0];
  const written = choice ?? RANGE.exec(text)?.[0] ?? "";
  const numbers = (written.match(/\d+/g) ?? []).map(Number);
  const [least = 0, most = 0] = numbers;
  const span = Math.max(0, most - least + 1);
  const prices = choice
    ? numbers
    : Array.from({ length: span > MOST_CHOICES ? 0 : span }, (_, step) => least + step);
  const [first, ...options] = new Set(prices);
  if (!options.length || !/m|ess/i.test(written)) return { rest: text, options: [] };
  return { rest: text.replace(written, `${first}m`), options };
}

const COST_DIVIDER = /;|,(?!\d{3})(?: plus | and )?| \+ ?(?=\d)|\+(?=\d)| \+ | and | plus | & /;
/** Where one price runs straight into the next, as in "5m 1wp" and "5m/1wp". */
const NEXT_PRICE =
  /(?<=\d ?(?:m|motes?|wp|willpower|[lba]?hl)) ?\/? ?(?=\d{1,2} ?(?:wp|willpower|[lba]?hls?|xp)(?![a-z]))/gi;
const SURCHARGE = /(?<=m|motes?) ?\((?:\+|plus) ?(\d{1,3} ?m(?:otes?)? ?(?:per |\/)[^()]{1,40})\)/i;
const PER = /^(?:per |\/ ?(?!\d+ ?m(?:otes?)?\b)|for (?:each|every) |each ?|an? )([^()[\]]*)(.*)/i;
/** Motes stay committed for as long as a Charm lasts, so this note needs nothing done. */
const COMMITTED = /^[([]?committed[)\]]?$/i;

export function readCost(text: string): { cost: Cost; unread: string } {
  const cost: Cost = { motes: 0, per: "", willpower: 0, health: 0, healthKind: "lethal", xp: 0, text: "" };
  const { rest: written, options } = takeChoice(text.replace(SURCHARGE, " + $1").replace(NEXT_PRICE, ", "));
  if (options.length) cost.options = options;
  const notes = partsOf(written, COST_DIVIDER).flatMap((part) => {
    const price = PRICES.find(({ pattern }) => pattern.test(part));
    const match = price?.pattern.exec(part);
    if (!price || !match) return part;
    const { more = "", rest = "" } = match.groups ?? {};
    const [isPer, unit = "", after = ""] = PER.exec(rest) ?? [];
    const [amount, per] = [numberOf(match[1]), isPer ? unit.trim().toLowerCase() || "use" : ""];
    if (per && (price.unit !== "motes" || options.length)) return part;
    if (cost[price.unit]) {
      // A flat price may stand beside a price for each unit, in either order.
      if (price.unit !== "motes" || cost.base || Boolean(per) === Boolean(cost.per)) return part;
      cost.base = per ? cost.motes : amount;
      if (per) cost.motes = amount;
    } else cost[price.unit] = amount;
    if (per) cost.per = per;
    const initial = (match[3] ?? match[4] ?? "").charAt(0).toLowerCase();
    if (price.unit === "health" && (initial === "a" || initial === "b"))
      cost.healthKind = WOUND_KINDS[initial];
    return (per ? after : more + rest) || [];
  });
  cost.text = notes.join(", ");
  return { cost, unread: notes.filter((note) => !COMMITTED.test(note)).join(", ") };
}

const MINIMUM = new RegExp(
  `^(?:min(?:imum|\\.)? )?([a-z][a-z -]{0,30}?)\\.?(?: min(?:imum)?)? ?(\\([^()]{0,40}\\))? ?[:=-]? ?${NUMBER}\\+? ?(.*)`,
  "i",
);
const RATING_FIRST = /^(\d{1,2}) ([a-z ]{2,20})$/i;
export const MINIMUM_DIVIDER =
  /[;,/]| and | & | (?=ess(?:ence)?:? ?\d)|(?<=ess(?:ence)?:? ?\d) (?=[a-z]+:? ?\d)/;

/** Whether some words are a trait or Essence with a rating, and no more. */
export function isMinimum(text: string): boolean {
  const [, name = "", , , rest] = MINIMUM.exec(text) ?? [];
  return !rest && (isEssence(name) || Boolean(traitOf(name)));
}

export function readMins(text: string) {
  const mins = { trait: "", minTrait: 0, minEssence: 1 };
  const [unread, others]: [string[], string[]] = [[], []];
  let hasEssence = false;
  for (const part of partsOf(text, MINIMUM_DIVIDER)) {
    const [, name = "", field, rating, rest] = MINIMUM.exec(part.replace(RATING_FIRST, "$2 $1")) ?? [];
    const trait = traitOf(name);
    if (isEssence(name) && !hasEssence) [mins.minEssence, hasEssence] = [numberOf(rating), true];
    else if (trait && !mins.trait) [mins.trait, mins.minTrait] = [trait, numberOf(rating)];
    else {
      (trait ? others : unread).push(part.replace(": ", " "));
      continue;
    }
    others.push(field ?? "", rest ?? "");
  }
  const otherMins = [...others, ...unread].filter(Boolean).join(", ");
  return { ...mins, otherMins, hasEssence, unread: unread.join(", ") };
}

const TYPES: Record<CharmType, string> = {
  reflexive: "ref(?:l[a-z]*)?",
  supplemental: "sup(?:p?l[a-z]*|p)?",
  simple: "simp(?:le)?",
  extraAction: "extra[ -]?actions?|ea",
  permanent: "perm(?:[ae]n[ae]nt)?|passive",
};
const TYPE = new RegExp(
  `^(?:${Object.values(TYPES)
    .map((pattern) => `(${pattern})`)
    .join("|")})\\b\\.?(?: charm| action)? ?(?:[([](?<notes>[^()[\\]]*)[)\\]]?)?(?<rest>.*)`,
  "i",
);
const TIMINGS = {
  step: /^step:? ?(\d\d?)$/i,
  speed: /^(?:speed|spd):? ?(\d\d?)$/i,
  dvPenalty: /^(?:dv(?: penalty)?:? ?[-–—]? ?(\d\d?)|[-–—]? ?(\d\d?) ?dv)$/i,
};

/** As in "Speed 4/DV -2", "Speed 4 DV -2" and "Speed 4 in long ticks". */
const NOTE_DIVIDER = /[;,]|(?<=\d|dv) ?\/ ?(?=dv|speed|[-–—]\d)|(?<=speed:? ?\d\d?) (?=in |dv)/;

/** "5/-1" is a Speed and a DV penalty, and a step may be spelled out. */
const plainNotes = (notes: string): string =>
  notes
    .replace(/^(\d) ?\/ ?[-–—](\d)$/, "Speed $1, DV -$2")
    .replace(new RegExp(`^step ${NUMBER}$`, "i"), (_, step: string) => `Step ${numberOf(step)}`);

interface Timing {
  type: CharmType;
  step: number;
  speed: number | null;
  dvPenalty: number | null;
  typeNote: string;
}

/** Keywords may follow the type on its line. A Charm of no known type is permanent if its duration is. */
export function readType(
  text: string,
  duration = "",
): { timing: Timing; keywords: string[]; unread: string } {
  const timing: Timing = { type: "supplemental", step: 0, speed: null, dvPenalty: null, typeNote: text };
  const match = TYPE.exec(text);
  const type = (Object.keys(TYPES) as CharmType[]).find((_, place) => match?.[place + 1]);
  if (!type) {
    const isPermanent = /^perm/i.test(duration);
    const saysNothing = isNothing(text) || /^(?:special|static|enchantment|enhancement|upgrade)$/i.test(text);
    if (isPermanent) Object.assign(timing, { type: "permanent" }, isNothing(text) && { typeNote: "" });
    return { timing, keywords: [], unread: isPermanent && saysNothing ? "" : text };
  }
  const { notes = "", rest = "" } = match?.groups ?? {};
  const isNoTiming = (note: string) => {
    const [key, pattern] = Object.entries(TIMINGS).find(([, each]) => each.test(note)) ?? [];
    const [, before, after] = pattern?.exec(note) ?? [];
    if (key) Object.assign(timing, { [key]: Number(before ?? after) });
    return !key;
  };
  const others = partsOf(plainNotes(notes), NOTE_DIVIDER).filter(isNoTiming);
  const unread = /^,? ?(or |and |\/)/i.test(rest) ? tidy(rest) : "";
  const keywords = unread ? [] : partsOf(rest.replace(/^ ?[-–—] /, ""), NOTE_DIVIDER).filter(isNoTiming);
  const typeNote = [...others.map(recased), unread].filter(Boolean).join(", ");
  return { timing: { ...timing, type, typeNote }, keywords: readKeywords(keywords.join(", ")), unread };
}
