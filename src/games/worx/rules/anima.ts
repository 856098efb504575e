import { progressIn, stepsOf, type Character, type PathStep } from "./character.ts";
import { offerFor } from "./prices.ts";

/** The character's anima effect: the one that they hold, or else the first that is free and open to them. */
export function animaStepOf(character: Character): PathStep | undefined {
  const open = character.disciplines.flatMap((path) => {
    if (path.group !== "anima") return [];
    const { price, violations } = offerFor(character, { of: "path", key: path.key }, 1);
    const isHeld = progressIn(character, path.key).ranks > 0;
    return !violations.length && (isHeld || !price) ? { path, isHeld } : [];
  });
  const found = open.find(({ isHeld }) => isHeld) ?? open[0];
  return found && stepsOf(found.path)[0];
}
