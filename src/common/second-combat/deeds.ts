/** A fighter's manoeuvres: which are open to them now, and the cards of those that need no pool. */
import { listed, refusal, say } from "../../documents/language.ts";
import { nameOf } from "../../documents/lookup.ts";
import { itemById, type GameActor } from "../../documents/models.ts";
import { imageOf } from "../../documents/secrecy.ts";
import type { Change } from "../../rolls/change.ts";
import { noSuchRoll } from "../../rolls/no-such-roll.ts";
import { noticePlan } from "../../rolls/notice.ts";
import { PoolRoll } from "../../rolls/roll-classes.ts";
import type { ListedRoll, Plan, Tray } from "../../rolls/roller.ts";
import { isWithin } from "../map/distance.ts";
import { battleOf, liveStance, requireStanding } from "./battle.ts";
import { defenderOf } from "./defenders.ts";
import { clinchFault } from "./handling.ts";
import { isFighter } from "./models/stance.ts";
import { styleBonusFor } from "./occasions.ts";
import { grip, load, relieve, shield } from "./plight-changes.ts";
import { captiveOf, droppedBy, isIn, poisonsOf } from "./plights.ts";
import { MANOEUVRES } from "./rules/ticks.ts";
import { slotOf, type ActionSlot } from "./slots.ts";
import { intentsOf } from "./struggles.ts";

export interface Deed extends ListedRoll {
  hint: string;
  /** It has a pool, and so odds to show. */
  isRolled?: boolean;
  /** It ends a plight, or is due. */
  isPressing?: boolean;
}

/** A demon's own arms go by their names. Neither they nor conjured weapons have an item. */
export function weaponName(actor: GameActor, id: string): string {
  const dropped = isFighter(actor) ? actor.system.plights.disarmed : undefined;
  const noted = dropped?.names[dropped.weapons.indexOf(id)];
  return itemById(actor, id)?.name ?? (noted || (id === "improvised" ? say("EH.Fight.Deed.improvised") : id));
}

const unloadedBy = (actor: GameActor): string[] =>
  isFighter(actor) ? actor.system.unloaded.filter((id) => actor.items.has(id)) : [];

export function deedsOf(actor: GameActor): Deed[] {
  const deed = (action: string, key: "rise" | "recover" | "reload" | "release", name = ""): Deed => ({
    action: `deed:${action}`,
    label: say(`EH.Fight.Deed.${key}`, { name }),
    hint: say(`EH.Fight.DeedHint.${key}`),
    isPressing: key !== "release",
  });
  const poisons = poisonsOf(actor).flatMap(({ id, name, damage, interval }): Deed[] => [
    {
      action: `poison:${id}`,
      label: say("EH.Fight.Poison.Step", { name }),
      hint: say("EH.Fight.Poison.StepHint", { interval: say(`EH.Fight.Interval.${interval}`) }),
      isPressing: true,
    },
    ...(damage > 1
      ? [
          {
            action: `poison:${id}:all`,
            label: say("EH.Fight.Poison.All", { name }),
            hint: say("EH.Fight.Poison.AllHint"),
          },
        ]
      : []),
  ]);
  const struggles = intentsOf(actor).map((intent) => ({
    action: `struggle:${intent}`,
    label: say(`EH.Fight.Intent.${intent}`),
    hint: say(`EH.Fight.IntentHint.${intent}`),
    isRolled: true,
  }));
  if (isIn(actor, "clinched")) return [...poisons, ...struggles];
  if (captiveOf(actor)) return [...poisons, ...struggles, deed("release", "release")];
  const dropped = droppedBy(actor).map((id) => weaponName(actor, id));
  const attacks = (["clinch", "improvised"] as const).map((id) => ({
    action: `attack:${id}`,
    label: say(`EH.Fight.Deed.${id}`),
    hint: say(`EH.Fight.DeedHint.${id}`),
    isRolled: true,
  }));
  return [
    ...poisons,
    ...(isIn(actor, "prone") ? [deed("rise", "rise")] : []),
    ...(dropped.length ? [deed("recover", "recover", listed(dropped))] : []),
    ...unloadedBy(actor).map((id) => deed(`reload:${id}`, "reload", weaponName(actor, id))),
    ...attacks,
    ...struggles,
  ];
}

export const listedDeeds = (actor: GameActor): ListedRoll[] =>
  deedsOf(actor).map(({ action, label }) => ({ action, label }));

async function defending(actor: GameActor, [ward, other]: GameActor[], step: ActionSlot): Promise<Change[]> {
  if (!isFighter(ward) || other || ward.uuid === actor.uuid) throw refusal("EH.Fight.Error.OneWard");
  const yards = Math.max(1, (await defenderOf(actor))?.physique(actor).dexterity ?? 0);
  if (!isWithin(yards, actor, ward))
    throw refusal("EH.Fight.Error.WardTooFar", { name: nameOf(ward), yards });
  const latest = step.changes.length ? step.flurry : liveStance(actor)?.action;
  const action = (battleOf(actor) && latest) || "";
  return [shield.on(actor.uuid, { ward: ward.uuid, action, bonus: styleBonusFor(actor, "defendOther") })];
}

function poisonPlan(actor: GameActor, id: string, isWhole: boolean): Plan | undefined {
  const poison = poisonsOf(actor).find((each) => each.id === id);
  if (!poison) return undefined;
  const { name: title, damage, harm } = poison;
  const rolls = [PoolRoll.of(isWhole ? damage : 1)];
  return { type: "pool-poison", title, img: imageOf(actor), rolls, targets: [], system: { harm } };
}

/** For "poison:<id>", "poison:<id>:all", "deed:defend", and the "deed:…" that `deedsOf` lists. */
export async function deedPlan(actor: GameActor, action: string, tray: Tray): Promise<Plan> {
  const [verb, name = "", detail = ""] = action.split(":");
  const poisoning = verb === "poison" && poisonPlan(actor, name, detail === "all");
  if (poisoning) return poisoning;
  const title =
    action === "deed:defend"
      ? say("EH.Fight.Deed.defend")
      : deedsOf(actor).find((each) => each.action === action)?.label;
  if (!title) throw noSuchRoll(actor, action);
  requireStanding(actor);
  const { uuid } = actor;
  const plan = (changes: Change[]) => noticePlan(actor, { title, img: imageOf(actor), changes });
  const captive = captiveOf(actor);
  if (name === "release" && captive)
    return plan([grip.on(uuid), relieve.on(captive.uuid, { plight: "clinched" })]);

  const fault = clinchFault(actor);
  if (fault) throw fault;
  const step = slotOf(actor, tray, MANOEUVRES.ready);
  if (name === "defend") return plan([...(await defending(actor, tray.targets, step)), ...step.changes]);
  const done =
    name === "reload"
      ? load.on(uuid, { weapon: detail, name: weaponName(actor, detail) })
      : relieve.on(uuid, { plight: name === "rise" ? "prone" : "disarmed" });
  return plan([done, ...step.changes]);
}
