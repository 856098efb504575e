/** What a pool of successes comes to, and its chance. */
import { MAX_DICE, MAX_VALUE } from "../../../dice/limits.ts";
import { poolOdds, scorePool } from "../../../dice/pools.ts";
import type { Totals } from "./effects.ts";

const within = (value: number, max: number) => Math.min(max, Math.max(0, value));

/** Penalties can empty a pool. One that is too large stays so, for the roll to refuse. */
export const diceOf = (base: number, { dice, accuracy }: Totals): number =>
  Math.max(0, base + dice + accuracy);

export const difficultyOf = (base: number, { difficulty, ease }: Totals): number =>
  Math.max(1, base + difficulty - ease);

export const chanceOf = (dice: number, automatic: number, needed: number, singleTens = false): number =>
  dice > MAX_DICE
    ? 0
    : poolOdds({ dice, doubleTens: !singleTens, difficulty: within(needed - automatic, MAX_VALUE) }).success;

export interface Score {
  readonly successes: number;
  readonly botch: boolean;
}

/** `automatic` is negative under an external penalty. An automatic success averts a botch. */
export function scoreOf(faces: readonly number[], automatic = 0, singleTens = false): Score {
  const { successes, botch } = scorePool(faces, { doubleTens: !singleTens });
  return { successes: Math.max(0, successes + automatic), botch: botch && automatic <= 0 };
}
