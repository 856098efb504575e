import type { DamageKind } from "../../../common/second-combat/rules/damage.ts";

/** Exalts round up, and everyone else down. */
export const halved = (pool: number, roundsUp: boolean): number =>
  Math.max(0, (roundsUp ? Math.ceil : Math.floor)(pool / 2));

/** Essence helps a dodge only from its second dot. */
export const dodgingEssence = (essence: number): number => (essence > 1 ? essence : 0);

export function naturalSoak(stamina: number, kind: DamageKind): number {
  if (kind === "aggravated") return 0;
  return kind === "bashing" ? stamina : Math.floor(stamina / 2);
}

const DRAINED_PER_SCENE = 2;

export interface Resisted {
  willpower: number;
  hasStrained: boolean;
}

/** Natural persuasion drains only so much in a scene. Unnatural influence always does, and earns Limit once. */
export function resistancePrice(resisted: Resisted, willpower: number, isUnnatural: boolean) {
  if (isUnnatural) return { willpower, limit: resisted.hasStrained ? 0 : 1 };
  return { willpower: Math.min(willpower, Math.max(0, DRAINED_PER_SCENE - resisted.willpower)), limit: 0 };
}
