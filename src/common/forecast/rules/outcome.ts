/** Everything that one attack can come to, and the figures that sum it up. */

/** Entry n is the chance of exactly n. */
export type Chances = readonly number[];

export interface Outcome {
  readonly hit: number;
  /** The health that the defender loses. The last entry is all that they have left. */
  readonly losses: Chances;
  /** The health that the attempt costs the attacker, in a game where foes never roll. */
  readonly backlash?: Chances;
}

export interface Odds {
  /** The chance to hit. */
  hit: number;
  /** The mean health lost, misses included. Nobody loses more than they have. */
  wounds: number;
  /** The chance that this one blow takes the defender out. */
  fells: number;
}

export const meanOf = (chances: Chances): number =>
  chances.reduce((sum, chance, amount) => sum + chance * amount, 0);

export const blankLosses = (health: number): number[] => Array<number>(health + 1).fill(0);

/** Adds to the chance of a loss. One beyond the health that is left counts as all of it. */
export function addLoss(losses: number[], loss: number, chance: number): void {
  const at = Math.min(Math.max(0, loss), losses.length - 1);
  losses[at] = (losses[at] ?? 0) + chance;
}

/** The outcome when each of several comes about with its chance. */
export function mixed(
  health: number,
  parts: readonly (readonly [chance: number, outcome: Outcome])[],
): Outcome {
  const losses = blankLosses(health);
  let hit = 0;
  for (const [share, outcome] of parts) {
    hit += share * outcome.hit;
    outcome.losses.forEach((chance, loss) => addLoss(losses, loss, share * chance));
  }
  return { hit, losses };
}

/** Sums of chances drift, and a certainty must still read as one. */
const tidy = (chance: number): number => (chance > 1 - 1e-12 ? 1 : Math.max(0, chance));

export const oddsOf = ({ hit, losses }: Outcome): Odds => ({
  hit: tidy(hit),
  wounds: meanOf(losses),
  fells: losses.length > 1 ? tidy(losses.at(-1) ?? 0) : 0,
});

/** Remembers the results of a pure function, by a key made from its arguments. */
export function remembering<Args extends unknown[], Result>(
  keyOf: (...args: Args) => string | number,
  work: (...args: Args) => Result,
): (...args: Args) => Result {
  const known = new Map<string | number, Result>();
  return (...args) => {
    const key = keyOf(...args);
    const result = known.get(key) ?? work(...args);
    known.set(key, result);
    return result;
  };
}
