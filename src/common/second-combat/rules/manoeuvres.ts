/** Called shots, clinches, Defend Other, knockdown, stunning and extras. */
import { MAX_DICE } from "../../../dice/limits.ts";
import { successDistribution } from "../../../dice/pools.ts";
import type { PoolEffect } from "../../pools/rules/effects.ts";
import { SHOTS, INTENTS, SHOCKS } from "./lists.ts";

export { SHOTS, INTENTS, SHOCKS } from "./lists.ts";

export type Shot = (typeof SHOTS)[number];

export function shotEffect(shot: Shot, isRanged: boolean): PoolEffect {
  if (shot === "disarm") return { success: isRanged ? -4 : -2 };
  if (shot === "weakPoint") return { success: -1, damage: 2 };
  return shot ? { success: -1 } : {};
}

export const IMPROVISED_DICE = 2;

/** The attacks that need no weapon of one's own. */
export const MAKESHIFT = {
  clinch: { speed: 6, accuracy: 0, damage: 0, defence: 0, rate: 1, overwhelming: 0 },
  improvised: { speed: 5, accuracy: 0, damage: 4, defence: 0, rate: 2, overwhelming: 0 },
} as const;

export type Intent = (typeof INTENTS)[number];

export const DISENGAGING = { speed: 3, dvPenalty: 1, move: "disengage" };
export const DASH_YARDS = 6;

export interface Side {
  readonly dice: number;
  readonly automatic: number;
  readonly singleTens?: boolean;
}

/** The chance of each final count of successes. Penalties cannot take a count below 0. */
function scoresOf({ dice, automatic, singleTens }: Side) {
  const chances = successDistribution(Math.min(MAX_DICE, dice), { doubleTens: !singleTens });
  return chances.map((chance, rolled) => ({ chance, score: Math.max(0, rolled + automatic) }));
}

/** The chance of beating every rival by at least `margin`, with one roll against them all. */
export function opposedChance(own: Side, rivals: readonly Side[], margin: number): number {
  const theirs = rivals.map(scoresOf);
  const beating = (most: number) =>
    theirs.reduce(
      (all, scores) => all * scores.reduce((sum, { chance, score }) => sum + (score <= most ? chance : 0), 0),
      Number(most >= 0),
    );
  return Math.min(
    1,
    scoresOf(own).reduce((sum, { chance, score }) => sum + chance * beating(score - margin), 0),
  );
}

const MOST_HELPING_GUARDS = 4;

/** What the guards of Defend Other take from an attack: the best Parry DV, and 1 for each of the others. */
export const screenOf = (parries: readonly number[]): number =>
  parries.length ? Math.max(...parries) + Math.min(MOST_HELPING_GUARDS, parries.length - 1) : 0;

export type Shock = (typeof SHOCKS)[number];

const KNOCKDOWN_DIFFICULTY = 2;

/** `poise` is Stamina + Resistance. Both figures are null where knockdown and stunning are not played. */
export function shocksOf(
  hit: { raw: number; levels: number },
  { poise, stamina }: { poise: number | null; stamina: number | null },
): { shock: Shock; difficulty: number }[] {
  const shocks: { shock: Shock; difficulty: number }[] = [];
  if (poise !== null && hit.raw > poise) shocks.push({ shock: "prone", difficulty: KNOCKDOWN_DIFFICULTY });
  if (stamina !== null && hit.levels > stamina)
    shocks.push({ shock: "stunned", difficulty: hit.levels - stamina });
  return shocks;
}

/** An extra takes damage without a roll. */
export const extraLevels = (dice: number): number => Math.ceil(dice / 3);
