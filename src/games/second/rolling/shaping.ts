/** Where a caster stands with the spell that they are shaping. */
import { battleOf } from "../../../common/second-combat/battle.ts";
import { refusal } from "../../../documents/language.ts";
import { nameOf } from "../../../documents/lookup.ts";
import type { Exalt } from "../models/exalt.ts";

/** The tick on which the spell being shaped will land, unless that has come or its battle is over. */
export function landingTick(actor: Exalt): number | undefined {
  const { spell, battle: id, lands } = actor.system.shaping;
  const battle = spell ? battleOf(actor) : undefined;
  // The wheel's controls may have moved the caster's next action forward.
  const tick = battle?.id === id ? Math.min(lands, battle.next) : 0;
  return battle && battle.now < tick ? tick : undefined;
}

/** Why a caster can take no other action and use no Charm, while they shape. */
export const shapingFault = (actor: Exalt) =>
  actor.system.shaping.spell && battleOf(actor)
    ? refusal("EH.Sorcery.Error.Shaping", { name: nameOf(actor), spell: actor.system.shaping.name })
    : undefined;
