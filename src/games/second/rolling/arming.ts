/** One of a character's rolls under the armed tray, with its Charms and their price. */
import { bearingOn, type PoolBonus } from "../../../common/pools/rules/effects.ts";
import { CHANNEL_CHIP } from "../../../common/principles/chips.ts";
import { battleOf } from "../../../common/second-combat/battle.ts";
import { strongest, venomOf } from "../../../common/second-combat/handling.ts";
import { poolPreview, type PoolAction } from "../../../common/second-combat/plans.ts";
import { slotOf, type ActionSlot } from "../../../common/second-combat/slots.ts";
import { listed, refusal, say } from "../../../documents/language.ts";
import type { Tray } from "../../../rolls/roller.ts";
import { buySuccess } from "../changes/play.ts";
import type { Exalt } from "../models/exalt.ts";
import { fieldOf } from "../rules/traits.ts";
import { priceText } from "../words.ts";
import { charmBonuses } from "./charm-bonuses.ts";
import { charmCosts, stuntRewards, type Occasion } from "./charm-costs.ts";
import { conditionsOf } from "./chips.ts";
import { withInnate } from "./innate.ts";
import { perTray } from "./per-tray.ts";
import { periodAt } from "./periods.ts";
import { shapingFault } from "./shaping.ts";
import { taskOf, type Task } from "./tasks.ts";
import { damageOf } from "./weapons.ts";

type CharmBonuses = ReturnType<typeof charmBonuses>;

/** No Charm makes an action quicker than this. */
const LEAST_SPEED = 3;

/** An action starts a new period for the Charm limit. Outside a battle, only a flurry counts as a period. */
export function occasionOf(actor: Exalt, step: ActionSlot, tray: Tray): Occasion {
  const inBattle = periodAt(actor, step.changes.length ? Infinity : step.tick);
  const period = battleOf(actor) ? inBattle : step.size > 1 ? step.flurry : "";
  return { ...step, period, combo: tray.choice("combo"), isUnlimited: tray.on("unlimited") };
}

function detailsOf(actor: Exalt, task: Task, step: ActionSlot, magic: CharmBonuses, tray: Tray) {
  const [{ system }, { weapon, difficulty, isCounted, struggle }] = [actor, task];
  if (task.kind === "influence")
    return {
      kind: task.kind,
      appearance: system.attribute("appearance"),
      willpower: magic.amountOf("resistCost"),
    };
  if (!weapon)
    return { kind: "check", difficulty, isCounted, struggle, tallies: task.tallies?.(step) } as const;
  const strength = system.attribute("strength");
  const { line, harm, tags, charging, isMartial } = weapon;
  return {
    kind: "attack",
    asksAll: true,
    weaponId: weapon.id,
    handling: weapon,
    isRanged: weapon.ranged,
    range: magic.amountOf("farShot") > 0 ? 0 : line.range,
    isUnexpected: magic.amountOf("unexpected") > 0,
    weapon: {
      venom: strongest(magic.venom, venomOf(weapon.name, weapon.venom)),
      damage: damageOf(actor, weapon) + (tray.on("charge") ? charging : 0),
      touch: strength + (isMartial ? line.damage : 0),
      kind: magic.amountOf("aggravated") > 0 ? "aggravated" : harm,
      sunder: Math.max(0, magic.amountOf("sunder")),
      essence: system.essence,
      overwhelming: Math.max(line.overwhelming, magic.amountOf("minimum")),
      piercing: Boolean(tags.piercing) || magic.amountOf("piercing") > 0,
      isTouch: magic.amountOf("touch") > 0,
      certain: Math.max(0, magic.amountOf("certain")),
      contests: magic.uses.some(({ charm }) => charm.weapon),
    },
  } as const;
}

/** On offer only if the Charm limit would allow it beside the Charms that the roll already uses. */
function rerollOf(actor: Exalt, { third, uses, amountOf }: CharmBonuses, occasion: Occasion, paid: number) {
  if (amountOf("reroll") > 0)
    return { label: say("EH.Second.Play.Reroll", { price: say("EH.Second.Play.Free") }), costs: [] };
  if (!third) return undefined;
  const { changes, fault } = charmCosts(actor, [...uses, { charm: third, steps: 1 }], occasion);
  const own = charmCosts(actor, [{ charm: third, steps: 1 }], { ...occasion, combo: "", isUnlimited: true });
  const label = say("EH.Second.Play.Reroll", { price: priceText(own) });
  return fault || changes.length !== paid + 1 ? undefined : { label, costs: own.changes };
}

const armedConditions = perTray((actor, tray) =>
  [...conditionsOf(actor, tray.targets)].flatMap(([id, bonus]) => (tray.on(id) ? bonus : [])),
);

/** The dice that Charms give back from wounds, and from a flurry and other penalties. They are outside the cap. */
function reliefOf(actor: Exalt, task: Task, step: ActionSlot, magic: CharmBonuses, tray: Tray): PoolBonus[] {
  const [numbed, ignored] = [magic.amountOf("ignoreWounds"), magic.amountOf("ignorePenalties")];
  if (!task.attribute || (numbed <= 0 && ignored <= 0)) return [];
  const wounds = tray.on("wounds") ? actor.system.condition.penalty : 0;
  const lost = bearingOn(armedConditions(actor, tray), task.kind, fieldOf(task.attribute)).reduce(
    (sum, { effect }) => sum - Math.min(0, effect.dice ?? 0),
    step.penalty - Math.min(0, tray.amount("dice")),
  );
  const dice = Math.min(Math.max(0, numbed), wounds) + Math.max(0, Math.min(ignored, lost - wounds));
  return [{ label: say("EH.Second.Effects.Ignored"), effect: { dice } }];
}

export const willpowerFault = (tray: Tray): Error | undefined =>
  tray.on("will") && tray.choice(CHANNEL_CHIP) ? refusal("EH.Second.Play.Error.OneWillpower") : undefined;

export function armTask(actor: Exalt, name: string, tray: Tray) {
  const task = taskOf(actor, name, tray);
  const helpers = task.isLed ? 0 : tray.amount("helpers");
  const magic = charmBonuses(actor, task.kind, task, tray, helpers > 0 && tray.on("circle"));
  const timing = magic.uses.find(({ charm }) => charm.timing)?.charm.timing;
  const usual = { speed: 0, dvPenalty: 0, ...task.deed, ...timing };
  const deed = (task.deed ?? timing) && {
    ...usual,
    speed: Math.max(Math.min(usual.speed, LEAST_SPEED), usual.speed - magic.amountOf("speed")),
    dvPenalty: Math.max(0, usual.dvPenalty - magic.amountOf("poise")),
    attacks: magic.amountOf("attacks"),
  };
  const step = slotOf(actor, tray, deed);
  const occasion = occasionOf(actor, step, tray);
  const payment = charmCosts(actor, magic.uses, occasion);
  const buysSuccess = tray.on("will");

  const bonuses: PoolBonus[] = [
    ...(task.bonuses ?? []),
    // Wounds and the like do not weaken a Virtue, Willpower or Essence.
    ...(task.attribute ? armedConditions(actor, tray) : []),
    ...magic.bonuses,
    ...reliefOf(actor, task, step, magic, tray),
    { label: say("EH.Second.Play.Chip.helpers"), effect: { dice: helpers } },
    { label: say("EH.Second.Sheet.Willpower"), effect: { success: Number(buysSuccess) } },
  ];
  const { title, label, dice, attribute, virtue, cannotBotch } = task;
  const further =
    magic.amountOf("sweep") * Number(task.kind === "attack") +
    magic.amountOf("crowd") * Number(task.kind === "influence");
  const action: PoolAction = {
    title,
    label,
    dice,
    virtue,
    cannotBotch: cannotBotch || magic.amountOf("noBotch") > 0,
    bonuses,
    step,
    further,
    field: attribute && fieldOf(attribute),
    costs: [...payment.changes, ...(buysSuccess ? [buySuccess.on(actor.uuid)] : [])],
    rewards: stuntRewards(actor, tray.amount("stunt"), tray.on("stuntWillpower")),
    reroll: rerollOf(actor, magic, occasion, payment.changes.length),
    isPerfect: magic.uses.some(({ charm }) => charm.isPerfect),
    ...detailsOf(actor, task, step, magic, tray),
  };

  const channels = tray.choice(CHANNEL_CHIP) !== "";
  const idle = listed(magic.idle.map((chip) => chip.label));
  const faults = [
    task.fault,
    task.deed && shapingFault(actor),
    payment.fault,
    willpowerFault(tray),
    idle && refusal("EH.Second.Play.Error.Idle", { names: idle, title }),
  ];
  const price = { motes: payment.motes, willpower: payment.willpower + Number(buysSuccess || channels) };
  return {
    task,
    action: withInnate(actor, action, task, tray),
    price,
    doers: magic.doers,
    fault: faults.find((fault) => fault instanceof Error),
  };
}

/** What a sheet shows of a roll before it is made. */
export async function previewOf(actor: Exalt, roll: string, tray: Tray) {
  const { task, action, price } = armTask(actor, roll, tray);
  const cost = price.motes || price.willpower ? priceText(price) : "";
  return { roll, task, action, price: cost, ...(await poolPreview(actor, action, tray)) };
}
