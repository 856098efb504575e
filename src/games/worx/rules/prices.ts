/** Traits, which are everything that XP buys. Each has its rating, its price and the rules against it. */
import { accessTo, missingPermission } from "./access.ts";
import { progressIn, stepsOf, totalOf, type Character, type CharacterData } from "./character.ts";
import { WORX } from "./constants.ts";
import { excellenciesOf, violationIf, type RuleViolation } from "./requirements.ts";
import { EXCELLENCY_TYPES, STATS, type Stat } from "./traits.ts";
import { grantsOf } from "./vitals.ts";

export type Trait =
  | { of: "essence" }
  | { of: "stat"; key: Stat }
  | { of: "skill"; key: string }
  | { of: "excellency"; key: string; type: string }
  | { of: "path"; key: string };

/** Free of dots, because ledger entries and allowances are stored under it. */
export function idOf(trait: Trait): string {
  if (trait.of === "essence") return trait.of;
  return trait.of === "excellency" ? `${trait.of}_${trait.type}_${trait.key}` : `${trait.of}_${trait.key}`;
}

export function traitOf(id: string): Trait | undefined {
  const [of, first = "", ...rest] = id.split("_");
  const key = [first, ...rest].join("_");
  const stat = STATS.find((name) => name === key);
  if (of === "essence") return { of };
  if (of === "stat") return stat && { of, key: stat };
  if (of === "excellency") return { of, type: first, key: rest.join("_") };
  return of === "skill" || of === "path" ? { of, key } : undefined;
}

/** What every character has for nothing. */
export const floorOf = (trait: Trait): number => (trait.of === "stat" || trait.of === "essence" ? 1 : 0);

export function ratingOf(data: CharacterData, trait: Trait): number {
  switch (trait.of) {
    case "essence":
      return data.essence;
    case "stat":
      return data.stats[trait.key];
    case "skill":
      return data.skills[trait.key]?.rating ?? 0;
    case "excellency":
      return data.skills[trait.key]?.excellency[trait.type] ?? 0;
    case "path":
      return progressIn(data, trait.key).ranks;
  }
}

export const traitsOf = (character: Character): Trait[] => [
  { of: "essence" },
  ...STATS.map((key): Trait => ({ of: "stat", key })),
  ...Object.entries(character.skills).flatMap(([key, { excellency }]): Trait[] => [
    { of: "skill", key },
    ...Object.keys(excellency).map((type): Trait => ({ of: "excellency", key, type })),
  ]),
  ...character.disciplines.map(({ key }): Trait => ({ of: "path", key })),
];

const ratingsBeside = (character: Character, { of, key }: { of: "stat" | "skill"; key: string }): number[] =>
  of === "stat"
    ? STATS.filter((stat) => stat !== key).map((stat) => character.stats[stat])
    : Object.entries(character.skills).flatMap(([id, { rating }]) => (id === key ? [] : rating));

/** A path can let a few traits pass the usual maximum. The first ones raised that far take those places. */
export function maximumOf(character: Character, trait: { of: "stat" | "skill"; key: string }): number {
  const places = totalOf(grantsOf(character, trait.of === "stat" ? "raisedStats" : "raisedSkills"));
  const taken = ratingsBeside(character, trait).filter((rating) => rating > WORX.maximum.trait).length;
  return taken < places ? WORX.maximum.raisedTrait : WORX.maximum.trait;
}

/** The types of excellency dice that a character may buy. */
export function openExcellencies(character: Character): string[] {
  const own = grantsOf(character, "excellency").flatMap((grant) => grant.options);
  const foreign = excellenciesOf(character).filter((type) => !own.includes(type));
  const places = totalOf(grantsOf(character, "foreignExcellency"));
  const borrowed = foreign.length < places ? EXCELLENCY_TYPES : foreign.slice(0, places);
  return [...new Set([...own, ...borrowed])];
}

function excellencyViolations(
  character: Character,
  { key, type }: { key: string; type: string },
  dice: number,
): RuleViolation[] {
  const { rating = 0, excellency = {} } = character.skills[key] ?? {};
  const amount = Object.entries(excellency).reduce(
    (sum, [other, held]) => sum + (other === type ? 0 : held),
    dice,
  );
  const isOpen = openExcellencies(character).includes(type);
  return [
    ...(isOpen ? [] : missingPermission(character, ["excellency"], ({ options }) => options.includes(type))),
    ...violationIf(amount > Math.min(rating, character.essence), "EH.Worx.Lock.ExcellencyCap", { amount }),
  ];
}

export interface Offer {
  price: number;
  violations: RuleViolation[];
}

function listed(character: Character, trait: Trait, rating: number): Offer {
  const above = (amount: number) => violationIf(rating > amount, "EH.Worx.Lock.Maximum", { amount });
  switch (trait.of) {
    case "essence":
      return { price: WORX.xp.essence * rating, violations: above(WORX.maximum.essence) };
    case "stat":
    case "skill":
      return { price: WORX.xp[trait.of], violations: above(maximumOf(character, trait)) };
    case "excellency": {
      const price = WORX.lesserExcellencies.includes(trait.type)
        ? WORX.xp.lesserExcellency
        : WORX.xp.excellency;
      return { price, violations: excellencyViolations(character, trait, rating) };
    }
    case "path": {
      const path = character.disciplines.find(({ key }) => key === trait.key);
      const step = path && stepsOf(path)[rating - 1];
      return step ? accessTo(character, step) : { price: 0, violations: above(path?.ranks.length ?? 0) };
    }
  }
}

/** The terms for one point of a trait: the one that brings it to `rating`. */
export function offerFor(character: Character, trait: Trait, rating: number): Offer {
  const offer = listed(character, trait, rating);
  return rating <= (character.allowed[idOf(trait)] ?? 0) ? { ...offer, violations: [] } : offer;
}
