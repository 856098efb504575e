import { say, signed } from "../../documents/language.ts";

/** Kinds that are counted, and so have a singular. */
const COUNTED = ["dice", "success", "doubling", "unsoakable"];

/** An amount of one kind of bonus, in a few words: "+1 die". `shown` stands in for a number that is not yet known. */
export function amountText(kind: string, value: number, shown?: string): string {
  const isOne = !shown && Math.abs(value) === 1 && COUNTED.includes(kind);
  const unit = say(isOne ? `EH.Holdings.One.${kind}` : `EH.Holdings.Kind.${kind}`);
  return say("EH.Holdings.Amount", { amount: shown ?? signed(value), unit });
}
