/** The conditions of a Style's bonus that a fight can judge by itself. */

export const OCCASIONS = [
  "",
  "firstAttack",
  "sameFoe",
  "calledShot",
  "weakPoint",
  "improvised",
  "foeHeldByAlly",
  "foeDisengaging",
  "foeMissed",
  "foeYetToAttack",
  "foeSlower",
  "foeInCover",
  "disengaging",
  "disengagingAfterHit",
  "fleeing",
  "dashing",
  "dashYards",
  "defendOther",
] as const;
export type Occasion = (typeof OCCASIONS)[number];

/** Whether each occasion holds for one roll or defence. One that is missing is for the player to judge. */
export type Occasions = Partial<Record<Occasion, boolean>>;

/**
 * The rank of the one bonus that applies, or 0. A bonus that was picked applies unless it is known not to. With none
 * picked, the highest that is known to hold applies.
 */
export function rankThatApplies(
  bonuses: readonly { rank: number; occasion: Occasion }[],
  picked: number,
  facts: Occasions,
): number {
  const chosen = bonuses.find(({ rank }) => rank === picked);
  if (chosen && facts[chosen.occasion] !== false) return picked;
  return bonuses.findLast(({ occasion }) => facts[occasion])?.rank ?? 0;
}
