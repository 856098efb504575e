/** What Circlemates feel of each other. It is never exact. */

const WINDS = ["east", "southEast", "south", "southWest", "west", "northWest", "north", "northEast"] as const;

/** On a map, whose top is north and whose y runs down. */
export const windOf = (x: number, y: number) =>
  WINDS.at(Math.round((Math.atan2(y, x) / Math.PI) * 4) % WINDS.length) ?? "east";

const REACHES = [
  ["atHand", 5],
  ["veryClose", 30],
  ["close", 200],
  ["distant", 1760],
] as const;

export const reachOf = (yards: number) => REACHES.find(([, most]) => yards <= most)?.[0] ?? "far";

const GRAVE_PENALTY = 4;

/** Grave wounds are felt by themselves. Torture and grief are for the player to declare, and a Limit Break is neither. */
export function duressOf(
  declared: "" | "body" | "mind",
  { state, penalty }: { state: string; penalty: number },
) {
  if (state === "dead") return "";
  return state !== "well" || penalty >= GRAVE_PENALTY ? "body" : declared;
}
