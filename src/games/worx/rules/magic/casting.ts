/** Reading a Primal Magic roll. */
import { countOf, lowestStraight, oreSets, TOP_FACE, type OreSet } from "../../../../dice/sets.ts";
import { PLAY } from "../constants.ts";
import { diceOf, facesOf, type Die } from "../dice/hand.ts";
import type { CastingPool } from "./casting-pool.ts";

/** What a set brings about, from height 1 to height 10. */
const CASTING_EFFECTS = [
  "undermining",
  "reflection",
  "apparition",
  "mutation",
  "elements",
  "castersVirtue",
  "targetsVirtue",
  "weather",
  "spectacle",
  "intended",
] as const;

export interface CastSet extends OreSet {
  effect: (typeof CASTING_EFFECTS)[number];
  isBacklash: boolean;
}

export interface CastingResult {
  dice: Die[];
  /** In the order that they take effect. */
  sets: CastSet[];
  waste: number[];
  /** The number of tens. */
  width: number;
  works: boolean;
  hasBacklash: boolean;
}

export const castingCost = (circleRank: number): number => PLAY.motesPerCircleRank * circleRank;

export function resolveCasting(
  pool: CastingPool,
  faces: readonly number[],
  threshold: number,
): CastingResult {
  const dice = [
    ...diceOf("expert", Array<number>(pool.presetTens).fill(TOP_FACE)),
    ...diceOf("normal", faces.slice(0, pool.normal)),
    ...diceOf("wyld", lowestStraight(pool.wyld)),
  ];
  const width = countOf(facesOf(dice), TOP_FACE);
  const layout = oreSets(facesOf(dice));
  const sets = layout.sets.map((set) => ({
    ...set,
    effect: CASTING_EFFECTS[set.height - 1] ?? "intended",
    isBacklash: set.height !== TOP_FACE && set.width >= width,
  }));
  const hasBacklash = sets.some((set) => set.isBacklash);
  return { dice, sets, waste: layout.waste, width, works: width >= threshold, hasBacklash };
}
