/** The hazards that a GM can inflict with one click. Their names are in the language files. */
import type { Hazard } from "./hazards.ts";

export const COMMON_HAZARDS = {
  snakebite: { kind: "poison", damage: 4, difficulty: 3, penalty: 2 },
  arrowVenom: { kind: "poison", damage: 8, difficulty: 4, penalty: 4 },
  hemlock: { kind: "poison", damage: 10, difficulty: 2, penalty: 1, interval: "hour" },
  poppy: { kind: "poison", damage: 6, harm: "bashing", difficulty: 2, penalty: 4, interval: "minute" },
  bonfire: { kind: "fire", damage: 4, difficulty: 3 },
  inferno: { kind: "fire", damage: 8, difficulty: 4 },
  acid: { kind: "environment", damage: 5, difficulty: 5 },
  drowning: { kind: "environment", damage: 3, harm: "bashing", difficulty: 3 },
  blizzard: { kind: "environment", damage: 2, harm: "bashing", difficulty: 2, interval: "hour" },
  desert: { kind: "environment", damage: 3, harm: "bashing", difficulty: 2, interval: "day" },
  roof: { kind: "fall", damage: 10, harm: "bashing" },
  pit: { kind: "fall", damage: 8 },
  wall: { kind: "fall", damage: 20, harm: "bashing" },
  cliff: { kind: "fall", damage: 50, harm: "bashing" },
} as const satisfies Record<string, Partial<Hazard>>;
