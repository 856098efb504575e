/** A rite is a summoning spell, or a casting of one that is being channelled. Its id is the spell's or the casting's. */
import type { Rite } from "../../../common/summoning/summoners.ts";
import { has, itemById, itemsOf } from "../../../documents/models.ts";
import type { Exalt } from "../models/exalt.ts";
import type { Casting } from "../models/play-fields.ts";
import { WorxSpell } from "../models/spell.ts";
import { requireRote, roteOf, schoolsOf } from "./casting.ts";

/** Rituals and the Emerald Circle reach the First Circle, and each rank above them one more. */
function riteOf(actor: Exalt, id: string, spellId: string): Rite[] {
  const spell = itemById(actor, spellId);
  if (!has(spell, WorxSpell) || !spell.system.summons || !roteOf(spell, schoolsOf(actor))) return [];
  const { summons, rank } = spell.system;
  return [{ id, name: spell.name, img: spell.img, summons, circle: Math.max(1, rank - 2) }];
}

/** Those under way come first, so that their channelling is not wasted. */
export const ritesOf = (actor: Exalt): Rite[] => [
  ...Object.entries(actor.system.castings).flatMap(([id, { spell }]) => riteOf(actor, id, spell)),
  ...itemsOf(actor, WorxSpell).flatMap(({ id }) => riteOf(actor, id, id)),
];

/** A rite's casting, after some more intervals that each set a ten. */
export function castingOfRite(actor: Exalt, id: string, intervals = 0): Casting {
  const casting = actor.system.castings[id] ?? requireRote(actor, id);
  return { ...casting, tens: casting.tens + intervals };
}
