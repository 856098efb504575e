import type { Bonus, BonusKind } from "./style.ts";

const WORD_NUMBERS: Record<string, number> = { a: 1, an: 1, one: 1, two: 2, three: 3 };
const AMOUNT = String.raw`(?<amount>\d{1,2}|an?|one|two|three)\b`;
const SIGNED = String.raw`(?:(?:gain|add|get) )?(?<sign>[+–—-]) ?(?<amount>\d{1,2})(?! ?%|\.\d)`;
const TO = "(?:(?:bonus )?to )?(?:(?:your|the) )?";

interface Reading {
  kind: BonusKind;
  pattern: RegExp;
  /** The wording itself says that the amount is taken away. */
  lowers: boolean;
}

const reading = (kind: BonusKind, opening: string, lowers = false): Reading => ({
  kind,
  pattern: new RegExp(`^${opening}(?![a-z\\d])[ ,:]*`, "i"),
  lowers,
});

const READINGS = [
  reading("difficulty", `(?:reduces?|lowers?) (?:the )?difficulty by ${AMOUNT}`, true),
  reading("difficulty", `${SIGNED} ?${TO}diff(?:iculty)?`),
  reading("targetMdv", `ignores? ${AMOUNT}(?: points?)?(?: of)?(?: the target['’]s)? MDV`, true),
  reading("targetMdv", `${SIGNED} ?${TO}(?:target|opponent|foe)['’]s MDV`),
  reading("mdv", `${SIGNED} ?${TO}MDV(?: pool)?`),
  reading(
    "success",
    String.raw`(?:(?:gain|add|get) )?\+? ?${AMOUNT} (?:auto(?:matic)?[ -]?|bonus )?success(?:es)?`,
  ),
  reading("accuracy", `${SIGNED} ?(?:${TO}acc(?:uracy)?|hit)`),
  reading("accuracy", `${SIGNED}(?= to[ -]hit)`),
  reading("damage", `${SIGNED} ?${TO}(?:raw )?(?:damage|dmg)`),
  reading("defence", `${SIGNED} ?${TO}def(?:en[cs]e)?(?: pool)?`),
  reading("defence", `${SIGNED}(?= to (?:dodg|parr))`),
  reading("soak", `${SIGNED} ?${TO}(?:soak|armou?r)`),
  reading("dice", `${SIGNED} ?(?:bonus )?(?:dice|die|d)`),
];

const BARE = reading("dice", SIGNED);
const NOT_DICE =
  /^(?:to )?(?:\w+ )?(?:penalty|penalties|DV|rate|yards?|motes?|willpower)\b|^(?:to )?(?:dash |move )?speed\b/i;
/** Outside a fight, "to hit on" and "to hit it off" name a task. */
const EVERYDAY_VERB = /^\S+ to (?:hit (?:the|on|it)|damage control)\b/i;
const ON_ATTACKS = /^(?:against|vs|versus|if)\b|^(?:to|on) (?:\S+ ){0,2}(?:attacks?|shots?)\b/i;

function attempt({ kind, pattern, lowers }: Reading, text: string): Bonus | undefined {
  const found = pattern.exec(text);
  if (!found) return undefined;
  const { sign = "+", amount = "" } = found.groups ?? {};
  const size = WORD_NUMBERS[amount.toLowerCase()] ?? Number(amount);
  const value = lowers || sign !== "+" ? 0 - size : size;
  return { kind, value, when: text.slice(found[0].length).replace(/\.$/, "") };
}

/** A Style never hinders its owner, so such a line speaks of someone else's roll. */
const hinders = ({ kind, value }: Bonus) =>
  kind === "difficulty" || kind === "targetMdv" ? value > 0 : value < 0;

/** The words of a fight that have everyday senses too, as in "soak timbers" and "dodge questions". */
const TWO_SENSES =
  /^(?:(?:gain|add|get) )?\+ ?\d{1,2} ?(?:(?:bonus )?to )?(?<word>soak|armou?r|damage|hit|dodge|parry|defen[cs]e|accuracy) (?<object>\p{L}.{0,80})/iu;
const CONDITION =
  /^(?:against|vs|versus|if|when\w*|while|whilst|with\w*|in|on|at|for|from|to|after|before|during|unless|until|per|by|as|under|once|only|and|or|but|pool|rolls?|dice|\w+ing)\b/i;
const OF_A_FIGHT =
  /\b(?:damage|lethal|bashing|aggravated|attacks?|blows?|strikes?|hits?|wounds?|falls?|fire|arrows?|missiles?|projectiles?|weapons?|blades?|foes?|enem(?:y|ies)|opponents?|targets?)\b/i;

/** Whether a bonus uses a word of a fight for an everyday task. In a fighting Style, only soak is in doubt. */
export function namesTask(text: string, fighting: boolean): boolean {
  const { word, object = "" } = TWO_SENSES.exec(text)?.groups ?? {};
  if (!word || CONDITION.test(object) || OF_A_FIGHT.test(object)) return false;
  return !fighting || /^soak$/i.test(word);
}

/**
 * The kind, amount and condition of a written bonus. In a fighting Style a bare "+1" that speaks of attacks or
 * foes is accuracy. What cannot be placed is kept whole, as "other".
 */
export function readBonus(text: string, fighting: boolean): Bonus {
  const unplaced: Bonus = { kind: "other", value: 0, when: text };
  const isTask = (!fighting && EVERYDAY_VERB.test(text)) || namesTask(text, fighting);
  for (const candidate of isTask ? [] : READINGS) {
    const bonus = attempt(candidate, text);
    if (bonus) return hinders(bonus) ? unplaced : bonus;
  }
  const bare = attempt(BARE, text);
  if (!bare || hinders(bare) || NOT_DICE.test(bare.when)) return unplaced;
  return fighting && ON_ATTACKS.test(bare.when) ? { ...bare, kind: "accuracy" } : bare;
}

/** A further bonus among the words of the first, as in "+1 to hit and +1 damage". */
export const secondBonusIn = ({ kind, when }: Bonus): string | undefined =>
  kind === "other" ? undefined : /(?<=^|[ (])[+–-]\d.*/.exec(when)?.[0];

/** Whether a line with no rank before it opens as a bonus does. */
export const opensLikeBonus = (text: string): boolean =>
  [...READINGS, BARE].some(({ pattern }) => pattern.test(text));
