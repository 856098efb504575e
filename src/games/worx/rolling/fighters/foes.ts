/** Demons and mobs as fighters. */
import { ATTRIBUTES } from "../../../../common/demons/rules/demon.ts";
import {
  feedingPool,
  figureOf,
  modesOf,
  poolsOf,
  weaponsOf,
  type Pool,
} from "../../../../common/demons/rules/values.ts";
import { ratingsOf, yardsOf } from "../../../../common/demons/standing.ts";
import { say } from "../../../../documents/language.ts";
import { iconPath } from "../../../../documents/system-id.ts";
import type { DemonActor, Mob } from "../../models/actors.ts";
import { healthOfActor } from "../../models/body.ts";
import { demonWeapon } from "../../rules/combat/demon.ts";
import { mobDice } from "../../rules/combat/mobs.ts";
import { missileBandOf } from "../../rules/combat/range.ts";
import { PLAY } from "../../rules/constants.ts";
import { withTopic } from "../../words.ts";
import { loneManeuver, resisting, type Action, type Fighter, type Part } from "./fighter.ts";

const NO_POWERS = { techniques: [], extraStuntDice: 0 };

const partOf = ({ attribute, style, dice }: Pool): Part => ({
  label: style?.name || say(`EH.Pool.Field.${attribute}`),
  dice,
});

function demonActions(actor: DemonActor): Action[] {
  const demon = ratingsOf(actor);
  const attacks = weaponsOf(demon).flatMap((arm, armAt) =>
    modesOf(arm).map((mode, modeAt): Action => {
      const name = arm.name || say("EH.Worx.Combat.Unarmed");
      return {
        id: `attack:${armAt}-${modeAt}`,
        label: withTopic(name, mode.label),
        img: iconPath("claw-slashes", "brass"),
        parts: [partOf(feedingPool(demon, "accuracy"))],
        role: "attack",
        weapon: demonWeapon(figureOf(demon, "damage", mode.damage).value, mode.kind !== "bashing"),
        range: yardsOf(arm) ? missileBandOf(yardsOf(arm)) : undefined,
        isHeld: true,
      };
    }),
  );
  const pools = ATTRIBUTES.flatMap((attribute) => poolsOf(demon, attribute)).map((pool): Action => {
    const part = partOf(pool);
    return {
      id: `pool:${pool.style?.id ?? pool.attribute}`,
      label: part.label,
      parts: [part],
      stat: pool.attribute,
    };
  });
  const body = partOf({ attribute: "physical", dice: demon.physical });
  return [
    ...attacks,
    {
      id: "defend:self",
      label: say("EH.Worx.Combat.Defend"),
      parts: [partOf(feedingPool(demon, "dv"))],
      role: "defence",
    },
    ...(["draw", "escape", "stand"] as const).map((key) => loneManeuver(key, { parts: [body] })),
    ...pools,
    { id: "task:rest", label: say("EH.Worx.Task.rest"), parts: [body], task: "rest" },
    ...resisting({ parts: [partOf(feedingPool(demon, "mdv"))] }),
  ];
}

export const demonFighter = (actor: DemonActor): Fighter => ({
  ...NO_POWERS,
  actor,
  essence: actor.system.enlightenment,
  lotus: PLAY.demonLotus,
  woundPenalty: healthOfActor(actor).penalty,
  actions: () => demonActions(actor),
});

function mobActions({ img, system }: Mob): Action[] {
  const parts = [{ label: say("EH.Worx.Mob.Members"), dice: mobDice(system.members.value) }];
  const label = system.arms || say("EH.Worx.Mob.Attack");
  return [
    { id: "attack:mob", label, img, parts, role: "attack", weapon: system.damage },
    { id: "pool:mob", label: say("EH.Worx.Mob.Act"), img, parts },
  ];
}

export const mobFighter = (actor: Mob): Fighter => ({
  ...NO_POWERS,
  actor,
  essence: 0,
  mobCap: PLAY.mostMobDice,
  lotus: 0,
  woundPenalty: 0,
  actions: () => mobActions(actor),
});
