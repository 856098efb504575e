/** Riders: further changes that a roll brings, to its roller or to anyone else. */
import { findActor } from "../../../documents/lookup.ts";
import { reviveChange, type Change } from "../../../rolls/change.ts";
import type { CheckCard } from "../models/check.ts";

export type Rider = CheckCard["riders"][number];

export const isRider = ({ id }: Change): boolean => id.startsWith("reward-rider-");

/**
 * The riders that are due. One that names no actor falls on each of the `struck` whom its kind of change can touch.
 * Their ids mark them as rewards, which a target's change of mind takes back.
 */
export async function riderChanges(
  riders: Rider[],
  hasSucceeded: boolean,
  struck: string[] = [],
): Promise<Change[]> {
  const changes = riders.flatMap((rider, index) => {
    if (rider.needsSuccess && !hasSucceeded) return [];
    if (rider.needsStrike && !struck.includes(rider.actor)) return [];
    const actors = rider.actor ? [rider.actor] : struck.filter((uuid) => !rider.spares.includes(uuid));
    return actors.map((actor) =>
      reviveChange({ ...rider, actor }, `reward-rider-${index}-${actor.replaceAll(".", "-")}`, "outcome"),
    );
  });
  return (await Promise.all(changes)).filter(({ actor, kind }) => {
    const subject = findActor(actor);
    return !subject || kind.accepts(subject);
  });
}
