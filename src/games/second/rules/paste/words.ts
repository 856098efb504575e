/** The small words that every field of a pasted Charm or stat block is made of. */
import { ABILITY_KEYS } from "../../../../common/styles/rules/abilities.ts";
import { spelledOut } from "../../../../common/text/rules/exact.ts";
import { NUMBER_WORDS } from "../../../../common/text/rules/number-words.ts";
import { plainWord } from "../../../../common/text/rules/plain-word.ts";
import { ATTRIBUTES, CLASSIC_ABILITIES, KINDS, type Kind } from "../traits.ts";

export const NUMBER = `(\\d{1,4}(?![.,]?\\d)|(?:${NUMBER_WORDS.join("|")})\\b|[•●·]{1,10})`;

export function numberOf(written = ""): number {
  if (/^\d/.test(written)) return Number(written);
  return /^\w/.test(written) ? NUMBER_WORDS.indexOf(written.toLowerCase()) : written.length;
}

export const isNothing = (text: string): boolean =>
  /^(|none(yet|needed|required)?|nothing|na|nil|free|charms?|no((prereq(uisite)?|keyword|cost)s?)?(charms?)?)$/.test(
    plainWord(text),
  );

export const tidy = (text: string): string => text.replace(/^[ ;,|]{1,9}|[ ;:,.|\\]{1,9}$/g, "");

/** The parts of a list. A comma inside brackets or a number does not divide it. */
export const partsOf = (text: string, divider = /;|,(?!\d{3})/): string[] =>
  text
    .split(new RegExp(`(?:${divider.source})(?![^()]{0,200}\\))`, "i"))
    .map(tidy)
    .filter((part) => !isNothing(part));

const titled = (text: string) =>
  text
    .toLowerCase()
    .replace(/(?<=^|[ (–—-])(?!(?<= )(?:of|the|and|or|in|on|to|an?) )\p{L}/gu, (letter) =>
      letter.toUpperCase(),
    );

/** Text all in one case, as from small capitals, gets its capitals back. */
export const recased = (text: string): string =>
  text === text.toUpperCase() || text === text.toLowerCase() ? titled(text) : text;

const KEYS = [...new Set([...ABILITY_KEYS, ...CLASSIC_ABILITIES, ...ATTRIBUTES])];

const SHORT_FORMS = {
  ...{ str: "strength", dex: "dexterity", sta: "stamina", stam: "stamina", cha: "charisma" },
  ...{ man: "manipulation", manip: "manipulation", app: "appearance", per: "perception", perc: "perception" },
  ...{ int: "intelligence", wit: "wits", socialise: "socialize", crafts: "craft", ma: "martialArts" },
  ...{ martialart: "martialArts", ath: "athletics", aware: "awareness", invest: "investigation" },
};

const TRAITS = new Map<string, string>([
  ...KEYS.map((key) => [plainWord(key), key] as const),
  ...Object.entries(SHORT_FORMS),
]);

/** The key of the Attribute or Ability that a name stands for, however it is written. */
export const traitOf = (name: string): string | undefined => TRAITS.get(plainWord(name));

export const isEssence = (name: string): boolean =>
  /^(?:perm(?:anent)?)?e(?:ss(?:ence)?)?$/.test(plainWord(name));

/** A pattern for any trait's full name, or Essence. */
export const TRAIT_NAME = `(?:${KEYS.map(spelledOut).join("|")}|socialise|crafts|ess(?:ence|\\.)?)`;

const OTHER_NAMES: Record<string, string> = {
  dragonblood: "terrestrial",
  dragonblooded: "terrestrial",
  db: "terrestrial",
  deathknight: "abyssal",
  greensunprince: "infernal",
  heroicmortal: "mortal",
  enlightenedmortal: "enlightened",
  god: "spirit",
  demon: "spirit",
  elemental: "spirit",
  ghost: "spirit",
};

/** The kind of being that a name stands for, as in "Dragon-Blooded" or "Solar Exalted". */
export function kindOf(name: string): Kind | undefined {
  const word = plainWord(name).replace(/(?:exalt(?:ed)?)?s?$/, "");
  return KINDS.find((kind) => plainWord(kind) === word || kind === OTHER_NAMES[word]);
}
