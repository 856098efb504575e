/** The ways in which a character can meet an attack or an influence, each at its price. */
import { battleOf } from "../../../common/second-combat/battle.ts";
import type { Answer, Threat } from "../../../common/second-combat/defenders.ts";
import { clinchFault } from "../../../common/second-combat/handling.ts";
import { say, signed } from "../../../documents/language.ts";
import { raiseWard } from "../changes/play.ts";
import type { Exalt } from "../models/exalt.ts";
import { charmCosts, stuntRewards, payerState } from "../rolling/charm-costs.ts";
import { isWorthOffering, rewardsDefence } from "../rolling/charm-defences.ts";
import { hasAny, ratingOf, serves, standingCharms, usablesOf, type UsableCharm } from "../rolling/charms.ts";
import { ownDeeds } from "../rolling/deeds.ts";
import { periodAt } from "../rolling/periods.ts";
import { DEFENCE_EFFECTS, RESOLVE_EFFECTS, type CharmEffectKind } from "../rules/charm-effects.ts";
import { mostSteps } from "../rules/charms.ts";
import { priceText } from "../words.ts";
import { bestOf, defencesOf, protectionOf, type Defence } from "./defences.ts";

const MOST_STEPS = 10;

/** What a Charm, bought `steps` times, does to one defence. */
interface Option extends Pick<Answer, "rolled" | "perfection" | "isLastResort" | "counters" | "isAlert"> {
  steps: number;
  label?: string;
  stand: Defence;
  dv?: number;
  ignoresOnslaught?: boolean;
  soak?: number;
  hardness?: number;
}

const upTo = (most: number) => Array.from({ length: Math.max(0, most) }, (_, index) => index + 1);

function excellencyOptions(actor: Exalt, charm: UsableCharm, stands: Defence[]): Option[] {
  const served = stands.filter((stand) => serves(actor, charm, stand));
  const stand = served.length ? bestOf(served) : undefined;
  if (!stand?.room) return [];
  if (charm.excellency === "thirdExcellency") {
    const dv = Math.min(stand.room, Math.floor(ratingOf(actor, charm.trait) / 2));
    return dv ? [{ steps: 1, stand, dv, isLastResort: true }] : [];
  }
  if (charm.excellency === "secondExcellency")
    return upTo(stand.room).map((steps) => ({ steps, stand, dv: steps, label: signed(steps) }));
  return upTo(stand.cap).map((steps) => ({
    steps,
    stand,
    label: say("EH.Second.Play.Dice", { dice: steps }),
    rolled: { dice: steps, most: stand.room },
  }));
}

function charmOptions(charm: UsableCharm, stands: Defence[], threat: Threat): Option[] {
  const { kind, isCounter } = threat;
  const isOffered = isWorthOffering(charm, threat);
  if (!isOffered && !hasAny(charm, kind ? DEFENCE_EFFECTS : RESOLVE_EFFECTS)) return [];
  const { amounts } = charm;
  const isAlert = Boolean(amounts.alert);
  const isUnexpected = threat.isUnexpected && !isAlert;
  const counters = Boolean(kind && amounts.counter) && !isCounter;
  const avoids = hasAny(charm, kind ? ["perfectDodge", "perfectParry"] : ["perfectResolve"]);
  if (avoids)
    return isUnexpected ? [] : [{ steps: 1, stand: bestOf(stands), perfection: "avoids", counters, isAlert }];
  if (kind && amounts.perfectSoak)
    return [{ steps: 1, stand: bestOf(stands), perfection: "endures", isLastResort: true }];
  if (charm.isStanding) return [];

  const raised = isUnexpected ? [] : stands.filter(({ raisedBy }) => amounts[raisedBy]);
  const stand = bestOf(raised.length ? raised : stands);
  if (!isOffered && !raised.length && !counters && !hasAny(charm, ["soak", "hardness"])) return [];
  return upTo(charm.isStepped ? Math.min(MOST_STEPS, mostSteps(charm.cost)) : 1).map((steps) => {
    const by = (effect: CharmEffectKind) => (amounts[effect] ?? 0) * steps;
    return {
      steps,
      stand,
      counters,
      isAlert,
      dv: Math.min(stand.room, by(stand.raisedBy)),
      ignoresOnslaught: Boolean(amounts.noOnslaught),
      soak: kind === "aggravated" ? 0 : by("soak"),
      hardness: by("hardness"),
      label: charm.isStepped ? `×${steps}` : undefined,
      isLastResort: !isOffered && !raised.length && !counters,
    };
  });
}

export function answersOf(actor: Exalt, met: Threat): Answer[] {
  const standing = actor.system.isDown ? [] : standingCharms(actor);
  const isAlwaysAlert = standing.some(({ amounts }) => amounts.alert);
  // Someone in a clinch cannot attack, and so can no more strike back than against a counterattack.
  const isCounter = met.isCounter || clinchFault(actor) !== undefined;
  const threat = { ...met, isCounter, isUnexpected: met.isUnexpected && !isAlwaysAlert };
  const regained = threat.kind && standing.some(({ amounts }) => amounts.noOnslaught) ? threat.onslaught : 0;
  const earned = standing
    .filter(rewardsDefence)
    .flatMap((charm) => ownDeeds(actor, { charm, steps: 1 }, "defence"));
  const { kind, tick, stunt, isUnexpected } = threat;
  const stands = defencesOf(actor, threat.dvPenalty, threat)[kind ? "physical" : "mental"];
  const { figures } = protectionOf(actor, kind ?? "lethal");
  const isHelpless = kind && actor.system.isDown;
  const charms = isHelpless ? [] : usablesOf(actor);
  const battle = battleOf(actor);
  const alwaysCounters =
    !threat.isCounter && charms.some(({ isStanding, amounts }) => isStanding && amounts.counter);
  const occasion = { ...threat, period: periodAt(actor, tick), place: threat.onslaught + 1, isDefence: true };
  const terms = payerState(actor, occasion.period);

  function answer(id: string, label: string, option: Option): Answer {
    const { stand, dv = 0, soak = 0, hardness = 0, rolled, perfection, isLastResort } = option;
    const dice = perfection || isUnexpected || isHelpless ? 0 : stunt;
    const guard = {
      ...figures,
      dv: stand.value + dv + dice + (option.ignoresOnslaught ? threat.onslaught : regained),
      naturalSoak: figures.naturalSoak + soak,
      hardness: Math.max(figures.hardness, hardness),
    };
    const counters = option.counters || alwaysCounters;
    return {
      id,
      label,
      guard,
      rolled,
      perfection,
      isLastResort,
      counters,
      isAlert: isAlwaysAlert || option.isAlert,
      rewards: [...stuntRewards(actor, dice), ...earned],
    };
  }

  function paid(charm: UsableCharm, option: Option): Answer[] {
    const offered = answer(`${charm.id}:${option.steps}`, option.label ?? charm.name, option);
    if (charm.isStanding) return [offered];
    const payment = charmCosts(actor, [{ charm, steps: option.steps }], occasion, terms);
    const lasting =
      battle && charm.ticks ? [{ name: charm.name, battle: battle.id, until: tick + charm.ticks }] : [];
    const use = { charm, steps: option.steps };
    const rewards = [...(offered.rewards ?? []), ...ownDeeds(actor, use, "defence")];
    const costs = [
      ...payment.changes,
      ...ownDeeds(actor, use, ""),
      ...lasting.map((ward) => raiseWard.on(actor.uuid, ward)),
    ];
    const heading = option.label && charm.name;
    const price = priceText(payment, charm.cost.health, charm.cost.healthKind);
    const remark = payment.isLate ? say("EH.Second.Play.LateRemark") : undefined;
    return payment.fault ? [] : [{ ...offered, heading, costs, rewards, price, remark }];
  }

  const choices = [...Map.groupBy(stands, ({ id }) => id).values()]
    .map(bestOf)
    .sort((a, b) => b.value - a.value);
  // At DV 0 there is nothing to choose between a dodge and a parry.
  const noDefence = { ...bestOf(stands), label: say("EH.Second.Play.NoDefence") };
  const plain = (isHelpless || isUnexpected ? [noDefence] : choices).map((stand) =>
    answer(stand.id, stand.label, { steps: 0, stand }),
  );
  const { ward } = actor.system;
  const isWarded = kind && !isUnexpected && !isHelpless && ward.battle === battle?.id && tick < ward.until;
  const warded = isWarded
    ? [answer("ward", ward.name, { steps: 0, stand: bestOf(stands), perfection: "avoids" })]
    : [];
  const usable = charms.filter(
    ({ type, isStanding, excellency, ticks }) =>
      (type === "reflexive" || isStanding || excellency) && !(ticks && isWarded),
  );
  const bought = usable.flatMap((charm) => {
    if (charm.excellency && isUnexpected) return [];
    const options = charm.excellency
      ? excellencyOptions(actor, charm, stands)
      : charmOptions(charm, stands, threat);
    return options.flatMap((option) => paid(charm, option));
  });
  return [...plain, ...warded, ...bought];
}
