/** How a demon rolls as written. Its actions are "pool:…", "influence:…", "attack:0:0", "trial:0:0" and "joinBattle". */
import { say } from "../../documents/language.ts";
import { noticePlan } from "../../rolls/notice.ts";
import type { Roller, Tray } from "../../rolls/roller.ts";
import { joining, requireUnjoined } from "../second-combat/changes.ts";
import { bonusChips, poolChips } from "../second-combat/chips.ts";
import { deedPlan, listedDeeds } from "../second-combat/deeds.ts";
import { venomOf } from "../second-combat/handling.ts";
import { poolPlan, trialPlan, type PoolAction } from "../second-combat/plans.ts";
import { rangeChips } from "../second-combat/range.ts";
import { timedAppeal, timedAttack, slotOf } from "../second-combat/slots.ts";
import { manoeuvreOf } from "./manoeuvres.ts";
import type { DemonActor } from "./models/demon.ts";
import { ATTRIBUTES } from "./rules/demon.ts";
import { figureOf, modesOf, poolsOf, weaponsOf, type Pool } from "./rules/values.ts";
import { charmText } from "./sheets/charms.ts";
import {
  armedBonuses,
  armId,
  attackId,
  burdensOf,
  charmBonuses,
  damageOf,
  ratingsOf,
  yardsOf,
  type Arm,
} from "./standing.ts";

/** The guide gives none, so a demon has the Speed and Rate of Presence. */
const DEMON_APPEAL = { speed: 4, rate: 2 };

export const poolLabel = ({ style, attribute }: Pool): string =>
  style?.name || say(`EH.Pool.Field.${attribute}`);
export const armLabel = (arm: Arm): string => arm.name || say("EH.Demon.Unarmed");

/** Names a pool in an action: "physical" for the Attribute, "physical:0" for its first Style. */
export const poolId = ({ attribute }: Pool, index: number): string =>
  index ? `${attribute}:${index - 1}` : attribute;

/** Every roll that the demon has, by its action. */
export function actionsOf(demon: DemonActor, tray: Tray): Map<string, PoolAction> {
  const ratings = ratingsOf(demon);
  const bonuses = armedBonuses(demon, tray);
  const actions = new Map<string, PoolAction>();
  for (const field of ATTRIBUTES) {
    for (const [index, pool] of poolsOf(ratings, field).entries()) {
      const label = poolLabel(pool);
      const shared = { field, label, dice: pool.dice, bonuses };
      actions.set(`pool:${poolId(pool, index)}`, { ...shared, kind: "check", title: label });
      if (field !== "social") continue;
      const title = say("EH.Pool.InfluenceWith", { name: label });
      const step = slotOf(demon, tray, timedAppeal("influence", title, DEMON_APPEAL));
      actions.set(`influence:${poolId(pool, index)}`, { ...shared, kind: "influence", title, step });
    }
  }
  for (const arm of weaponsOf(ratings) as Arm[]) {
    for (const [place, mode] of modesOf(arm).entries()) {
      const { piercing = false, overwhelming = 0 } = arm;
      const damage = damageOf(ratings, arm, mode.damage).value;
      actions.set(attackId(arm, place), {
        kind: "attack",
        title: mode.label ? `${armLabel(arm)} (${mode.label})` : armLabel(arm),
        field: "physical",
        label: say("EH.Demon.Value.accuracy"),
        dice: figureOf(ratings, "accuracy", arm.accuracy).value,
        bonuses,
        step: slotOf(demon, tray, timedAttack(`arm${arm.number ?? 0}`, armLabel(arm), arm)),
        weaponId: arm.itemId,
        range: yardsOf(arm),
        handling: { id: armId(arm), name: armLabel(arm), tags: arm.tags },
        weapon: {
          damage,
          kind: mode.kind,
          essence: ratings.enlightenment,
          piercing,
          overwhelming,
          venom: venomOf(arm.name, arm.venom),
        },
      });
    }
  }
  return actions;
}

function joinBattlePlan(demon: DemonActor) {
  requireUnjoined(demon);
  const { value } = figureOf(demon.system, "joinBattle");
  const lines = [say("EH.Demon.JoinsBattle", { successes: value })];
  return noticePlan(demon, {
    title: say("EH.Demon.Value.joinBattle"),
    img: demon.img,
    lines,
    changes: joining(demon, value),
  });
}

export const writtenRoller: Roller<DemonActor> = {
  rolls: (demon, tray) => [
    { action: "joinBattle", label: say("EH.Demon.Value.joinBattle") },
    ...[...actionsOf(demon, tray)].map(([action, { title }]) => ({ action, label: title })),
    ...listedDeeds(demon),
  ],

  chips: (demon, targets) =>
    poolChips(demon, [
      ...bonusChips(burdensOf(demon), true),
      ...rangeChips(demon, targets, ratingsOf(demon).arms.map(yardsOf)),
      ...bonusChips(charmBonuses(demon), false),
    ]),

  plan(demon, action, tray) {
    if (action === "joinBattle") return joinBattlePlan(demon);
    const [, index, place] = /^trial:(\d+):(\d+)$/.exec(action) ?? [];
    const charm = demon.system.charms[Number(index)];
    const circumstance = charm?.cases[Number(place)];
    if (charm && circumstance)
      return trialPlan(demon, charm.name, { ...charm, ...circumstance, lines: charmText(charm) }, tray);
    if (/^(deed|poison):/.test(action)) return deedPlan(demon, action, tray);
    return poolPlan(demon, actionsOf(demon, tray).get(action) ?? manoeuvreOf(demon, action, tray), tray);
  },
};
