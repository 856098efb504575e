/** Riders: further changes that a roll brings, to its roller or to anyone else. */
import { findActor } from "../../../documents/lookup.ts";
import { reviveChange, type Change } from "../../../rolls/change.ts";
import type { CheckCard } from "../models/check.ts";
import { loot } from "../rules/loot.ts";

export type Rider = CheckCard["riders"][number];

/** Someone whom a roll beat, and the motes that they had then. */
export interface Victim {
  readonly target: string;
  readonly motes: number;
}

export const isRider = ({ id }: Change): boolean => id.startsWith("reward-rider-");

/**
 * The riders that are due. One that names no actor falls on each of the `victims` whom its kind of change can touch.
 * Their ids mark them as rewards, which a target's change of mind takes back.
 */
export async function riderChanges(
  riders: Rider[],
  hasSucceeded: boolean,
  victims: Victim[] = [],
): Promise<Change[]> {
  const struck = victims.map(({ target }) => target);
  const changes = riders.flatMap((rider, index) => {
    if (rider.needsSuccess && !hasSucceeded) return [];
    if (rider.needsStrike && !struck.includes(rider.actor)) return [];
    const reached = victims.filter(({ target }) => !rider.spares.includes(target));
    const amount = loot(
      Number(rider.args.amount),
      rider.steals,
      reached.map(({ motes }) => motes),
    );
    if (rider.steals && !amount) return [];
    const args = rider.steals ? { ...rider.args, amount } : rider.args;
    const actors = rider.actor ? [rider.actor] : reached.map(({ target }) => target);
    return actors.map((actor) =>
      reviveChange(
        { ...rider, actor, args },
        `reward-rider-${index}-${actor.replaceAll(".", "-")}`,
        "outcome",
      ),
    );
  });
  return (await Promise.all(changes)).filter(({ actor, kind }) => {
    const subject = findActor(actor);
    return !subject || kind.accepts(subject);
  });
}
