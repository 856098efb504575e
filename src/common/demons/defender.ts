import { afflictionKey } from "../second-combat/afflictions.ts";
import type { Defender } from "../second-combat/defenders.ts";
import { bearingOn, totalOf } from "../pools/rules/effects.ts";
import { diceOf } from "../pools/rules/outcomes.ts";
import { afflict, endScene, wound } from "./changes.ts";
import { showsFace, writtenOf, WRITTEN, type DemonActor } from "./models/demon.ts";
import { feedingPool, half } from "./rules/values.ts";
import { armId, burdensOf, defencesOf, ratingsOf, type Arm } from "./standing.ts";

export default {
  guard(demon, _kind, dvPenalty, assault) {
    const { dv, soak, hardness } = defencesOf(demon, undefined, dvPenalty, assault?.attacker);
    const naturalSoak = Math.min(soak.value, half(demon.system.physical));
    return { dv: dv.value, naturalSoak, armourSoak: soak.value - naturalSoak, hardness };
  },
  mdv: (demon) => defencesOf(demon).mdv.value,
  urge: (demon) => demon.system.urge,
  pool: (demon, field) =>
    diceOf(demon.system[field], totalOf(bearingOn([...burdensOf(demon).values()], "check", field))),
  isImmune: (demon, name) => writtenOf(demon.system).conditions[afflictionKey(name)]?.isImmunity ?? false,
  // Physical stands for an Attribute and an Ability together, so half of it stands for an Attribute.
  physique({ system }) {
    const attribute = Math.ceil(system.physical / 2);
    const strength = half(feedingPool(system, "damage").dice);
    return {
      strength,
      dexterity: attribute,
      stamina: attribute,
      poise: system.physical,
      isMortal: system.nature === "mortal",
    };
  },
  effort: ({ system }, effort) =>
    effort === "toughness" ? system.physical : feedingPool(system, "accuracy").dice,
  burdens: (demon) => [...burdensOf(demon).values()],
  parry: (demon, dvPenalty, { attacker }) => defencesOf(demon, undefined, dvPenalty, attacker).dv.value,
  wielded(demon) {
    const arms: Arm[] = ratingsOf(demon).arms;
    const arm = arms.find(({ name, tags }) => name && !tags?.natural && !tags?.shield && !tags?.siege);
    return arm && { id: armId(arm), name: arm.name };
  },
  endScene: (demon) =>
    showsFace(demon, WRITTEN) && Object.keys(writtenOf(demon.system).conditions).length
      ? [endScene.on(demon.uuid)]
      : [],
  wound: wound.on,
  afflict: afflict.on,
} satisfies Defender<DemonActor>;
