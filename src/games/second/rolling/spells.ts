/** Casting: at once outside a battle, and in one by shaping the spell until its tick comes. */
import { battleOf } from "../../../common/second-combat/battle.ts";
import { slotOf } from "../../../common/second-combat/slots.ts";
import { summoningPlan } from "../../../common/summoning/calling.ts";
import type { Rite } from "../../../common/summoning/summoners.ts";
import { refusal, say } from "../../../documents/language.ts";
import { nameOf } from "../../../documents/lookup.ts";
import { has, itemById, type ItemWith } from "../../../documents/models.ts";
import { noSuchRoll } from "../../../rolls/no-such-roll.ts";
import { noticePlan } from "../../../rolls/notice.ts";
import type { Plan, Tray } from "../../../rolls/roller.ts";
import { castSpell } from "../changes/character.ts";
import { distractionOf, landSpell, shapeSpell } from "../changes/sorcery.ts";
import type { Exalt } from "../models/exalt.ts";
import { Spell } from "../models/items.ts";
import { spellDiscount } from "../rules/anima.ts";
import { COUNTER_TIME, shapingTime } from "../rules/sorcery.ts";
import { circleName, costText } from "../words.ts";
import { landingTick, shapingFault } from "./shaping.ts";
import { counterPlan, effectPlan } from "./spell-effects.ts";

/** A spell is an action of its own, never part of a flurry. */
const ALONE = { on: () => false, amount: () => 0 };

export function requireSpell(actor: Exalt, id: string): ItemWith<Spell> {
  const spell = itemById(actor, id);
  if (!has(spell, Spell) || spell.system.isUnlearnt) throw noSuchRoll(actor, `spell:${id}`);
  return spell;
}

export const riteOf = ({
  id,
  name,
  img,
  system: { summons, circle, use },
}: ItemWith<Spell>): Rite | undefined => (summons && !use ? { id, name, img, summons, circle } : undefined);

export const priceOfSpell = ({ uuid, system: caster }: Exalt, { id, system }: ItemWith<Spell>) =>
  castSpell.on(uuid, {
    id,
    price: costText(system.cost),
    discount: spellDiscount(caster, system.cost.motes),
  });

export function spellPlan(actor: Exalt, id: string, tray: Tray): Plan | Promise<Plan> {
  const spell = requireSpell(actor, id);
  const { name, img, system } = spell;
  const fault = shapingFault(actor);
  if (fault) throw fault;
  const rite = riteOf(spell);
  if (rite) return summoningPlan(actor, rite);

  const price = priceOfSpell(actor, spell);
  if (system.use === "counter")
    return counterPlan(actor, spell, tray, price, slotOf(actor, ALONE, COUNTER_TIME));
  const battle = battleOf(actor);
  if (!battle) return effectPlan(actor, spell, tray, price);

  const time = shapingTime(system.circle);
  const { tick, changes } = slotOf(actor, ALONE, time);
  const shaping = { spell: id, name, circle: system.circle, battle: battle.id, lands: tick + time.speed };
  return noticePlan(actor, {
    title: name,
    img,
    lines: [circleName(system), say("EH.Sorcery.ShapingHint")],
    changes: [price, ...changes, shapeSpell.on(actor.uuid, shaping)],
  });
}

/** Lands the spell that has been shaped. It takes no time, so the caster then acts as usual. */
export function unleashPlan(actor: Exalt, tray: Tray): Plan | Promise<Plan> {
  const { spell } = actor.system.shaping;
  const name = nameOf(actor);
  if (!spell) throw refusal("EH.Sorcery.Error.NotShaping", { name });
  if (distractionOf(actor.system)) throw refusal("EH.Sorcery.Error.Distracted", { name });
  const tick = landingTick(actor);
  if (tick !== undefined) throw refusal("EH.Sorcery.Error.TooSoon", { name, tick });
  return effectPlan(actor, requireSpell(actor, spell), tray, landSpell.on(actor.uuid, { spell }));
}
