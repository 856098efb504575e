import type { Field } from "../../../common/pools/rules/effects.ts";
import { ABILITIES, ABILITY_KEYS, abilityOf } from "../../../common/styles/rules/abilities.ts";

export const EXALT_KINDS = ["solar", "lunar", "terrestrial", "sidereal", "abyssal", "infernal"] as const;
export const KINDS = [...EXALT_KINDS, "halfCaste", "mortal", "enlightened", "spirit"] as const;
export type Kind = (typeof KINDS)[number];

export const isExaltKind = (kind: string): boolean => EXALT_KINDS.some((known) => known === kind);

/** What a ritual can make of a mortal. */
export const AWAKENINGS = ["", "enlightened", "halfCaste"] as const;

export const ATTRIBUTE_GROUPS = {
  physical: ["strength", "dexterity", "stamina"],
  social: ["charisma", "manipulation", "appearance"],
  mental: ["perception", "intelligence", "wits"],
} as const satisfies Record<Field, readonly string[]>;

export const ATTRIBUTES = Object.values(ATTRIBUTE_GROUPS).flat();
export type Attribute = (typeof ATTRIBUTES)[number];

export const isAttribute = (key: string): key is Attribute => ATTRIBUTES.some((known) => known === key);

export function fieldOf(attribute: Attribute): Field {
  const place = ATTRIBUTES.indexOf(attribute);
  if (place < 3) return "physical";
  return place < 6 ? "social" : "mental";
}

/** The classic 25, five to each Solar caste. */
export const CLASSIC_ABILITIES: readonly string[] = [
  ...["archery", "martialArts", "melee", "thrown", "war"],
  ...["integrity", "performance", "presence", "resistance", "survival"],
  ...["craft", "investigation", "lore", "medicine", "occult"],
  ...["athletics", "awareness", "dodge", "larceny", "stealth"],
  ...["bureaucracy", "linguistics", "ride", "sail", "socialize"],
];

export const abilityKeys = (isClassic: boolean): readonly string[] =>
  isClassic ? CLASSIC_ABILITIES : ABILITY_KEYS;

/** The Abilities on one list that a name from either list stands for. */
export function keysFor(name: string, isClassic: boolean): readonly string[] {
  if (isClassic && CLASSIC_ABILITIES.includes(name)) return [name];
  const merged = abilityOf(name);
  if (!merged) return [];
  return isClassic ? ABILITIES[merged] : [merged];
}

export interface Skilled {
  isClassic: boolean;
  abilities: Record<string, number>;
}

export const abilityRating = ({ isClassic, abilities }: Skilled, name: string): number =>
  Math.max(0, ...keysFor(name, isClassic).map((key) => abilities[key] ?? 0));

/** A character's own dots in an Attribute or an Ability, whatever form is worn. */
export const dotsIn = (data: Skilled & { attributes: Record<Attribute, number> }, trait: string): number =>
  isAttribute(trait) ? data.attributes[trait] : abilityRating(data, trait);

export const MAX_RATING = 10;
export const LIMIT_BREAK = 10;
export const MORTAL_ABILITY_CAP = 3;
