import { MAX_DICE } from "../../../dice/limits.ts";
import { successDistribution } from "../../../dice/pools.ts";
import { remembering, type Chances } from "./outcome.ts";

/** The chances of each count of successes, before automatic ones. A forecast asks for the same few pools often. */
export const successChances: (dice: number, doubleTens: boolean) => Chances = remembering(
  (dice: number, doubleTens: boolean) => 2 * dice + Number(doubleTens),
  (dice, doubleTens) => successDistribution(Math.min(MAX_DICE, Math.max(0, dice)), { doubleTens }),
);
