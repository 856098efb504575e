/** Prices, and what stands in the way of a purchase. */
import { plainWord } from "../../../common/text/rules/plain-word.ts";
import type { Violation } from "../../../dice/violation.ts";
import { violationIf, traitNamed, type Character, type Merit, type Power } from "./character.ts";
import { TIERS } from "./constants.ts";
import type { Trait } from "./traits.ts";

export const SPECIALTY_PRICE = 3;
export const POWER_PRICES = { lesser: 4, greater: 6, capstone: 8 } as const;
const POWER_ESSENCE = { lesser: 1, greater: 3, capstone: 5 } as const;

export const GAME_NIGHT = { xp: 3, resources: 2 } as const;
export const MOMENT_XP = 2;

/** What each size of manpower, wealth or time is worth in Resources. Sources add together. */
export const SOURCE_WORTH = {
  manpower: [1, 5, 10, 20, 40],
  wealth: [5, 10, 20, 40],
  time: [1, 5, 10, 20, 40],
} as const;

/** By rating. Prices are totals, so a raise costs the difference. */
const MERIT_RESOURCES = [0, 2, 5, 10, 20, 40];
const MERIT_KEYSTONES = [0, 0, 0, 0, 1, 2];
const EVOCATION_SLOTS = [0, 0, 0, 3, 5, 5];
const FIRST_CIRCLE = 3;
const CHARM_ENDOWMENT = 4;

export const traitPrice = ({ kind, isFavored }: Trait): number =>
  kind === "attribute" ? 6 : isFavored ? 2 : 3;

export const capOf = (essence: number): number => Math.max(5, essence);

export function meritPrice(from: number, to: number): { resources: number; keystones: number } {
  const between = (totals: number[]) => (totals[to] ?? 0) - (totals[from] ?? 0);
  return { resources: between(MERIT_RESOURCES), keystones: between(MERIT_KEYSTONES) };
}

/** The ledger's names for a Power and for an Ability's extra specialties. */
export const powerEntry = (id: string): string => `power-${id}`;
export const specialtyEntry = (id: string, name: string): string => `specialty-${id}-${plainWord(name)}`;

export function traitViolations({ essence }: Character, { name, rating, isOpen }: Trait): Violation[] {
  const cap = capOf(essence);
  return [
    ...violationIf(rating >= cap, "trait-cap", { name, cap }),
    ...violationIf(!isOpen, "ability-access", { name }),
  ];
}

export const unlocking = ({ merits }: Character, source: Merit["unlocks"]) =>
  merits.filter(({ unlocks }) => unlocks === source);

/** A great Endowment opens the Lesser Charms of its Ability, whichever Exaltation they belong to. */
const isEndowedWith = (character: Character, { tier, minimums }: Power): boolean =>
  tier === "lesser" &&
  unlocking(character, "ability").some(
    ({ rating, detail }) =>
      rating >= CHARM_ENDOWMENT && minimums.some(({ ability }) => plainWord(ability) === plainWord(detail)),
  );

function accessViolations(character: Character, power: Power): Violation[] {
  const { id, name, source, tier, lineage } = power;
  if (source === "exaltCharm") {
    const isForeign = lineage && plainWord(lineage) !== plainWord(character.exaltation?.lineage ?? "");
    return violationIf(isForeign && !isEndowedWith(character, power), "power-lineage", { name, lineage });
  }
  if (source === "spell") {
    const rating = FIRST_CIRCLE + TIERS.indexOf(tier);
    const isInitiated = unlocking(character, source).some((merit) => merit.rating >= rating);
    return violationIf(!isInitiated, "power-initiation", { name, rating });
  }
  if (source !== "evocation") return [];
  const slots = unlocking(character, source).reduce(
    (sum, { rating }) => sum + (EVOCATION_SLOTS[rating] ?? 0),
    0,
  );
  const others = character.powers.filter((other) => other.source === source && other.id !== id);
  return violationIf(others.length >= slots, "power-artifact", { name, slots });
}

/** The requirements of a Power that a character does not meet, whether or not it holds the Power. */
export function powerViolations(character: Character, power: Power): Violation[] {
  const { name, tier, prerequisite, minimums } = power;
  const essence = POWER_ESSENCE[tier];
  const isPrepared = character.powers.some((held) => plainWord(held.name) === plainWord(prerequisite));
  return [
    ...violationIf(character.essence < essence, "power-essence", { name, essence }),
    ...minimums.flatMap(({ ability, rating }) =>
      violationIf((traitNamed(character, ability)?.rating ?? 0) < rating, "power-minimums", {
        name,
        ability,
        rating,
      }),
    ),
    ...violationIf(prerequisite && !isPrepared, "power-prerequisite", { name, prerequisite }),
    ...accessViolations(character, power),
  ];
}
