/** The far edge of each band, in metres. */
const METRES = { close: 5, short: 25, medium: 75, long: 150, extreme: Infinity };

export type Band = keyof typeof METRES;
const BANDS = Object.keys(METRES) as Band[];

export const bandAt = (metres: number): Band => BANDS.find((band) => metres <= METRES[band]) ?? "extreme";

/** Ranged attacks reach Medium. */
export const isOutOfReach = (band: Band): boolean => METRES[band] > METRES.medium;
