export const STATS = ["wrathful", "commanding", "unyielding", "cunning", "eldritch"] as const;
export type Stat = (typeof STATS)[number];
export type Stats = Record<Stat, number>;

export const STARTING_ARRAY = [2, 1, 0, 0, -1] as const;
export const STAT_CEILING = 3;

const BEST = 2;
const WORST = -1;

export type ArrayViolation = "values" | "best" | "worst";

/** The rules of creation that an arrangement of stats breaks. */
export function arrayViolations(stats: Stats, signature: readonly Stat[]): ArrayViolation[] {
  const sorted = STATS.map((stat) => stats[stat]).sort((a, b) => b - a);
  const violations: ArrayViolation[] = [];
  if (sorted.some((value, index) => value !== STARTING_ARRAY[index])) violations.push("values");
  if (signature.length && !signature.some((stat) => stats[stat] === BEST)) violations.push("best");
  if (signature.some((stat) => stats[stat] === WORST)) violations.push("worst");
  return violations;
}

/** Gives a stat a value. A stat that held that value, unless it is 0, takes the old one in exchange. */
export function assign(stats: Stats, stat: Stat, value: number): Stats {
  const holder = value ? STATS.find((other) => other !== stat && stats[other] === value) : undefined;
  return { ...stats, ...(holder && { [holder]: stats[stat] }), [stat]: value };
}

/** The signature stats take the best values, and the rest follow in order. */
export function suggestedArray(signature: readonly Stat[]): Stats {
  const ranked = [...new Set([...signature, ...STATS])];
  return Object.fromEntries(ranked.map((stat, place) => [stat, STARTING_ARRAY[place]])) as Stats;
}
