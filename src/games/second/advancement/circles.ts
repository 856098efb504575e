/** The gates of the circles: a spell needs an initiation, enough Essence, and a kind of being that can reach it. */
import type { Violation } from "../../../dice/violation.ts";
import { say } from "../../../documents/language.ts";
import { has, type GameItem } from "../../../documents/models.ts";
import type { Exalt, ExaltData } from "../models/exalt.ts";
import { Charm, Spell } from "../models/items.ts";
import { essenceFor, gatesOf } from "../rules/sorcery.ts";

type Caster = Pick<ExaltData, "kind" | "essence">;

/** For one spell, whether or not it is among the items. */
function spellViolations(caster: Caster, items: GameItem[], spell: Spell): Violation[] {
  const initiations = items.flatMap((item) =>
    has(item, Charm) && !item.system.isUnlearnt ? item.system.initiation : [],
  );
  const { id, name } = spell.parent;
  const terms = {
    name,
    circle: say(`EH.Sorcery.Circle.${spell.art}.${spell.circle}`),
    essence: essenceFor(spell.circle),
  };
  return gatesOf(caster, initiations, spell).map((gate) => ({
    id: `circle:${id}:${gate}`,
    key: `EH.Sorcery.Gate.${gate}`,
    terms,
  }));
}

export const circleViolations = (caster: Caster, items: GameItem[]): Violation[] =>
  items.flatMap((item) =>
    has(item, Spell) && !item.system.isUnlearnt ? spellViolations(caster, items, item.system) : [],
  );

/** In words, for a character as they stand. */
export const gatesText = (actor: Exalt, spell: Spell): string[] =>
  spellViolations(actor.system, actor.items.contents as GameItem[], spell).map(({ key, terms }) =>
    say(key, terms),
  );
