/** Changes to a draft's Willpower and Limit. */
import { refusal } from "../../../documents/language.ts";
import { LIMIT_BREAK } from "../rules/traits.ts";

interface Will {
  willpower: { rating: number; spent: number };
  limit: number;
  heldWillpower: Record<string, number>;
  sustained: Record<string, unknown>;
}

/** The spent Willpower that is free to return: not what a ritual holds while it is sustained. */
export function regainable({ willpower, heldWillpower, sustained }: Will): number {
  const held = Object.entries(heldWillpower).reduce(
    (sum, [id, points]) => sum + (id in sustained ? points : 0),
    0,
  );
  return Math.max(0, Math.min(willpower.spent, willpower.rating) - held);
}

export function spendWillpower({ willpower }: Will, { name }: { name: string }, amount: number): void {
  const held = Math.max(0, willpower.rating - willpower.spent);
  if (amount > held) throw refusal("EH.Second.Motes.TooLittleWillpower", { name, amount, held });
  willpower.spent += Math.max(0, amount);
}

export function regainWillpower(draft: Will, amount: number): void {
  const { willpower } = draft;
  willpower.spent = Math.min(willpower.spent, willpower.rating) - Math.min(amount, regainable(draft));
}

export function gainLimit(draft: Will, amount: number): void {
  draft.limit = Math.min(LIMIT_BREAK, draft.limit + amount);
}
