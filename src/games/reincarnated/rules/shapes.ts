/** The animal shapes of a shapeshifter. */
import type { Violation } from "../../../dice/violation.ts";
import { violationIf } from "./character.ts";
import { isNamed, type Trait } from "./traits.ts";

/** The id of the Ability that opens shapes. */
const SHAPESHIFTING = "shapeshifting";

/** What a boon adds to a roll, and a bane takes from it. */
export const BOON_SUCCESSES = 2;

/** A boon or a bane. */
export interface ShapeFeature {
  name: string;
  isBane: boolean;
  /** The Ability whose rolls it bears on. With none, the player says when it does. */
  ability: string;
}

/** The spirit shape, and one more for each dot. */
export function mostShapes(traits: Trait[]): number {
  const ability = traits.find(({ id, isOpen }) => id === SHAPESHIFTING && isOpen);
  return ability ? 1 + ability.rating : 0;
}

export function shapeViolations(traits: Trait[], known: number): Violation[] {
  const most = mostShapes(traits);
  const broken = violationIf(known > most, most ? "shape-count" : "shape-access", { most });
  return broken.map((violation) => ({ ...violation, size: known - most }));
}

/** What a flaring anima lends of the spirit shape: two boons, or three and a bane. */
export function blendOf(features: ShapeFeature[], isDeep: boolean): ShapeFeature[] {
  const boons = features.filter(({ isBane }) => !isBane);
  const bane = features.find(({ isBane }) => isBane);
  return isDeep && bane && boons.length > 2 ? [...boons.slice(0, 3), bane] : boons.slice(0, 2);
}

/** Our ruling: a roll takes at most one boon and one bane. */
export function featuresFor(features: ShapeFeature[], rolled: Trait | undefined): ShapeFeature[] {
  const fitting = features.filter(({ ability }) => !ability || (rolled && isNamed(rolled, ability)));
  return [false, true].flatMap((kind) => fitting.find(({ isBane }) => isBane === kind) ?? []);
}
