/** What a spell does as it lands. `price` is what its card costs: the motes, or the shaping that they bought. */
import { daysAfter } from "../../../common/calendar/rules/days.ts";
import { circleOf } from "../../../common/demons/rules/service.ts";
import { banishments, isBanishable } from "../../../common/demons/service.ts";
import { actorsAround } from "../../../common/gear/auras.ts";
import { isWithin, yardsBetween } from "../../../common/map/distance.ts";
import { stored } from "../../../common/pools/cards/costs.ts";
import { battleOf } from "../../../common/second-combat/battle.ts";
import { poolPlan, poolPreview, trialPlan, type PoolAction } from "../../../common/second-combat/plans.ts";
import type { ActionSlot } from "../../../common/second-combat/slots.ts";
import { fromHtml } from "../../../common/text/rules/prose.ts";
import { listed, refusal, say } from "../../../documents/language.ts";
import { nameOf } from "../../../documents/lookup.ts";
import { has, itemById, type GameActor, type ItemWith } from "../../../documents/models.ts";
import type { Change } from "../../../rolls/change.ts";
import { digestOf } from "../../../documents/digest.ts";
import { noticePlan } from "../../../rolls/notice.ts";
import type { Plan, Tray } from "../../../rolls/roller.ts";
import { buySuccess } from "../changes/play.ts";
import { loseSpell, sustainSpell, wardOffSpells } from "../changes/sorcery.ts";
import { SecondExalt, type Exalt } from "../models/exalt.ts";
import { Spell } from "../models/items.ts";
import * as rules from "../rules/sorcery.ts";
import { circleName, traitName } from "../words.ts";
import { willpowerFault } from "./arming.ts";
import { BONUS_KINDS } from "./charm-bonuses.ts";
import { stuntRewards } from "./charm-costs.ts";
import { spellAmounts } from "./charms.ts";
import { conditionsOf } from "./chips.ts";
import { contestPlan } from "./contests.ts";
import { withInnate } from "./innate.ts";

type HeldSpell = ItemWith<Spell>;

const noticeOf = (spell: HeldSpell) => ({
  title: spell.name,
  img: spell.img,
  description: spell.system.description,
  describes: spell,
  lines: [circleName(spell.system)],
});

function isWardedFrom(spell: Spell, target: GameActor): boolean {
  if (!has(target, SecondExalt)) return false;
  const [ward, battle] = [target.system.spellWard, battleOf(target)];
  return battle?.id === ward.battle && battle.now < ward.until && rules.covers(ward, spell);
}

/** The targets, and whoever the map shows within the spell's radius of one, friend or foe. The caster is spared. */
function victimsOf(actor: Exalt, { system }: HeldSpell, { targets }: Tray) {
  const isNear = (other: GameActor) =>
    other !== actor && targets.some((target) => (yardsBetween(target, other) ?? Infinity) <= system.radius);
  const all = [...new Set([...targets, ...(system.radius ? actorsAround(actor).filter(isNear) : [])])];
  const warded = all.filter((victim) => isWardedFrom(system, victim));
  return {
    targets: all.filter((victim) => !warded.includes(victim)),
    spared: warded.length ? [{ label: say("EH.Sorcery.Warded"), value: listed(warded.map(nameOf)) }] : [],
  };
}

/** Our ruling: Perception + Occult, with the caster's Essence added to the damage. Charms add nothing. */
function spellAttack(
  actor: Exalt,
  { name, system }: HeldSpell,
  tray: Tray,
  costs: Change[] = [],
): PoolAction {
  const { essence } = actor.system;
  const amounts = spellAmounts(actor, system);
  const effect = Object.fromEntries(
    [...BONUS_KINDS, "dice" as const].map((kind) => [kind, amounts[kind] ?? 0]),
  );
  const conditions = [...conditionsOf(actor, tray.targets)].flatMap(([id, bonus]) =>
    tray.on(id) ? bonus : [],
  );
  const buysSuccess = tray.on("will");
  const will = { label: say("EH.Second.Sheet.Willpower"), effect: { success: Number(buysSuccess) } };
  const action: PoolAction = {
    kind: "attack",
    title: name,
    field: "mental",
    label: `${traitName("perception")} + ${traitName("occult")}`,
    dice: actor.system.attribute("perception") + actor.system.ability("occult"),
    bonuses: [{ label: name, effect }, ...conditions, will],
    costs: [...costs, ...(buysSuccess ? [buySuccess.on(actor.uuid)] : [])],
    rewards: stuntRewards(actor, tray.amount("stunt"), tray.on("stuntWillpower")),
    isRanged: !amounts.touch,
    asksAll: true,
    further: system.radius ? Infinity : 0,
    weapon: {
      damage: system.harm.amount + essence,
      kind: system.harm.kind,
      essence,
      overwhelming: 0,
      piercing: Boolean(amounts.piercing),
      isTouch: Boolean(amounts.touch),
      certain: Math.max(0, amounts.certain ?? 0),
    },
  };
  return withInnate(actor, action, { ability: "occult" }, tray);
}

/** An attacking spell's chance to hit the one target, if this user may know it. */
export const chanceToHit = async (actor: Exalt, spell: HeldSpell, tray: Tray): Promise<number | undefined> =>
  spell.system.use === "attack"
    ? (await poolPreview(actor, spellAttack(actor, spell, tray), tray)).chance
    : undefined;

async function harmPlan(actor: Exalt, spell: HeldSpell, tray: Tray, costs: Change[]): Promise<Plan> {
  const { name, img, system } = spell;
  const fault = system.use === "attack" && willpowerFault(tray);
  if (fault) throw fault;
  const { targets, spared } = victimsOf(actor, spell, tray);
  const aimed = { ...tray, targets };
  const lines = fromHtml(system.description).split("\n").filter(Boolean);
  const { amount: levels, kind } = system.harm;
  const plan =
    system.use === "attack"
      ? await poolPlan(actor, spellAttack(actor, spell, aimed, costs), aimed)
      : trialPlan(
          actor,
          name,
          { ...system.trial, lines, label: circleName(system), willpower: 0, levels, kind },
          aimed,
        );
  return {
    ...plan,
    img,
    targets: targets.map(({ uuid }) => uuid),
    modifiers: [...(plan.modifiers ?? []), ...spared],
    system: { costs: stored(costs), ...plan.system },
  };
}

function banishPlan(actor: Exalt, spell: HeldSpell, tray: Tray, costs: Change[]): Plan {
  const [target, other] = tray.targets;
  if (other || !isBanishable(target)) throw refusal("EH.Sorcery.Error.OneSpirit", { spell: spell.name });
  const { enlightenment } = target.system;
  const terms = { name: nameOf(target), spell: spell.name };
  const { worldTime } = game.time;
  if (circleOf(enlightenment) > spell.system.circle) throw refusal("EH.Sorcery.Error.TooMighty", terms);
  if (!isWithin(rules.BANISH_YARDS_PER_ESSENCE * actor.system.essence, actor, target))
    throw refusal("EH.Sorcery.Error.TooFar", terms);
  if ((actor.system.barred[digestOf(target.uuid)] ?? -Infinity) > worldTime)
    throw refusal("EH.Sorcery.Error.Barred", terms);

  if (circleOf(enlightenment) < spell.system.circle)
    return noticePlan(actor, { ...noticeOf(spell), changes: [...costs, ...banishments([target.uuid])] });
  const foe = {
    name: terms.name,
    enlightenment,
    weakening: tray.amount("weakening"),
    price: rules.weakeningPrice(1),
  };
  return contestPlan(actor, spell, foe, costs, {
    banishes: true,
    barredUntil: daysAfter(worldTime, rules.DAYS_BARRED),
  });
}

export function effectPlan(actor: Exalt, spell: HeldSpell, tray: Tray, price: Change): Plan | Promise<Plan> {
  const { id, name, system } = spell;
  const costs = [price, ...(system.lasts ? [sustainSpell.on(actor.uuid, { spell: id, name })] : [])];
  if (system.use === "attack" || system.use === "trial") return harmPlan(actor, spell, tray, costs);
  if (system.banishes) return banishPlan(actor, spell, tray, costs);
  return noticePlan(actor, { ...noticeOf(spell), changes: costs });
}

/** The spell that countermagic would break: the one being shaped, or else the latest that lasts. */
function spellToBreak(target: GameActor, counter: Spell): HeldSpell | undefined {
  if (!has(target, SecondExalt)) return undefined;
  const { shaping, sustained } = target.system;
  return [shaping.spell, ...Object.keys(sustained).toReversed()]
    .map((id) => itemById(target, id))
    .filter((item) => has(item, Spell))
    .find(({ system }) => rules.covers(counter, system));
}

/** Breaks a spell of its target's. With no target it shields the caster, or outside a battle is left to the table. */
export function counterPlan(
  actor: Exalt,
  spell: HeldSpell,
  tray: Tray,
  price: Change,
  step: ActionSlot,
): Plan {
  const [target] = tray.targets;
  const { art, circle } = spell.system;
  const paid = [price, ...step.changes];
  if (!target) {
    const battle = battleOf(actor)?.id;
    const ward = wardOffSpells.on(actor.uuid, {
      art,
      circle,
      battle,
      until: step.tick + rules.COUNTER_TIME.speed,
    });
    return noticePlan(actor, { ...noticeOf(spell), changes: battle ? [...paid, ward] : paid });
  }
  const terms = { name: nameOf(target), spell: spell.name };
  const broken = spellToBreak(target, spell.system);
  if (!broken) throw refusal("EH.Sorcery.Error.NothingToBreak", terms);
  if (!isWithin(rules.COUNTER_YARDS_PER_ESSENCE * actor.system.essence, actor, target))
    throw refusal("EH.Sorcery.Error.TooFar", terms);
  const loss = loseSpell.on(target.uuid, { spell: broken.id, name: broken.name }, { timing: "click" });
  return noticePlan(actor, { ...noticeOf(spell), changes: [...paid, loss] });
}
