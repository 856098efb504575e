/** What an attack's successes come to against a DV, Hardness and soak. */
import { MAX_DICE, MAX_VALUE } from "../../../dice/limits.ts";
import { scorePool } from "../../../dice/pools.ts";
import { damageDice, isTooHard, pierced } from "./damage.ts";
import { PERFECTIONS } from "./lists.ts";

export { PERFECTIONS } from "./lists.ts";

/** The successes needed to beat a DV or an MDV, which a tie does not. */
export const toBeat = (defence: number): number => Math.max(0, defence) + 1;

export interface AttackPower {
  /** Raw damage before successes. */
  readonly damage: number;
  readonly doubling: number;
  /** The attacker's Essence, which sets the least damage of a hit that gets past soak. */
  readonly essence: number;
  readonly piercing: boolean;
  readonly overwhelming: number;
  /** The successes that it hits by if it would have missed. */
  readonly certain?: number;
  /** The armour soak that it ignores. */
  readonly sunder?: number;
  /** A touch deals no damage, and has only Hardness to get past. */
  readonly isTouch?: boolean;
  readonly ignoresHardness?: boolean;
  /** Without the house rule, Hardness tests raw damage and no soak stops minimum damage. */
  readonly isCore?: boolean;
}

export interface Guard {
  readonly dv: number;
  readonly naturalSoak: number;
  readonly armourSoak: number;
  readonly hardness: number;
}

export type Perfection = (typeof PERFECTIONS)[number];

export interface Blow {
  readonly isHit: boolean;
  /** The successes left over after the DV. */
  readonly extra: number;
  readonly raw: number;
  readonly soak: number;
  /** Hardness stopped the damage. */
  readonly isStopped: boolean;
  readonly dice: number;
}

const MISS: Blow = { isHit: false, extra: 0, raw: 0, soak: 0, isStopped: false, dice: 0 };

export function blowOf(
  successes: number,
  weapon: AttackPower,
  guard: Guard,
  perfection: Perfection = "",
): Blow {
  const { damage, doubling, essence, piercing, overwhelming, certain = 0, isTouch, isCore } = weapon;
  const past = successes - Math.max(0, guard.dv);
  const extra = past < 1 ? certain : past;
  if (!extra || perfection === "avoids") return MISS;

  const { naturalSoak } = guard;
  const armourSoak = Math.max(0, guard.armourSoak - (weapon.sunder ?? 0));
  const hardness = weapon.ignoresHardness ? 0 : guard.hardness;
  const raw = (damage + extra) * (1 + doubling);
  const soak = naturalSoak + pierced(armourSoak, piercing);
  const isStopped = isCore && !isTouch ? raw <= hardness : isTooHard(damage, hardness, piercing);
  // A forecast asks thousands of times, and spreading objects here would be most of its work.
  const dealing = (dice: number): Blow => ({
    isHit: true,
    extra,
    raw,
    soak,
    isStopped,
    dice: Math.min(MAX_DICE, dice),
  });
  if (isStopped || isTouch || perfection) return dealing(0);
  if (isCore) return dealing(Math.max(raw - soak, essence, overwhelming, 1));

  // Doubling counts as extra successes, so it does not raise the damage potential that caps minimum damage.
  const over = Math.min(MAX_VALUE, Math.max(0, raw - damage));
  return dealing(
    damageDice({
      strength: 0,
      weapon: damage,
      successes: over,
      essence,
      piercing,
      overwhelming,
      naturalSoak,
      armourSoak,
    }),
  );
}

/** Whether a blow brings its unsoakable levels. A perfect defence stops even those, and so does Hardness against a touch. */
export const landsUnsoakable = (blow: Blow, { isTouch }: AttackPower, perfection: Perfection = ""): boolean =>
  blow.isHit && !perfection && !(isTouch && blow.isStopped);

export const levelsOf = (faces: readonly number[]): number =>
  scorePool(faces, { doubleTens: false }).successes;
