export const BANDS = ["easy", "fair", "hard", "deadly"] as const;
export type Band = (typeof BANDS)[number];

/** The least tolls of a Fair, a Hard and a Deadly fight. */
export type Cuts = readonly [fair: number, hard: number, deadly: number];

/**
 * What the words mean, for a fight that was fought. A party of four that loses an eighth of its health has had a Fair
 * fight, one that loses a member a Hard one, and one that loses two a Deadly one.
 */
export const FOUGHT_CUTS: Cuts = [0.06, 0.2, 0.45];

export const bandOf = (toll: number, cuts: Cuts): Band =>
  BANDS[cuts.filter((cut) => toll >= cut).length] ?? "deadly";
