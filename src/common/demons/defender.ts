import { afflictionKey } from "../second-combat/afflictions.ts";
import type { Defender } from "../second-combat/defenders.ts";
import { bearingOn, totalOf } from "../pools/rules/effects.ts";
import { diceOf } from "../pools/rules/outcomes.ts";
import { afflict, endScene, wound } from "./changes.ts";
import { showsFace, writtenOf, WRITTEN, type DemonActor } from "./models/demon.ts";
import { half } from "./rules/values.ts";
import { burdensOf, defencesOf } from "./standing.ts";

export default {
  guard(demon, _kind, dvPenalty) {
    const { dv, soak, hardness } = defencesOf(demon, undefined, dvPenalty);
    const naturalSoak = Math.min(soak.value, half(demon.system.physical));
    return { dv: dv.value, naturalSoak, armourSoak: soak.value - naturalSoak, hardness };
  },
  mdv: (demon) => defencesOf(demon).mdv.value,
  urge: (demon) => demon.system.urge,
  pool: (demon, field) =>
    diceOf(demon.system[field], totalOf(bearingOn([...burdensOf(demon).values()], "check", field))),
  isImmune: (demon, name) => writtenOf(demon.system).conditions[afflictionKey(name)]?.isImmunity ?? false,
  endScene: (demon) =>
    showsFace(demon, WRITTEN) && Object.keys(writtenOf(demon.system).conditions).length
      ? [endScene.on(demon.uuid)]
      : [],
  wound: wound.on,
  afflict: afflict.on,
} satisfies Defender<DemonActor>;
