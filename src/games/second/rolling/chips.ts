/** A character's tray. */
import { actorsAround, relationOf } from "../../../common/gear/auras.ts";
import { factLine } from "../../../common/holder/amounts.ts";
import type { PoolBonus } from "../../../common/pools/rules/effects.ts";
import { burdensFrom } from "../../../common/second-combat/afflictions.ts";
import { battleOf, openFlurry } from "../../../common/second-combat/battle.ts";
import { bonusChips, poolChips } from "../../../common/second-combat/chips.ts";
import { plightBurdens } from "../../../common/second-combat/plights.ts";
import { rangeChips } from "../../../common/second-combat/range.ts";
import { say } from "../../../documents/language.ts";
import { nameOf } from "../../../documents/lookup.ts";
import { has, type GameActor } from "../../../documents/models.ts";
import type { Chip } from "../../../rolls/roller.ts";
import { effectLine } from "../models/effect-words.ts";
import { SecondExalt, type Exalt } from "../models/exalt.ts";
import { combosOf, spellsOf } from "../models/items.ts";
import { followsAnyRoll, isAttackersStep } from "../rules/charm-deeds.ts";
import { ATTACK_EFFECTS, INFLUENCE_EFFECTS, ROLL_EFFECTS } from "../rules/charm-effects.ts";
import { mostSteps } from "../rules/charms.ts";
import { ATTRIBUTES } from "../rules/traits.ts";
import { costText, ownTraitName, priceText, traitOptions } from "../words.ts";
import { charmFault, patternOf, priceFor } from "./charm-costs.ts";
import { hasAny, usablesOf, type UsableCharm } from "./charms.ts";
import { innateChips } from "./innate.ts";
import { readyWeapons } from "./weapons.ts";

const MOST_STEPS = 20;
/** Any more Charms than this wait behind "More". */
const SHOWN_CHARMS = 4;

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

/** All First Excellencies share one chip, as do all Seconds. The Third is offered on the card. */
export function chipIdOf(charm: UsableCharm): string | undefined {
  if (charm.excellency) return charm.isStepped ? charm.excellency : undefined;
  const joinsRolls = needsRoll(charm) || (charm.isPlain && !stepOf(charm));
  return joinsRolls && !charm.isStanding && !charm.sustains ? `charm-${charm.id}` : undefined;
}

const isFlurryCharm = ({ type, amounts }: UsableCharm): boolean =>
  type === "extraAction" || Boolean(amounts.attacks);

const words = (id: string) => ({
  id,
  label: say(`EH.Second.Play.Chip.${id}`),
  hint: say(`EH.Second.Play.ChipHint.${id}`),
});

const workingsOf = ({ effects = [], amounts, isPlain }: UsableCharm): string =>
  isPlain
    ? say("EH.Second.Effects.Plain")
    : effects.map((effect) => effectLine(effect)).join("; ") ||
      effectLine({ kind: "certain", amount: amounts.certain ?? 0 });

/** In a flurry each chip starts as it was at the last attack, so that one click repeats that attack. */
function charmChips(actor: Exalt): Chip[] {
  const open = openFlurry(actor);
  const at = { flurry: open?.action ?? "", place: (open?.made ?? 0) + 1 };
  const offered = usablesOf(actor)
    .filter((charm) => !(open && isFlurryCharm(charm)) && !charmFault(actor, charm))
    .sort((a, b) => Number(!a.excellency) - Number(!b.excellency));
  let shown = 0;
  return [...Map.groupBy(offered, chipIdOf)].flatMap(([id, charms]): Chip[] => {
    const charm = charms.find((each) => patternOf(actor, each, at)) ?? charms[0];
    if (!id || !charm) return [];
    const steps = patternOf(actor, charm, at) ?? 0;
    if (charm.excellency)
      return [
        { ...words(id), value: steps, min: 0, max: MOST_STEPS, fills: true, maxLabel: say("EH.Tray.Most") },
      ];
    const price = priceText(
      priceFor(actor, { charm, steps: steps || 1 }, at),
      charm.cost.health,
      charm.cost.healthKind,
    );
    const chip = {
      id,
      label: charm.name,
      hint: factLine(workingsOf(charm), ownTraitName(actor.system, charm.trait)),
      folded: !steps && (!bearsOnRolls(charm) || ++shown > SHOWN_CHARMS),
    };
    return [
      charm.isStepped
        ? {
            ...chip,
            label: `${charm.name} (${costText({ per: "", xp: 0, text: "", ...charm.cost })})`,
            value: steps,
            min: 0,
            max: mostSteps(charm.cost),
          }
        : { ...chip, badge: price, value: steps > 0 },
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

export function chipsOf(actor: Exalt, targets: GameActor[]): Chip[] {
  const combos = combosOf(actor).map(({ id, name }) => ({ id, label: name }));
  const choice = (id: string, options: { id: string; label: string }[], none: string): Chip => ({
    ...words(id),
    value: "",
    folded: true,
    options: [{ id: "", label: say(none) }, ...options],
  });
  const switches = [
    "stuntWillpower",
    "circle",
    "action",
    ...(readyWeapons(actor).some(({ charging }) => charging) ? ["charge"] : []),
    ...(actor.system.kind === "lunar" ? ["fury"] : []),
    "unlimited",
  ];
  return poolChips(actor, [
    ...bonusChips(conditionsOf(actor, targets), true),
    ...rangeChips(
      actor,
      targets,
      readyWeapons(actor).map(({ line }) => line.range ?? 0),
    ),
    { ...words("will"), value: false },
    ...innateChips(actor),
    ...charmChips(actor),
    ...(combos.length ? [choice("combo", combos, "EH.Holdings.None")] : []),
    choice("attribute", traitOptions(ATTRIBUTES), "EH.Second.Play.Usual"),
    { ...words("helpers"), value: 0, min: 0, max: MOST_STEPS, folded: true },
    ...(spellsOf(actor).some(({ system }) => system.banishes)
      ? [
          {
            id: "weakening",
            label: say("EH.Sorcery.Weakening"),
            hint: say("EH.Sorcery.WeakeningHint"),
            value: 0,
            min: 0,
            max: MOST_STEPS,
            folded: true,
          },
        ]
      : []),
    ...switches.map((id) => ({ ...words(id), value: false, folded: true })),
  ]);
}
