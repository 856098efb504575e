/** What a Charm costs when it is repeated in a flurry, or used in defence after another. */
import { requireCount, requireList } from "../../../dice/limits.ts";

const REPEAT_MOTES = 1;
const LATE_REPEAT_MOTES = 2;
const LATE_WILLPOWER = 2;

export interface Price {
  readonly motes: number;
  readonly willpower: number;
}

export interface Circumstances {
  /** It is the same use as at the flurry's last attack. */
  readonly isRepeat?: boolean;
  /** It follows another Charm: "first" pays the surcharge, and "again" has paid it in this action. */
  readonly late?: "first" | "again";
  readonly minEssence?: number;
}

/** A repeat costs only its few motes, and no Willpower. */
export function priceOf(
  { motes, willpower }: Price,
  { isRepeat, late, minEssence = 0 }: Circumstances,
): Price {
  if (late === "first") return { motes: motes + minEssence, willpower: willpower + LATE_WILLPOWER };
  if (!isRepeat) return { motes, willpower };
  const repeat = late ? LATE_REPEAT_MOTES : REPEAT_MOTES;
  return { motes: willpower ? repeat : Math.min(repeat, motes), willpower: 0 };
}

/**
 * The motes that one Charm costs through a flurry. `costs` holds its full price at each attack, with 0 where it
 * is skipped. An identical repeat costs one mote; a change or a skip brings back the full price.
 */
export function patternedCost(costs: readonly number[]): number {
  const prices = Array.from(requireList("costs", costs), (cost, index) =>
    requireCount(`costs[${index}]`, cost),
  );
  return prices.reduce(
    (total, motes, index) =>
      total + priceOf({ motes, willpower: 0 }, { isRepeat: motes === prices[index - 1] }).motes,
    0,
  );
}
