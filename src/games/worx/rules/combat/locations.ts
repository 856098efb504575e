/** Where a set lands, by the heights that strike each place. */
export const LOCATIONS = {
  head: [10],
  torso: [7, 8, 9],
  rightArm: [5, 6],
  leftArm: [3, 4],
  rightLeg: [2],
  leftLeg: [1],
} as const;

export type Location = keyof typeof LOCATIONS;
export const LOCATION_KEYS = Object.keys(LOCATIONS) as Location[];

const BY_HEIGHT = new Map<number, Location>(
  LOCATION_KEYS.flatMap((location) => LOCATIONS[location].map((height) => [height, location] as const)),
);

export const locationAt = (height: number): Location => BY_HEIGHT.get(height) ?? "torso";

export interface WornArmour {
  rating: number;
  covers: Record<Location, boolean>;
}

/** Worn pieces do not stack: the best at each place counts, on top of any natural armour. */
export function armourByLocation(natural: number, worn: WornArmour[] = []): Record<Location, number> {
  const bestAt = (location: Location) =>
    Math.max(0, ...worn.map((piece) => (piece.covers[location] ? piece.rating : 0)));
  return Object.fromEntries(LOCATION_KEYS.map((key) => [key, natural + bestAt(key)])) as Record<
    Location,
    number
  >;
}
