import { factLine, say } from "../../documents/language.ts";
import { itemsOf, type GameActor } from "../../documents/models.ts";
import { Principle } from "./models/principle.ts";

const MOST_SHOWN = 3;

/** The strongest Principles, for the GM's screen. */
export function principleNotes(actor: GameActor) {
  const strongest = itemsOf(actor, Principle)
    .filter(({ system }) => !system.survival)
    .sort((a, b) => b.system.rating - a.system.rating)
    .slice(0, MOST_SHOWN);
  const text = factLine(...strongest.map(({ name, system }) => `${name} ${system.rating}`));
  return [{ label: say("EH.Demon.Principles"), text }];
}
