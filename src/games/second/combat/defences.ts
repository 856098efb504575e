/** A character's DVs, MDVs and soak as they stand on one tick, each with its working. */
import { standingBonuses } from "../../../common/holdings/standing-bonuses.ts";
import { dvPenaltyOf } from "../../../common/second-combat/battle.ts";
import type { Assault } from "../../../common/second-combat/defenders.ts";
import { guardFacts } from "../../../common/second-combat/occasions.ts";
import { isIn } from "../../../common/second-combat/plights.ts";
import type { DamageKind } from "../../../common/second-combat/rules/damage.ts";
import { stylesOf } from "../../../common/styles/models/held.ts";
import { say, signed } from "../../../documents/language.ts";
import type { Exalt } from "../models/exalt.ts";
import { feltWounds, ratingOf, standingCharms, type RollTraits } from "../rolling/charms.ts";
import { innateGuards, stoneSoak } from "../rolling/innate.ts";
import { armourInShape } from "../rolling/shaped-gear.ts";
import { persuasiveAttribute } from "../rolling/tasks.ts";
import { abilityKey, readyWeapons } from "../rolling/weapons.ts";
import type { CharmEffectKind } from "../rules/charm-effects.ts";
import { dodgingEssence, halved, naturalSoak } from "../rules/defences.ts";
import { diceCap, dvCap } from "../rules/dice-cap.ts";
import { sum } from "../rules/motes.ts";
import { APPEALS } from "../rules/rolls.ts";
import { traitName } from "../words.ts";

type Term = { name: string; value: number };
const total = (terms: Term[]) => sum(terms.map(({ value }) => value));
const inWords = (terms: Term[]) =>
  terms.flatMap(({ name, value }) => (value ? `${name} ${signed(value)}` : []));

export interface Defence extends RollTraits {
  readonly id: string;
  readonly label: string;
  /** The kind of Charm effect that raises it. */
  readonly raisedBy: "dodge" | "parry" | "mdv";
  readonly value: number;
  /** The dice and the points that Charms may still add. */
  readonly cap: number;
  readonly room: number;
  readonly why: string[];
}

export const bestOf = <Rated extends { value: number }>(stands: readonly Rated[]): Rated =>
  stands.reduce((best, stand) => (stand.value > best.value ? stand : best));

function sourcesOf(actor: Exalt, { attacker }: Assault = {}) {
  const bonuses = standingBonuses(actor, guardFacts(actor, attacker));
  const standing = standingCharms(actor);
  const worn = armourInShape(actor);
  return {
    held: (kind: string): Term[] => bonuses.filter((bonus) => bonus.kind === kind),
    charms: (kind: CharmEffectKind) =>
      standing.map(({ name, amounts }) => ({ name, value: amounts[kind] ?? 0 })),
    armour: (figure: "lethal" | "bashing" | "hardness" | "mobility" | "deflection") =>
      worn ? [{ name: worn.name, value: worn.line[figure] }] : [],
    adjustment: (key: keyof Exalt["system"]["defenceShifts"]) => ({
      name: say("EH.Second.Play.Adjustment"),
      value: actor.system.defenceShifts[key],
    }),
  };
}

export function defencesOf(actor: Exalt, dvPenalty = dvPenaltyOf(actor), assault: Assault = {}) {
  const { system } = actor;
  const { held, charms, armour, adjustment } = sourcesOf(actor, assault);
  const rated = (trait: string) => ({ name: traitName(trait), value: ratingOf(actor, trait) });
  const essence = (value: number) => ({ name: say("EH.Second.Sheet.Essence"), value });
  const style = stylesOf(actor).find(({ id }) => id === system.holdings.guard.style)?.system.rank ?? 0;
  const always = [...held("cover"), { name: say("EH.Pool.Tick.LastAction"), value: -dvPenalty }];
  const isClinched = isIn(actor, "clinched");
  const bodily = [...armour("deflection"), { name: say("EH.Pool.Wounds"), value: -feltWounds(actor) }];
  const innate = {
    dv: [...innateGuards(actor, "dv"), ...(assault.isRanged ? innateGuards(actor, "missileDv") : [])],
    mdv: innateGuards(actor, "mdv"),
  };

  function stand(
    id: string,
    raisedBy: Defence["raisedBy"],
    means: RollTraits,
    pool: Term[],
    after: Term[],
    roundsUp: boolean,
  ): Defence {
    const [attribute, ability] = [
      ratingOf(actor, means.attribute ?? ""),
      ratingOf(actor, means.ability ?? ""),
    ];
    const cap = diceCap({ kind: system.kind, essence: system.essence, attribute, ability, style });
    const most = dvCap(total(pool), cap);
    const raised = Math.min(most, total(charms(raisedBy)));
    const shifts = [
      ...after,
      ...always,
      ...innate[raisedBy === "mdv" ? "mdv" : "dv"],
      { name: say("EH.Second.Tab.charms"), value: raised },
      adjustment(raisedBy),
    ];
    const half = halved(total(pool), roundsUp);
    const isHelpless = (system.isDown || isClinched) && raisedBy !== "mdv";
    const working = say(roundsUp ? "EH.Second.Play.HalfUp" : "EH.Second.Play.HalfDown", {
      terms: inWords(pool).join(", "),
      half,
    });
    return {
      id,
      raisedBy,
      ...means,
      cap,
      room: most - raised,
      label: say(`EH.Second.Play.Stand.${id}`),
      value: isHelpless ? 0 : Math.max(0, half + total(shifts)),
      why: isHelpless
        ? [say(system.isDown ? "EH.Second.Play.Helpless" : "EH.Fight.HeldDv")]
        : [working, ...inWords(shifts)],
    };
  }

  const weapons = readyWeapons(actor);
  const dodging = { attribute: "dexterity", ability: abilityKey(actor, "dodge") };
  const dodgePool = [
    rated("dexterity"),
    rated(dodging.ability),
    essence(dodgingEssence(system.essence)),
    ...held("defence"),
  ];
  const dodge = stand(
    "dodge",
    "dodge",
    dodging,
    dodgePool,
    [...armour("mobility"), ...weapons.map(({ name, bulk = 0 }) => ({ name, value: -bulk })), ...bodily],
    system.isExalt,
  );
  const parries = weapons
    .filter(({ ranged }) => !ranged)
    .map((weapon) => {
      const pool = [
        rated("dexterity"),
        rated(weapon.ability),
        { name: weapon.name, value: weapon.line.defence },
        ...held("defence"),
      ];
      return stand(
        "parry",
        "parry",
        { attribute: "dexterity", ability: weapon.ability, weapon },
        pool,
        bodily,
        system.isExalt,
      );
    });

  const ignoring = { attribute: "wits", ability: abilityKey(actor, "integrity") };
  const will = { name: say("EH.Second.Sheet.Willpower"), value: system.willpower.rating };
  const ignorePool = [will, rated(ignoring.ability), essence(system.essence), ...held("mdv")];
  const attribute = persuasiveAttribute(actor);
  const retorts = Object.keys(APPEALS).map((name) => {
    const ability = abilityKey(actor, name);
    return stand(
      "retort",
      "mdv",
      { attribute, ability },
      [rated(attribute), rated(ability), ...held("mdv")],
      [],
      true,
    );
  });
  return {
    physical: [dodge, ...parries],
    mental: [stand("ignore", "mdv", ignoring, ignorePool, [], false), ...retorts],
  };
}

export function protectionOf(actor: Exalt, kind: DamageKind) {
  const { held, charms, armour, adjustment } = sourcesOf(actor);
  const body = { name: traitName("stamina"), value: naturalSoak(actor.system.attribute("stamina"), kind) };
  const natural = [body, ...(kind === "aggravated" ? [] : charms("soak")), adjustment("soak")];
  if (kind !== "aggravated")
    natural.push(...innateGuards(actor, "soak"), ...(kind === "lethal" ? stoneSoak(actor) : []));
  const worn = [...armour(kind === "bashing" ? "bashing" : "lethal"), ...held("soak")];
  // Hardness does not add up: the highest source counts.
  const hardest = bestOf([{ name: "", value: 0 }, ...armour("hardness"), ...charms("hardness")]);
  const hardness = [hardest, ...held("hardness"), adjustment("hardness")];
  return {
    figures: {
      naturalSoak: Math.max(0, total(natural)),
      armourSoak: Math.max(0, total(worn)),
      hardness: Math.max(0, total(hardness)),
    },
    soakWhy: inWords([...natural, ...worn]),
    hardnessWhy: inWords(hardness),
  };
}
