/** Many Lesser Foes who fight as one. */

/** The fewest people of each magnitude, from 1. */
const MAGNITUDES = [1, 10, 50, 100, 500, 1000, 10_000, 100_000, 1_000_000];

/** What a Group of this many adds to the Health and the attack dice of one. Our ruling counts the steps above 1. */
export function groupOf(people: number) {
  const magnitude = Math.max(1, MAGNITUDES.filter((fewest) => people >= fewest).length);
  return { magnitude, health: 5 * (magnitude - 1), dice: 2 * (magnitude - 1) };
}

/** The Impulse that a Lesser Foe can spend its action to give an ally. */
export const aidFrom = (attackPool: number): number => Math.ceil(attackPool / 2);
