/** Which attack, and which target, the window suggests. */

/** What one attack would do to one target. */
export interface Prospect {
  /** Mean health lost. */
  readonly wounds: number;
  /** The chance to fell. */
  readonly fells: number;
}

/** An attack that would do more later is worth making now from this chance to fell. */
const LIKELY = 0.5;

/** Prospects this close to the best count as equal to it, so that allies spread over like targets. */
const NEAR_ENOUGH = 0.9;

/** How much of a target an attack takes away: the share of its health left, and as much again for felling it. */
export const worthOf = ({ wounds, fells }: Prospect, healthLeft: number): number =>
  Math.min(1, wounds / Math.max(1, healthLeft)) + fells;

/** One of the worthiest targets. Attackers who differ in `place` take them in turn. */
export function pickTarget<Target>(
  targets: readonly Target[],
  worth: (target: Target) => number,
  place: number,
): Target | undefined {
  const worths = targets.map(worth);
  const best = Math.max(0, ...worths);
  const worthiest = targets.filter((_, index) => (worths[index] ?? 0) >= best * NEAR_ENOUGH);
  return worthiest[Math.max(0, place) % worthiest.length];
}

export interface Choice {
  readonly obstacle?: string;
  readonly isPremature?: boolean;
  readonly prospect?: Prospect;
}

/** The open attack with the best prospect. Where none is known, it is the first. */
export function pickAttack<Attack extends Choice>(attacks: readonly Attack[]): Attack | undefined {
  const worth = ({ prospect }: Attack) => (prospect ? prospect.wounds + prospect.fells : 0);
  return attacks
    .filter(
      ({ obstacle, isPremature, prospect }) =>
        !obstacle && (!isPremature || (prospect?.fells ?? 0) >= LIKELY),
    )
    .toSorted((a, b) => worth(b) - worth(a))[0];
}
