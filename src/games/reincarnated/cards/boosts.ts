/** What the target of a roll can add to its defence after the dice. */
import { revived, stored } from "../../../common/pools/cards/costs.ts";
import { targetChoice } from "../../../common/pools/cards/rows.ts";
import { say } from "../../../documents/language.ts";
import type { GameActor } from "../../../documents/models.ts";
import type { Change } from "../../../rolls/change.ts";
import type { RollCard } from "../models/cards.ts";
import { intimaciesOf } from "../models/character.ts";
import { valuesOf } from "../models/current-values.ts";
import { essenceOfBeing } from "../models/held-powers.ts";
import { actOf, defenceFaced, type Aim, type Reply } from "../rolling/aim.ts";
import {
  chipOf,
  isInstant,
  isRunning,
  obstacleToPower,
  powersOf,
  priceOf,
  priceText,
  strengthOf,
  type HeldPower,
} from "../rolling/powers.ts";
import { ACTS, defenceAgainst, GUARDS, helps, leverageOf, type Boost, type Defence } from "../rules/acts.ts";
import { answersRolls, isDefence } from "../rules/effect-kinds.ts";
import { effectsText } from "../words.ts";

/** How far instant Powers would together raise the defence that a card faces. */
function raiseFrom(powers: HeldPower[], target: GameActor, faced: Defence, qualities: string[]): number {
  const raising = powers.filter((power) => isInstant(power) && power.system.effects.some(isDefence));
  if (!raising.length) return 0;
  const before = valuesOf(target);
  const raised = (value: keyof typeof before) =>
    raising.reduce((sum, power) => sum + strengthOf(power, value, target), before[value]);
  const [evasion, soak] = [raised("evasion"), raised("soak")];
  const after = {
    evasion,
    soak,
    dv: Math.max(evasion, soak),
    resolve: raised("resolve"),
    guile: raised("guile"),
  };
  return Math.max(0, defenceAgainst(after, faced, qualities) - defenceAgainst(before, faced, qualities));
}

/**
 * The Powers that would raise the defence, stop some damage, or answer the roll. One that is running is free.
 * DV is the higher of Evasion and Soak, so each amount is what the Power adds to those that were `taken` before it.
 */
function defensivePowers(data: Aim, target: GameActor, taken: string[] = []): OpenBoost[] {
  const [faced, act] = [defenceFaced(data), actOf(data)];
  if (!faced || data.feat === "guard") return [];
  const raise = (...powers: HeldPower[]) => raiseFrom(powers, target, faced, data.qualities);
  const chosen = taken.flatMap((id) => powersOf(target).filter((power) => chipOf(power) === id));
  return powersOf(target)
    .filter((power) => answersRolls(power.system) && (isInstant(power) || isRunning(target, power)))
    .filter((power) => !obstacleToPower(target, power))
    .flatMap((power) => {
      const { name: label, system } = power;
      const isTaken = chosen.includes(power);
      const earlier = isTaken ? chosen.slice(0, chosen.indexOf(power)) : chosen;
      const amount = raise(...earlier, power) - raise(...earlier);
      const softens = ACTS[act].kind === "attack" ? strengthOf(power, "soften", target) : 0;
      const isRiposte = helps(system.rolls, act) && system.effects.some(({ when }) => when === "struck");
      if (!isTaken && !amount && !raise(power) && softens <= 0 && !isRiposte) return [];
      // The badge gives the defence, so the hint tells the rest.
      const effects = system.effects.filter(
        (effect) =>
          effect.kind === "soften" ||
          effect.when === "struck" ||
          (isInstant(power) && effect.when === "use" && !isDefence(effect)),
      );
      const hint = effectsText(
        { ...system, effects, rolls: "any", abilities: [] },
        essenceOfBeing(target),
        "card",
      );
      const cost = isInstant(power) ? priceText(target, power) : "";
      return { id: chipOf(power), label, amount, isIntimacy: false, power, cost, hint, softens, isRiposte };
    });
}

interface OpenBoost extends Boost {
  id: string;
  label: string;
  power?: HeldPower;
  cost?: string;
  hint?: string;
  softens?: number;
  /** It does something when used against a roll, whether or not that roll succeeds. */
  isRiposte?: boolean;
}

/** `taken` are the ids of the boosts that the target already uses, in their order. */
export function boostsOpenTo(data: Aim, target: GameActor, taken: string[] = []): OpenBoost[] {
  const faced = defenceFaced(data);
  const guards = Object.entries(GUARDS).filter(([id]) => id !== "cover" || faced === "dv");
  const intimacies = faced === "resolve" ? intimaciesOf(target) : [];
  return [
    ...guards.map(([id, amount]) => ({
      id,
      amount,
      label: say(`EH.Reincarnated.Guard.${id}`),
      isIntimacy: false,
    })),
    ...defensivePowers(data, target, taken),
    ...intimacies.map((held) => ({
      id: held.id,
      label: held.text,
      amount: leverageOf(held).resolve,
      isIntimacy: true,
    })),
  ];
}

/** Whether a target could pay for a Power that answers this roll. */
export const mayAnswerByPower = (data: Aim, target: GameActor): boolean =>
  boostsOpenTo(data, target).some(
    ({ power }) => power && isInstant(power) && !priceOf(target, [power]).shortfall,
  );

/** A boost as the card stores it, with its price. Refuses a Power that the target cannot pay for. */
export async function takenBoost(
  { id, amount, isIntimacy, power, softens = 0 }: OpenBoost,
  target: GameActor,
  roller: GameActor | undefined,
): Promise<Reply["boosts"][number]> {
  const boost = { id, amount, isIntimacy, softens, power: power?.name ?? "", costs: [], ripostes: [] };
  if (!power) return boost;
  const { shortfall, changes } = priceOf(target, isInstant(power) ? [power] : []);
  if (shortfall) throw shortfall;
  const { changesOn, deedsOf } = await import("../rolling/deeds.ts");
  const deeds = isInstant(power) ? deedsOf(power, "use", "struck") : deedsOf(power, "struck");
  const done = changesOn(target, power, deeds, roller ? [roller] : []);
  return {
    ...boost,
    costs: stored([...changes, ...done.filter(({ actor }) => actor === target.uuid)]),
    ripostes: stored(done.filter(({ actor }) => actor !== target.uuid)),
  };
}

/** The choices that switch on the running Powers of a card's targets. Those are free, so an NPC always uses them. */
export const freeBoosts = (data: Aim, targets: GameActor[]): string[] =>
  targets.flatMap((target) =>
    defensivePowers(data, target).flatMap(({ id: choice, power }) =>
      power && !isInstant(power) ? targetChoice.pack({ uuid: target.uuid, choice }) : [],
    ),
  );

/** These follow from the defence alone, so whoever changes that may take them back. */
export const followsDefence = ({ id }: Pick<Change, "id">): boolean => /^(riposte|rider)-/.test(id);

/** What the defenders pay for their Powers, and do to the roller. Undoing any part of a price switches its Power off. */
export async function boostPrices({ replies, actor }: RollCard): Promise<Change[]> {
  const prices = replies.flatMap(({ target, boosts }, index) =>
    boosts.map(async ({ id, costs, ripostes }) => {
      const undoneBy = { amendment: "unboost", value: targetChoice.pack({ uuid: target, choice: id }) };
      const changes = await revived(costs, target, `defence-${index}-${id}`, "click");
      return [
        ...changes.map((change) => ({ ...change, undoneBy })),
        ...(await revived(ripostes, actor, `riposte-${index}-${id}`, "outcome")),
      ];
    }),
  );
  return (await Promise.all(prices)).flat();
}
