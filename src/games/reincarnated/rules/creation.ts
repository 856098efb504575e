/** The rules for a starting character, grouped by the builder's steps. */
import { balanceOf, recordPurchase } from "../../../common/ledger/rules/ledger.ts";
import type { Violation } from "../../../dice/violation.ts";
import { capOf, powerViolations, powerEntry, traitPrice, unlocking } from "./advancement.ts";
import {
  abilitiesOf,
  attributesOf,
  violationIf,
  traitNamed,
  type Character,
  type Power,
} from "./character.ts";
import { boughtOf, setRating, type Trait, type TraitData } from "./traits.ts";
import { allows } from "./weapons.ts";

export const INTIMACY_PROMPTS = ["tie", "drive", "party"] as const;

export const BUDGETS = { attributes: 16, favored: 18, others: 9, picks: 6, powers: 3 } as const;

export const SUGGESTED = {
  attributes: [4, 3, 3, 3, 2, 1],
  favored: [5, 4, 3, 3, 2, 1],
  others: [3, 2, 2, 1, 1],
  merits: [3, 2, 1, 1],
} as const;

export const HIGHEST_DOTS = 5;
const NON_FAVORED_CAP = 3;
const PERMITTED_MERIT = 4;

/** The traits that share each budget of dots. */
export function groupsOf(character: Character) {
  const abilities = abilitiesOf(character);
  return {
    attributes: attributesOf(character),
    favored: abilities.filter(({ isFavored }) => isFavored),
    others: abilities.filter(({ isFavored }) => !isFavored),
  };
}
export type Group = keyof ReturnType<typeof groupsOf>;

export const dotsIn = (traits: Trait[]): number => traits.reduce((sum, { dots }) => sum + dots, 0);

export const isBought = ({ data }: Character, { id }: Pick<Power, "id">): boolean =>
  boughtOf(data.ledger, powerEntry(id)) > 0;

export const freePowersOf = (character: Character): Power[] =>
  character.powers.filter((power) => !isBought(character, power));

/** The Abilities that the Exaltation and caste may grant as Favored. */
export function grantableAbilities(character: Character): Trait[] {
  const { exaltation, data } = character;
  const ofCaste = exaltation?.castes.filter(({ name, ability }) => name === data.caste && ability) ?? [];
  const names = {
    any: [],
    supernatural: exaltation?.supernatural ?? [],
    caste: ofCaste.map(({ ability }) => ability),
  }[exaltation?.grant ?? "any"];
  return names.length ? names.flatMap((name) => traitNamed(character, name) ?? []) : abilitiesOf(character);
}

/** Sets a trait's creation dots and the dots bought on top, at the prices that now apply. */
export function setTraitDots(
  data: TraitData,
  trait: Trait,
  dots: number,
  bought = trait.rating - trait.dots,
): void {
  for (const [id, entry] of Object.entries(data.ledger)) if (entry.trait === trait.id) delete data.ledger[id];
  for (let rating = dots + 1; rating <= dots + bought; rating++) {
    recordPurchase(data.ledger, {
      trait: trait.id,
      rating,
      reason: trait.name,
      price: traitPrice(trait),
      at: 0,
    });
  }
  setRating(data, trait.id, dots + bought);
}

/** Deals a suggested array, highest first, to the traits that have most dots already. */
export function deal(data: TraitData, traits: Trait[], array: readonly number[]): void {
  const ranked = traits.toSorted((a, b) => Number(b.isOpen) - Number(a.isOpen) || b.dots - a.dots);
  for (const [place, trait] of ranked.entries()) {
    setTraitDots(data, trait, array[place] ?? 0);
  }
}

const totalViolation = (rule: string, spent: number, budget: number) =>
  violationIf(spent !== budget, rule, { spent, budget });

const blanks = (texts: (string | undefined)[], rule: string) =>
  violationIf(
    texts.some((text) => !text?.trim()),
    rule,
  );

/** With `isByXp`, the traits that bought dots push over their cap; without, those whose creation dots are over it. */
function capViolations(character: Character, traits: Trait[], isByXp: boolean): Violation[] {
  return traits.flatMap(({ name, kind, isFavored, dots, rating }) => {
    const isOther = kind !== "attribute" && !isFavored;
    const cap = isOther ? NON_FAVORED_CAP : capOf(character.essence);
    const rule = isOther ? "nonfavored-cap" : kind === "attribute" ? "attribute-range" : "ability-range";
    const isLow = kind === "attribute" && dots < 1;
    return violationIf(isByXp ? dots <= cap && rating > cap : dots > cap || isLow, rule, { name, cap });
  });
}

function abilityViolations(character: Character): Violation[] {
  const { favored, others } = groupsOf(character);
  const isGranted = grantableAbilities(character).some(({ id }) => id === character.data.granted);
  return [
    ...violationIf(!isGranted, "favored-grant"),
    ...totalViolation("favored-count", favored.length, BUDGETS.picks),
    ...totalViolation("favored-total", dotsIn(favored), BUDGETS.favored),
    ...favored.flatMap(({ name, dots }) => violationIf(dots < 1, "favored-minimum", { name })),
    ...totalViolation("nonfavored-total", dotsIn(others), BUDGETS.others),
    ...capViolations(character, abilitiesOf(character), false),
    ...character.traits.flatMap(({ name, isOpen }) => violationIf(!isOpen, "ability-access", { name })),
  ];
}

function specialtyViolations({ traits, data }: Character, isByXp: boolean): Violation[] {
  const due = traits.filter(({ kind, rating, dots }) => kind === "trained" && rating && isByXp === !dots);
  return due.flatMap(({ id, name }) => violationIf(!data.specialties[id]?.trim(), "specialty", { name }));
}

export function creationViolations(character: Character) {
  const { data, exaltation, traits, powers, merits, weapons } = character;
  const attributes = attributesOf(character);
  const free = freePowersOf(character);
  const xpLeft = balanceOf(data.ledger);
  const hasCaste = exaltation?.castes.length
    ? exaltation.castes.some(({ name }) => name === data.caste)
    : true;
  return {
    exaltation: [...violationIf(!exaltation, "exaltation"), ...violationIf(!hasCaste, "caste")],
    intimacies: blanks(
      INTIMACY_PROMPTS.map((prompt) => data.intimacies[prompt]?.text),
      "intimacies",
    ),
    anima: blanks([data.banner], "banner"),
    curse: blanks(Object.values(data.curse), "curse"),
    attributes: [
      ...totalViolation("attribute-total", dotsIn(attributes), BUDGETS.attributes),
      ...capViolations(character, attributes, false),
    ],
    abilities: abilityViolations(character),
    specialties: specialtyViolations(character, false),
    powers: [
      ...totalViolation("power-count", free.length, BUDGETS.powers),
      ...free.flatMap((power) =>
        power.tier === "lesser"
          ? powerViolations(character, power)
          : violationIf(true, "power-tier", { name: power.name }),
      ),
    ],
    xp: [
      ...violationIf(xpLeft < 0, "xp-budget", { over: -xpLeft }),
      ...capViolations(character, traits, true),
      ...specialtyViolations(character, true),
      ...powers.flatMap((power) => (free.includes(power) ? [] : powerViolations(character, power))),
    ],
    arms: [
      ...weapons.flatMap((weapon) => violationIf(!allows(weapon), "weapon-attribute", { name: weapon.name })),
      ...character.artifacts
        .slice(unlocking(character, "evocation").length)
        .flatMap((name) => violationIf(true, "artifact-merit", { name })),
    ],
    facts: [
      ...blanks(Object.values(data.facts), "facts"),
      ...blanks(Object.values(data.languages), "languages"),
    ],
    merits: [
      ...violationIf(data.resources < 0, "resource-budget", { over: -data.resources }),
      ...merits.flatMap(({ name, rating }) =>
        violationIf(rating >= PERMITTED_MERIT && !data.isPermitted, "merit-permission", { name }),
      ),
    ],
  };
}
export type CreationStep = keyof ReturnType<typeof creationViolations>;
