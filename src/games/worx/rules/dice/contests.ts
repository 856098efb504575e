/** One roll against another: dynamic contests compare sets, and opposed contests gobble them. */
import { MIN_WIDTH, type OreSet } from "../../../../dice/sets.ts";
import type { PlayedSet } from "./alterations.ts";

export type Measure = "width" | "height";

const byMeasure = (measure: Measure) => (a: OreSet, b: OreSet) => {
  const other = measure === "width" ? "height" : "width";
  return b[measure] - a[measure] || b[other] - a[other];
};

/** Each side's best set by the measure named beforehand decides; ties go to the other measure. */
export function dynamicContest(ours: OreSet[], theirs: OreSet[], measure: Measure): "won" | "lost" | "tied" {
  const nothing = { width: 0, height: 0 };
  const bestOf = (sets: OreSet[]) => sets.toSorted(byMeasure(measure))[0] ?? nothing;
  const order = byMeasure(measure)(bestOf(ours), bestOf(theirs));
  return order === 0 ? "tied" : order < 0 ? "won" : "lost";
}

/** More than any round can use. */
const FLAWLESS_DICE = 99;

export const timingOf = (set: PlayedSet): number => set.width + set.speed;

export const gobbleDiceOf = (set: PlayedSet): number =>
  set.knacks?.flawless ? FLAWLESS_DICE : set.width + set.gobble;

/** A perfect defence acts before a set that acts first, which acts before all the rest. */
export const precedenceOf = ({ knacks }: PlayedSet): number => (knacks?.flawless ? 2 : knacks?.first ? 1 : 0);

/** Gobble dice reach a set that is no higher and no faster than the set that they came from. */
export function canGobble(defence: PlayedSet, attack: PlayedSet): boolean {
  if (defence.knacks?.flawless) return true;
  const lead = precedenceOf(defence) - precedenceOf(attack) || timingOf(defence) - timingOf(attack);
  const reaches = Boolean(defence.knacks?.anyHeight) || defence.height >= attack.height;
  return reaches && lead >= 0 && !attack.knacks?.unblockable;
}

/** How many dice a set must lose before it fails. */
export const diceToRuin = (set: OreSet, threshold = MIN_WIDTH): number =>
  Math.max(0, set.width - threshold + 1);

export const narrowed = (set: PlayedSet, dice: number): PlayedSet => ({
  ...set,
  width: Math.max(0, set.width - dice),
});
