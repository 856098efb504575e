/** What the target of a roll can add to its defence after the dice. */
import { revived, stored } from "../../../common/pools/cards/costs.ts";
import { targetChoice } from "../../../common/pools/cards/rows.ts";
import { say } from "../../../documents/language.ts";
import type { GameActor } from "../../../documents/models.ts";
import type { Change } from "../../../rolls/change.ts";
import { isExalt } from "../models/beings.ts";
import type { RollCard } from "../models/cards.ts";
import { intimaciesOf } from "../models/character.ts";
import { valuesOf } from "../models/current-values.ts";
import { defenceFaced, type Aim, type Reply } from "../rolling/aim.ts";
import {
  chipOf,
  effectsOn,
  isInstant,
  obstacleToPower,
  powersOf,
  priceOf,
  strengthOf,
  type HeldPower,
} from "../rolling/powers.ts";
import { defenceAgainst, GUARDS, leverageOf, type Boost } from "../rules/acts.ts";
import { costText } from "../words.ts";

/** The instant Powers that would raise the defence which a card faces. */
function defensivePowers(data: Aim, target: GameActor) {
  const faced = defenceFaced(data);
  if (!isExalt(target) || !faced) return [];
  const before = valuesOf(target);
  return powersOf(target)
    .filter((power) => isInstant(power) && !obstacleToPower(target, power))
    .flatMap((power) => {
      const raised = (value: keyof typeof before) => before[value] + strengthOf(power, value, target);
      const [evasion, soak] = [raised("evasion"), raised("soak")];
      const after = {
        evasion,
        soak,
        dv: Math.max(evasion, soak),
        resolve: raised("resolve"),
        guile: raised("guile"),
      };
      const amount =
        defenceAgainst(after, faced, data.qualities) - defenceAgainst(before, faced, data.qualities);
      const { name: label, system } = power;
      return amount > 0
        ? { id: chipOf(power), label, amount, isIntimacy: false, power, cost: costText(system.cost) }
        : [];
    });
}

interface OpenBoost extends Boost {
  id: string;
  label: string;
  power?: HeldPower;
  cost?: string;
}

export function boostsOpenTo(data: Aim, target: GameActor): OpenBoost[] {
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
    ...defensivePowers(data, target),
    ...intimacies.map((held) => ({
      id: held.id,
      label: held.text,
      amount: leverageOf(held).resolve,
      isIntimacy: true,
    })),
  ];
}

/** A boost as the card stores it, with its price. Refuses a Power that the target cannot pay for. */
export function takenBoost(
  { id, amount, isIntimacy, power }: OpenBoost,
  target: GameActor,
): Reply["boosts"][number] {
  if (!power || !isExalt(target)) return { id, amount, isIntimacy, power: "", costs: [] };
  const { shortfall, changes } = priceOf(target, [power]);
  if (shortfall) throw shortfall;
  const costs = stored([...changes, ...effectsOn(target, power, [])]);
  return { id, amount, isIntimacy, power: power.name, costs };
}

/** What the defenders pay for their Powers. Undoing any part of a price switches its Power off. */
export async function boostPrices({ replies }: RollCard): Promise<Change[]> {
  const prices = replies.flatMap(({ target, boosts }, index) =>
    boosts.map(async ({ id, costs }) => {
      const undoneBy = { amendment: "unboost", value: targetChoice.pack({ uuid: target, choice: id }) };
      const changes = await revived(costs, target, `defence-${index}-${id}`, "click");
      return changes.map((change) => ({ ...change, undoneBy }));
    }),
  );
  return (await Promise.all(prices)).flat();
}
