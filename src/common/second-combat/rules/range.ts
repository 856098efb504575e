/** How many times its listed range a weapon can reach. */
const FARTHEST = 3;

/** The successes that an attack loses: 1 up to double range, 2 up to triple. Undefined beyond that. */
export function rangePenalty(yards: number, range: number): number | undefined {
  const times = Math.ceil(yards / range);
  return times > FARTHEST ? undefined : Math.max(0, times - 1);
}
