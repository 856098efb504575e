import { bearingOn, totalOf } from "../../../common/pools/rules/effects.ts";
import { diceOf } from "../../../common/pools/rules/outcomes.ts";
import { afflictionKey } from "../../../common/second-combat/afflictions.ts";
import type { Defender } from "../../../common/second-combat/defenders.ts";
import { draftAfter } from "../../../rolls/rehearse.ts";
import { sceneEndings, storyEndings } from "../changes/character.ts";
import { afflict, resist, shakeOff, suffer } from "../changes/harm.ts";
import { soulSceneEndings } from "../changes/soul.ts";
import type { Exalt, ExaltData } from "../models/exalt.ts";
import { lastingAmount } from "../models/lasting.ts";
import { animaWard } from "../rolling/innate.ts";
import { readyWeapons } from "../rolling/weapons.ts";
import { resistancePrice } from "../rules/defences.ts";
import { poolsOf } from "../rules/motes.ts";
import { answersOf } from "./answers.ts";
import { bestOf, defencesOf, protectionOf } from "./defences.ts";
import { boostsOf, burdensOf, effortOf, physiqueOf, wieldedBy } from "./physique.ts";
import { proofsOf } from "./proofs.ts";

function endScene(actor: Exalt) {
  const { afflictions, patterns, resisted, coordination } = actor.system;
  const lingers =
    Object.keys({ ...afflictions, ...patterns }).length ||
    resisted.willpower ||
    resisted.hasStrained ||
    coordination.amount;
  return [...sceneEndings(actor), ...soulSceneEndings(actor), ...(lingers ? [shakeOff.on(actor.uuid)] : [])];
}

export default {
  guard: (actor, kind, dvPenalty, assault) => ({
    ...protectionOf(actor, kind).figures,
    dv: bestOf(defencesOf(actor, dvPenalty, assault).physical).value,
  }),
  mdv: (actor, dvPenalty) => bestOf(defencesOf(actor, dvPenalty).mental).value,
  answers: answersOf,
  resistance(actor, { willpower, isUnnatural }) {
    const { uuid, system } = actor;
    const asked = Math.max(Math.min(1, willpower), willpower - lastingAmount(actor, "steadfast"));
    const price = resistancePrice(system.resisted, asked, isUnnatural);
    return resist.on(uuid, { ...price, limit: system.hasLimit ? price.limit : 0, isUnnatural });
  },
  appearance: ({ system }) => system.attribute("appearance"),
  async motes(actor, costs) {
    const after = costs.length ? ((await draftAfter(actor, costs)).system as ExaltData) : actor.system;
    const { personal, peripheral } = poolsOf(after, actor.system.capacity);
    return Math.max(0, personal.value + peripheral.value);
  },
  counterattack: (actor) =>
    `attack:${readyWeapons(actor).find(({ ranged, tags }) => !ranged && !tags.shield)?.id}`,
  urge: () => "",
  pool: (actor, field) =>
    diceOf(effortOf(actor, field), totalOf(bearingOn(burdensOf(actor), "check", field))),
  isImmune: ({ system }, name) => system.afflictions[afflictionKey(name)]?.isImmunity ?? false,
  ward: animaWard,
  proofs: proofsOf,
  physique: physiqueOf,
  effort: effortOf,
  burdens: burdensOf,
  boosts: boostsOf,
  parry: (actor, dvPenalty, assault) =>
    Math.max(
      0,
      ...defencesOf(actor, dvPenalty, assault).physical.flatMap(({ id, value }) =>
        id === "parry" ? value : [],
      ),
    ),
  wielded: wieldedBy,
  endScene,
  endStory: storyEndings,
  wound: suffer.on,
  afflict: afflict.on,
} satisfies Defender<Exalt>;
