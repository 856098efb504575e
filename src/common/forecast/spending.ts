/** What a fighter can arm with the motes that it has. */
import type { GameActor } from "../../documents/models.ts";
import { barsOf } from "../../documents/vitals.ts";

export const motesOf = (actor: GameActor): number => barsOf(actor)?.motes?.value ?? 0;

/** What `arm` gives for the most steps of a chip, up to `most`, that `motes` will pay for. */
export function dearestWithin<Armed extends { motes: number }>(
  motes: number,
  most: number,
  arm: (steps: number) => Armed,
): Armed | undefined {
  for (let steps = most; steps > 0; steps--) {
    const armed = arm(steps);
    if (armed.motes <= motes) return armed;
  }
  return undefined;
}
