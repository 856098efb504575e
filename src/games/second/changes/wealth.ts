import { requireInteger } from "../../../dice/limits.ts";
import { refusal, say } from "../../../documents/language.ts";
import { MAX_PRICE, strainOf, worthOf } from "../rules/hoard.ts";
import { exaltChange } from "./exalt-change.ts";

export const MOST_AT_ONCE = 1000;
/** The rank of the largest single deposit. */
const MAX_RANK = MAX_PRICE + 3;

function unitsOf({ rank, quantity }: { rank: number; quantity: number }): number {
  if (rank < 1 || rank > MAX_PRICE || quantity < 1 || quantity > MOST_AT_ONCE)
    throw refusal("EH.Second.Hoard.BadSum", { rank: MAX_PRICE, quantity: MOST_AT_ONCE });
  return worthOf(rank) * quantity;
}

const args = { rank: 1, quantity: 1 };

export const spendHoard = exaltChange({
  id: "second.spendHoard",
  args,
  describe: (sum) => say("EH.Second.Hoard.Spends", sum),
  apply({ wealth }, sum, { name }) {
    const affords = Math.floor(wealth.hoard / worthOf(sum.rank));
    if (unitsOf(sum) > wealth.hoard) throw refusal("EH.Second.Hoard.Overdraft", { ...sum, name, affords });
    wealth.hoard -= unitsOf(sum);
  },
});

export const deposit = exaltChange({
  id: "second.deposit",
  args,
  describe: (sum) => say("EH.Second.Hoard.Deposits", sum),
  apply: ({ wealth }, sum) => void (wealth.hoard += unitsOf(sum)),
});

export const rateHoard = exaltChange({
  id: "second.rateHoard",
  args: { rank: 0 },
  describe: (terms) => say("EH.Second.Hoard.Rated", terms),
  apply: ({ wealth }, { rank }) => void (wealth.hoard = worthOf(requireInteger("rank", rank, 0, MAX_RANK))),
});

export const spendResources = exaltChange({
  id: "second.spendResources",
  args: { ...args, strains: false },
  describe: (sum) => say(sum.strains ? "EH.Second.Hoard.Strains" : "EH.Second.Hoard.Affords"),
  apply({ wealth }, { rank, quantity }, { name }) {
    const held = Math.max(0, wealth.resources - wealth.strain);
    const strain = unitsOf({ rank, quantity }) && strainOf(held, rank, quantity);
    if (strain === undefined) throw refusal("EH.Second.Hoard.Beyond", { name, held, rank, quantity });
    wealth.strain += strain;
  },
});

export const recoverResources = exaltChange({
  id: "second.recoverResources",
  args: {},
  describe: () => say("EH.Second.Hoard.Recovers"),
  apply: ({ wealth }) => void (wealth.strain = 0),
});

export const wealthChanges = [spendHoard, deposit, rateHoard, spendResources, recoverResources];
