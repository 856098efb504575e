/** What a fight can leave a fighter in, and what each costs them. */

export const PLIGHTS = ["prone", "stunned", "clinched", "disarmed"] as const;
export type Plight = (typeof PLIGHTS)[number];

/** How much of the body is hidden: none, a quarter, half, three quarters, or all but the eyes. */
export const COVERS = ["", "quarter", "half", "most", "slit"] as const;
export type Cover = (typeof COVERS)[number];

export const PRONE_SUCCESSES = 1;
export const STUN_DICE = 2;

/** The DV that cover adds. */
export function coverDv(cover: Cover, isRanged: boolean): number {
  const steps = COVERS.indexOf(cover);
  return isRanged ? steps : Math.min(steps, cover === "slit" ? 2 : 1);
}

/** An extra's wound penalties. A third level puts them out. */
export const EXTRA_LEVELS = [1, 3];
