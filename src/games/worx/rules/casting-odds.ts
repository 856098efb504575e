import {
  MAX_DICE,
  requireBoolean,
  requireCount,
  requireDice,
  requireInteger,
  requireObject,
} from "../../../dice/limits.ts";
import { chanceOfAny, chancesOnFace } from "../../../dice/set-odds.ts";
import { FACES, MIN_WIDTH, TOP_FACE } from "../../../dice/sets.ts";
import { PLAY } from "./constants.ts";
import { castingPool, type CastingPlan } from "./magic/casting-pool.ts";

export interface CastingOdds {
  meetsThreshold: number;
  anySideEffect: number;
  /** A side effect at least as wide as the casting result, whether or not the casting works. */
  backlash: number;
  meetsWithoutBacklash: number;
}

const SIDE_FACES = FACES.filter((face) => face !== TOP_FACE);

function checked(plan: CastingPlan): CastingPlan {
  const {
    rote = false,
    intervalsSettingTens = 0,
    intervalsRemovingWyld = 0,
  } = requireObject("casting", plan);
  return {
    basePool: requireDice("basePool", plan.basePool),
    circleWyld: requireCount("circleWyld", plan.circleWyld, PLAY.mostWyld),
    threshold: requireInteger("threshold", plan.threshold, MIN_WIDTH, MAX_DICE),
    rote: requireBoolean("rote", rote),
    intervalsSettingTens: requireCount("intervalsSettingTens", intervalsSettingTens),
    intervalsRemovingWyld: requireCount("intervalsRemovingWyld", intervalsRemovingWyld),
  };
}

/** The exact odds of a Primal Magic roll. */
export function castingOdds(plan: CastingPlan): CastingOdds {
  const { presetTens, normal, wyld } = castingPool(checked(plan));
  const sideEffect = (dice: number, width: number) =>
    chanceOfAny(
      dice,
      SIDE_FACES.map((face) => (face <= wyld ? width - 1 : width)),
    );

  const outcomes = chancesOnFace(normal, FACES.length).map((chance, rolledTens) => {
    const tens = presetTens + rolledTens;
    const others = normal - rolledTens;
    return {
      chance,
      meets: Number(tens >= plan.threshold),
      side: sideEffect(others, MIN_WIDTH),
      backlash: sideEffect(others, Math.max(MIN_WIDTH, tens)),
    };
  });
  const sum = (share: (outcome: (typeof outcomes)[number]) => number) =>
    outcomes.reduce((total, outcome) => total + outcome.chance * share(outcome), 0);
  // Dividing by the total keeps rounding errors from making a certain result less than 1.
  const whole = sum(() => 1);
  return {
    meetsThreshold: sum(({ meets }) => meets) / whole,
    anySideEffect: sum(({ side }) => side) / whole,
    backlash: sum(({ backlash }) => backlash) / whole,
    meetsWithoutBacklash: sum(({ meets, backlash }) => meets * (1 - backlash)) / whole,
  };
}
