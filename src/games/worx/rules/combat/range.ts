/** The source names its bands and gives no distances, so the yards and the penalty are ours. */
const YARDS = { close: 2, reach: 4, short: 20, medium: 100, long: 200, extreme: 400, beyond: Infinity };

export type Band = keyof typeof YARDS;
export const BANDS = Object.keys(YARDS) as Band[];

/** The bands that a missile can have. The first is the usual one. */
export const MISSILE_BANDS = ["medium", "short", "long"] as const;
export type MissileBand = (typeof MISSILE_BANDS)[number];

const DIFFICULTY_PAST_OWN_BAND = 2;

export const bandAt = (yards: number): Band => BANDS.find((band) => yards <= YARDS[band]) ?? "beyond";

/** The band of a weapon whose range is given in yards. */
export const missileBandOf = (yards: number): MissileBand =>
  yards <= YARDS.short ? "short" : yards <= YARDS.medium ? "medium" : "long";

/** The difficulty that a band adds to a missile. Undefined if the missile cannot get there. */
export function rangeDifficulty(band: Band, own: MissileBand): number | undefined {
  const past = BANDS.indexOf(band) - BANDS.indexOf(own);
  if (past <= 0) return 0;
  return past === 1 ? DIFFICULTY_PAST_OWN_BAND : undefined;
}
