/** What the circles ask of summoning and of countermagic. */
import { TIERS } from "./constants.ts";
import { obstructionAt } from "./projects.ts";

export const CIRCLES = [1, 2, 3] as const;

export const circleOfTier = (tier: (typeof TIERS)[number]): number => TIERS.indexOf(tier) + 1;

const byCircle = (circle: number, values: [number, number, number]): number =>
  values[circle - 1] ?? values[2];

/** The Resources that a summoned demon's work is worth. */
export const workOf = (circle: number): number => byCircle(circle, [2, 5, 15]);

export const mostServants = (circle: number, essence: number): number =>
  byCircle(circle, [2 * essence, essence, 1]);

/** How a bargain with a demon can end without a servant: the summoner refuses, it fails, or the demon breaks out. */
export const BREAKDOWNS = ["refused", "failed", "broken"] as const;
export type Breakdown = (typeof BREAKDOWNS)[number];

/** Without a bargain a First Circle demon goes home, a Second may go or break out, and a Third is always free. */
export const isFreedBy = (breakdown: Breakdown, circle: number): boolean =>
  circle >= 3 || (circle === 2 && breakdown === "broken");

/** The Resources that it takes to unpick a spell. */
export const countermagicPrice = (circle: number): number => byCircle(circle, [2, 5, 10]);

/** Our ruling: countermagic's one roll for side effects is a Project's roll for obstruction. */
export const sideEffectOf = obstructionAt;
