import { requireBoolean, requireCount, requireInteger, requireObject } from "../../../dice/limits.ts";

export const DAMAGE_KINDS = ["lethal", "bashing", "aggravated"] as const;
export const LIGHTEST_FIRST = ["bashing", "lethal", "aggravated"] as const;
export type DamageKind = (typeof DAMAGE_KINDS)[number];

/** An attack that has hit, and what stands in its way. */
export interface Hit {
  readonly strength: number;
  /** The weapon's damage. */
  readonly weapon: number;
  /** The attack's successes left over after the defence. */
  readonly successes: number;
  readonly essence: number;
  readonly naturalSoak: number;
  readonly armourSoak: number;
  readonly hardness?: number;
  /** Halves armour soak and Hardness, rounding down. */
  readonly piercing?: boolean;
  /** The weapon's own minimum damage, if it has one. */
  readonly overwhelming?: number;
}

export const pierced = (armour: number, isPiercing: boolean): number =>
  isPiercing ? Math.floor(armour / 2) : armour;

/** A potential that equals the Hardness gets through. */
export const isTooHard = (potential: number, hardness: number, isPiercing: boolean): boolean =>
  potential < pierced(hardness, isPiercing);

/**
 * The damage dice of a hit, by the Exalted Past house rules: Hardness stops a lower damage potential however
 * well the attack was rolled, and minimum damage applies only to a hit that gets past soak.
 */
export function damageDice(hit: Hit): number {
  const { hardness = 0, piercing = false, overwhelming = 0 } = requireObject("damageDice", hit);
  const isPiercing = requireBoolean("piercing", piercing);

  const potential = Math.max(
    0,
    requireCount("strength", hit.strength) + requireInteger("weapon", hit.weapon),
  );
  const raw = potential + requireCount("successes", hit.successes);
  const soak =
    requireCount("naturalSoak", hit.naturalSoak) +
    pierced(requireCount("armourSoak", hit.armourSoak), isPiercing);
  const minimum = Math.max(
    Math.min(requireCount("essence", hit.essence), potential),
    requireCount("overwhelming", overwhelming),
  );

  if (isTooHard(potential, requireCount("hardness", hardness), isPiercing) || raw <= soak) return 0;
  return Math.max(raw - soak, minimum);
}
