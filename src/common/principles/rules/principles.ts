export const VIRTUES = ["compassion", "conviction", "temperance", "valour"] as const;
export type Virtue = (typeof VIRTUES)[number];

export const MAX_RATING = 5;
export const STARTING_PRINCIPLES = { min: 8, max: 12 } as const;
const UNTAGGED_VIRTUE = 2;
const COMPELLING_RATING = 3;
const SUPPRESSIONS_TO_ERODE = 3;

export interface Principle {
  rating: number;
  virtue: Virtue | "";
  /** It is the Principle Survive, which everyone has exactly once, for free. */
  survival: boolean;
  /** Ends with the scene unless its holder keeps it. */
  fleeting: boolean;
  /** Suppressing it earns Limit. */
  flaw: boolean;
}

export const SURVIVE: Principle = {
  rating: MAX_RATING,
  virtue: "",
  survival: true,
  fleeting: false,
  flaw: false,
};

/** A Virtue's rating is that of the highest Principle tagged with it. Survive never counts. */
export function virtueRating(principles: readonly Principle[], virtue: Virtue): number {
  const tagged = principles.filter((principle) => principle.virtue === virtue && !principle.survival);
  return tagged.length ? Math.max(...tagged.map(({ rating }) => rating)) : UNTAGGED_VIRTUE;
}

/** A Principle can be channelled once per dot in each story. */
export const channelsLeft = (rating: number, used: number): number => Math.max(0, rating - used);

/** Whether acting against a Principle calls for a degeneration roll. */
export const compels = (rating: number): boolean => rating >= COMPELLING_RATING;

export const CHANNEL_COST = { willpower: 1, limit: 0 };

export const suppressionCost = ({ flaw }: Pick<Principle, "flaw">) => ({ willpower: 1, limit: flaw ? 1 : 0 });

/** Whether the GM has grounds to lower a Principle. */
export const isEroding = (suppressions: number): boolean => suppressions >= SUPPRESSIONS_TO_ERODE;

/** How far a Principle moves its holder's MDV, for or against an argument. */
export const mdvShift = (rating: number): number => Math.ceil(rating / 2);

/** A fleeting Principle ends with the scene, unless it has been raised above one dot. */
export const endsWithScene = ({ fleeting, rating, survival }: Principle): boolean =>
  fleeting && rating === 1 && !survival;

/** The Virtue that can be rolled against each, when it compels. */
export const BALANCING: Record<Virtue, Virtue> = {
  compassion: "conviction",
  conviction: "compassion",
  temperance: "valour",
  valour: "temperance",
};

/** A group that keeps Virtues defies and suppresses them as Principles, under these ids. */
export const virtueId = (virtue: Virtue): string => `virtue-${virtue}`;

/** What someone may do when a Principle rolls `successes`, and another that they set against it rolls `opposed`. */
export function responsesTo(successes: number, opposed = 0): ("act" | "suppress" | "balance")[] {
  if (!successes || opposed > successes) return [];
  return ["act", opposed === successes ? "balance" : "suppress"];
}
