/** A character's tray. */
import { actorsAround, relationOf } from "../../../common/gear/auras.ts";
import type { PoolBonus, RollKind } from "../../../common/pools/rules/effects.ts";
import { burdensFrom } from "../../../common/second-combat/afflictions.ts";
import { battleOf, openFlurry } from "../../../common/second-combat/battle.ts";
import { bonusChips, poolChips } from "../../../common/second-combat/chips.ts";
import { plightBurdens } from "../../../common/second-combat/plights.ts";
import { rangeChips } from "../../../common/second-combat/range.ts";
import { factLine, listed, say } from "../../../documents/language.ts";
import { nameOf } from "../../../documents/lookup.ts";
import { has, type GameActor } from "../../../documents/models.ts";
import type { Chip, ChipDetails, RollSort, Tray } from "../../../rolls/roller.ts";
import { effectLine } from "../models/effect-words.ts";
import { SecondExalt, type Exalt } from "../models/exalt.ts";
import { combosOf, spellsOf } from "../models/items.ts";
import { followsAnyRoll, followsRoll, isAttackersStep } from "../rules/charm-deeds.ts";
import { ATTACK_EFFECTS, EXCELLENCIES, INFLUENCE_EFFECTS, ROLL_EFFECTS } from "../rules/charm-effects.ts";
import { mostSteps } from "../rules/charms.ts";
import { APPEALS } from "../rules/rolls.ts";
import { weakeningPrice } from "../rules/sorcery.ts";
import { ATTRIBUTES } from "../rules/traits.ts";
import { costText, ownTraitName, priceText, traitOptions } from "../words.ts";
import { charmFault, patternOf, priceFor, type Occasion } from "./charm-costs.ts";
import { hasAny, serves, usablesOf, type RollTraits, type UsableCharm } from "./charms.ts";
import { innateChips } from "./innate.ts";
import { stepsWithinCap, stepsWithinMeans } from "./steps.ts";
import { persuasiveAttribute } from "./tasks.ts";
import { abilityKey, readyWeapons, type ReadyWeapon } from "./weapons.ts";

const MOST_STEPS = 20;

const ROLLED = [...ROLL_EFFECTS, ...ATTACK_EFFECTS, ...INFLUENCE_EFFECTS];

export const bearsOnRolls = (charm: UsableCharm): boolean =>
  hasAny(charm, ROLLED) || Boolean(charm.deeds?.some(({ when }) => followsAnyRoll(when)));

const stepOf = ({ item }: UsableCharm) => item?.system.step ?? 0;

/** It means something only as part of a roll, so using it arms its chip. */
export const needsRoll = (charm: UsableCharm): boolean =>
  bearsOnRolls(charm) ||
  charm.type === "supplemental" ||
  charm.type === "extraAction" ||
  Boolean(charm.isPlain && isAttackersStep(stepOf(charm)));

/**
 * All First Excellencies share one chip, as do all Seconds. One that serves any trait, as an Infernal's does, has its
 * own, since its user must say which theme fits. The Third is offered on the card.
 */
export function chipIdOf(charm: UsableCharm): string | undefined {
  if (charm.excellency && !charm.isStepped) return undefined;
  if (charm.excellency) return charm.item?.system.serves === "any" ? `charm-${charm.id}` : charm.excellency;
  const joinsRolls = needsRoll(charm) || (charm.isPlain && !stepOf(charm));
  return joinsRolls && !charm.isStanding && !charm.sustains ? `charm-${charm.id}` : undefined;
}

export const isFlurryCharm = ({ type, amounts }: UsableCharm): boolean =>
  type === "extraAction" || Boolean(amounts.attacks);

const words = (id: string) => ({
  id,
  label: say(`EH.Second.Play.Chip.${id}`),
  does: say(`EH.Second.Play.ChipDoes.${id}`),
  hint: say(`EH.Second.Play.ChipHint.${id}`),
});

export const workingsOf = ({ effects = [], amounts, isPlain }: UsableCharm): string =>
  isPlain
    ? say("EH.Second.Effects.Plain")
    : effects.map((effect) => effectLine(effect)).join("; ") ||
      effectLine({ kind: "certain", amount: amounts.certain ?? 0 });

type Place = Pick<Occasion, "flurry" | "place">;

/** The traits of each attack and each social attack that the character can make. */
const meansOf = (actor: Exalt, weapons: ReadyWeapon[]): Record<"attack" | "influence", RollTraits[]> => ({
  attack: weapons.map((weapon) => ({ attribute: "dexterity", ability: weapon.ability, weapon })),
  influence: Object.keys(APPEALS).map((appeal) => ({
    attribute: persuasiveAttribute(actor),
    ability: abilityKey(actor, appeal),
  })),
});

/** A Charm that hurts or sways is for such rolls alone. Any other is for all that use its trait. */
function sortsServedBy(actor: Exalt, charm: UsableCharm, means: ReturnType<typeof meansOf>): RollSort[] {
  const [hurts, sways] = [hasAny(charm, ATTACK_EFFECTS), hasAny(charm, INFLUENCE_EFFECTS)];
  const isGeneral = hasAny(charm, [...ROLL_EFFECTS, ...EXCELLENCIES]) && !hurts && !sways;
  const bears = (sort: RollKind) => isGeneral || charm.deeds?.some(({ when }) => followsRoll(when, sort));
  const isFor = (traits: RollTraits) => serves(actor, charm, traits);
  return [
    bears("check") && ("check" as const),
    (hurts || bears("attack")) && means.attack.some(isFor) && ("attack" as const),
    (sways || bears("influence")) && means.influence.some(isFor) && ("influence" as const),
  ].flatMap((sort) => sort || []);
}

function mostOf(actor: Exalt, charm: UsableCharm, at: Place, tray: Tray): number {
  const most = Math.min(
    charm.excellency ? MOST_STEPS : mostSteps(charm.cost),
    stepsWithinCap(actor, charm, tray),
  );
  return stepsWithinMeans(actor, tray, most, (steps) => priceFor(actor, { charm, steps }, at).motes);
}

function excellencyDetails(
  actor: Exalt,
  id: string,
  charms: UsableCharm[],
  at: Place,
  tray: Tray,
): ChipDetails {
  const traits = [...new Set(charms.map(({ trait }) => ownTraitName(actor.system, trait)))].filter(Boolean);
  const isHalved = id === "firstExcellency" && actor.system.kind === "terrestrial";
  return {
    cost: priceText({ motes: id === "firstExcellency" ? 1 : 2, willpower: 0 }),
    does: factLine(
      say(`EH.Second.Play.ChipDoes.${isHalved ? "halvedExcellency" : id}`),
      listed(traits, "unit"),
    ),
    most: Math.max(...charms.map((charm) => mostOf(actor, charm, at, tray))),
  };
}

function charmDetails(actor: Exalt, charm: UsableCharm, steps: number, at: Place, tray: Tray): ChipDetails {
  const does = factLine(workingsOf(charm), ownTraitName(actor.system, charm.trait));
  if (charm.isStepped)
    return {
      does,
      cost: costText({ per: "", xp: 0, text: "", ...charm.cost }),
      most: mostOf(actor, charm, at, tray),
    };
  const price = priceFor(actor, { charm, steps: steps || 1 }, at);
  return { does, cost: priceText(price, charm.cost.health, charm.cost.healthKind) };
}

/** In a flurry each chip starts as it was at the last attack, so that one click repeats that attack. */
function charmChips(actor: Exalt, weapons: ReadyWeapon[]): Chip[] {
  const open = openFlurry(actor);
  const at = { flurry: open?.action ?? "", place: (open?.made ?? 0) + 1 };
  const means = meansOf(actor, weapons);
  const offered = usablesOf(actor)
    .filter((charm) => !(open && isFlurryCharm(charm)) && !charmFault(actor, charm))
    .sort((a, b) => Number(!a.excellency) - Number(!b.excellency));
  return [...Map.groupBy(offered, chipIdOf)].flatMap(([id, charms]): Chip[] => {
    const charm = charms.find((each) => patternOf(actor, each, at)) ?? charms[0];
    if (!id || !charm) return [];
    const steps = patternOf(actor, charm, at) ?? 0;
    if (id === charm.excellency) {
      const explain = (tray: Tray) => excellencyDetails(actor, id, charms, at, tray);
      const termKey = "EH.Term.second.excellency";
      return [{ ...words(id), termKey, explain, value: steps, min: 0, max: MOST_STEPS, fills: true }];
    }
    const chip = {
      id,
      label: charm.name,
      explain: (tray: Tray) => charmDetails(actor, charm, steps, at, tray),
      group: "charms" as const,
      serves: sortsServedBy(actor, charm, means),
      folded: !steps && !charm.excellency && !bearsOnRolls(charm),
    };
    return [
      charm.isStepped
        ? {
            ...chip,
            value: steps,
            min: 0,
            max: charm.excellency ? MOST_STEPS : mostSteps(charm.cost),
            fills: Boolean(charm.excellency),
          }
        : { ...chip, value: steps > 0 },
    ];
  });
}

/** The attacks that allies have coordinated against these targets. Each lasts until its leader next acts. */
function plansAgainst(actor: Exalt, targets: GameActor[]) {
  return (targets.length ? actorsAround(actor) : []).flatMap((leader): [string, PoolBonus][] => {
    if (!has(leader, SecondExalt) || !leader.system.coordination.amount) return [];
    const { target, action, amount } = leader.system.coordination;
    const holds = action ? action === leader.system.stance.action && battleOf(leader) : !battleOf(leader);
    const applies = relationOf(actor, leader) === "allies" && targets.some(({ uuid }) => uuid === target);
    if (!holds || !applies) return [];
    const label = say("EH.Second.Play.CoordinatedBy", { name: nameOf(leader) });
    return [[`plan-${(leader.token ?? leader).id}`, { label, effect: { targetDv: -amount } }]];
  });
}

/** The bonuses and penalties that start armed, by the id of their chip. */
export const conditionsOf = (actor: Exalt, targets: GameActor[]): Map<string, PoolBonus> =>
  new Map([
    ...burdensFrom(actor.system.condition.penalty, actor.system.afflictions),
    ...plightBurdens(actor),
    ...plansAgainst(actor, targets),
  ]);

function weakeningChips(actor: Exalt): Chip[] {
  if (!spellsOf(actor).some(({ system }) => system.banishes)) return [];
  const motes = weakeningPrice(1);
  return [
    {
      id: "weakening",
      label: say("EH.Sorcery.Weakening"),
      does: say("EH.Sorcery.WeakeningDoes"),
      cost: priceText({ motes, willpower: 0 }),
      hint: say("EH.Sorcery.WeakeningHint"),
      explain: (tray) => ({ most: stepsWithinMeans(actor, tray, MOST_STEPS, (steps) => steps * motes) }),
      group: "other",
      folded: true,
      value: 0,
      min: 0,
      max: MOST_STEPS,
    },
  ];
}

export function chipsOf(actor: Exalt, targets: GameActor[]): Chip[] {
  const combos = combosOf(actor).map(({ id, name }) => ({ id, label: name }));
  const choice = (id: string, options: { id: string; label: string }[], none: string): Chip => ({
    ...words(id),
    value: "",
    folded: true,
    options: [{ id: "", label: say(none) }, ...options],
  });
  const rare = (id: string, group?: Chip["group"]): Chip => ({
    ...words(id),
    value: false,
    folded: true,
    group,
  });
  const weapons = readyWeapons(actor);
  const oneWillpower = priceText({ motes: 0, willpower: 1 });
  return poolChips(actor, [
    ...bonusChips(conditionsOf(actor, targets), true),
    ...rangeChips(
      actor,
      targets,
      weapons.map(({ line }) => line.range ?? 0),
    ),
    { ...words("will"), cost: oneWillpower, value: false },
    ...innateChips(actor),
    ...charmChips(actor, weapons),
    ...(combos.length
      ? [{ ...choice("combo", combos, "EH.Holdings.None"), cost: oneWillpower, group: "charms" as const }]
      : []),
    choice("attribute", traitOptions(ATTRIBUTES), "EH.Second.Play.Usual"),
    { ...words("helpers"), value: 0, min: 0, max: MOST_STEPS, folded: true },
    ...weakeningChips(actor),
    rare("circle"),
    rare("stuntWillpower"),
    rare("action", "timing"),
    ...(weapons.some(({ charging }) => charging) ? [rare("charge", "attack")] : []),
    ...(actor.system.kind === "lunar" ? [rare("fury", "charms")] : []),
    rare("unlimited", "charms"),
  ]);
}
