/** The motes that a thief gains: at most `wanted`, and no more than the victims lose, which is up to `each` of what they hold. */
export const loot = (wanted: number, each: number, held: number[]): number =>
  Math.min(
    wanted,
    held.reduce((sum, motes) => sum + Math.max(0, Math.min(each, motes)), 0),
  );
