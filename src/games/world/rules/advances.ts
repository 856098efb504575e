import { STAT_CEILING, STATS, type Stat, type Stats } from "./stats.ts";

export const ADVANCE_KINDS = ["stat", "ownMove", "otherMove", "more", "change", "boon"] as const;
export const RETIREMENTS = ["never", "may", "must"] as const;
export const ADVANCES_BEFORE_ENLIGHTENMENT = 5;

/** One entry in a playbook's list of advances. An advance that may be taken twice is listed twice. */
export interface Advance {
  label: string;
  kind: (typeof ADVANCE_KINDS)[number];
  stat: Stat;
  /** For "more" and "change": the key of a trait. */
  trait: string;
  amount: number;
  /** For "boon": what its player is asked to describe. */
  prompt: string;
}

/** A copy of the advance as it was taken, so that editing the playbook does not change the past. */
export interface MarkedAdvance extends Advance {
  isEnlightenment: boolean;
  /** The item that it brought. */
  itemId: string;
  answers: string[];
}

const sumOf = (marked: readonly Advance[], counts: (advance: Advance) => boolean): number =>
  marked.filter(counts).reduce((sum, { amount }) => sum + amount, 0);

export function advancedStats(base: Stats, marked: readonly Advance[]): Stats {
  const raised = (stat: Stat) => base[stat] + sumOf(marked, (a) => a.kind === "stat" && a.stat === stat);
  return Object.fromEntries(STATS.map((stat) => [stat, raised(stat)])) as Stats;
}

export const extraPicks = (trait: string, marked: readonly Advance[]): number =>
  sumOf(marked, (advance) => advance.kind === "more" && advance.trait === trait);

export interface Standing {
  unspent: number;
  marked: Record<string, MarkedAdvance>;
  stats: Stats;
  traits: string[];
}

export type AdvanceViolation = "Marked" | "NoneToSpend" | "Ceiling" | "NoTrait" | "TooSoon";

/** Why an advance cannot be taken now. Leave `advance` out for one of Enlightenment. */
export function violationOf(
  slot: string,
  standing: Standing,
  advance?: Advance,
): AdvanceViolation | undefined {
  if (slot in standing.marked) return "Marked";
  if (!advance && Object.keys(standing.marked).length < ADVANCES_BEFORE_ENLIGHTENMENT) return "TooSoon";
  if (advance?.kind === "stat" && standing.stats[advance.stat] + advance.amount > STAT_CEILING)
    return "Ceiling";
  const needsTrait = advance?.kind === "more" || advance?.kind === "change";
  if (needsTrait && !standing.traits.includes(advance.trait)) return "NoTrait";
  return standing.unspent > 0 ? undefined : "NoneToSpend";
}
