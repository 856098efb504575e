import { MAX_RATING, type Principle } from "./principles.ts";

/** The highest Principle that each means of influence can create from nothing. */
export const INFLUENCE_LIMITS = { mundane: 1, magic: 2, greatMagic: 3 } as const;
export type Means = keyof typeof INFLUENCE_LIMITS;
export const MEANS = Object.keys(INFLUENCE_LIMITS) as Means[];

export const canInstil = (means: Means, rating: number): boolean =>
  rating >= 1 && rating <= INFLUENCE_LIMITS[means];

/** What influence leaves in its target. A single dot lasts for the scene, whatever put it there. */
export const instilled = (rating: number) => ({ rating, fleeting: rating === 1 });

/** What an influence can do to a Principle that its target holds. Blank is plain persuasion, which does none of it. */
export const PURPOSES = ["", "raise", "lower", "compel"] as const;
export type Purpose = (typeof PURPOSES)[number];

/** Five dots rival the will to live, so only magic takes a Principle there or away from there. */
export function canSway(
  purpose: Purpose,
  { rating, survival }: Pick<Principle, "rating" | "survival">,
  isMagic: boolean,
) {
  if (purpose === "compel") return true;
  if (!purpose || survival) return false;
  const higher = purpose === "raise" ? rating + 1 : rating;
  return higher <= (isMagic ? MAX_RATING : MAX_RATING - 1);
}
