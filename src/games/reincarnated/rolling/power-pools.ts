/** The pools that Powers give: conjured weapons, and Facts that hold for a time. */
import { say } from "../../../documents/language.ts";
import type { GameActor } from "../../../documents/models.ts";
import type { Exalt } from "../models/exalt.ts";
import { powersOf, standingEffects } from "../models/held-powers.ts";
import { stateIn } from "../models/state.ts";
import { isWeapon } from "../rules/effect-kinds.ts";
import type { ExaltWeapon } from "../rules/weapons.ts";
import { FACT_RATING } from "./facts.ts";

/** A conjured weapon is Medium, needs no specialty, and takes the better of Strength and Dexterity. */
export function conjuredWeapons(exalt: Exalt): ExaltWeapon[] {
  const { active, essence, attributes } = exalt.system;
  return standingEffects(powersOf(exalt), active, essence)
    .filter(isWeapon)
    .map(({ id, name, img, kind, text, amount }) => ({
      ...{ id: `${id}-${kind}`, name: text || name, weight: "medium", specialty: "", bonus: "" },
      attribute: attributes.dexterity > attributes.strength ? "dexterity" : "strength",
      isRanged: kind === "rangedWeapon",
      conjured: { img, damage: amount },
    }));
}

export const statedFacts = (being: GameActor) =>
  Object.entries(stateIn(being.system).imposed)
    .filter(([, { kind }]) => kind === "fact")
    .map(([id, { name, text }]) => ({
      id: `stated-${id}`,
      name: say("EH.Reincarnated.Facts.Named", { text }),
      isFact: true,
      rating: FACT_RATING,
      attribute: "intelligence" as const,
      parts: [{ label: name, dice: FACT_RATING }],
    }));
