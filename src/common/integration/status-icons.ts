/** Keeps each actor's status icons in step with its model's `statuses`. */
import { findActor, sceneCopies, worldActors } from "../../documents/lookup.ts";
import type { GameActor } from "../../documents/models.ts";
import { SYSTEM_ID } from "../../documents/system-id.ts";
import { oneAtATime } from "../../documents/one-at-a-time.ts";
import { STATUSES, statusesOf, type Status } from "../../documents/vitals.ts";
import { writerOf } from "../../rolls/queue.ts";
import { currentFormat } from "../migrations/format.ts";

const ID_LENGTH = 16;
const inTurn = oneAtATime();

/**
 * Our icons have fixed ids. That prevents duplicates, and tells them from icons that a user set, which are left alone.
 */
const idOf = (status: Status): string => `eh${status}`.padEnd(ID_LENGTH, "0");

function faultsOf(actor: GameActor) {
  const wanted = statusesOf(actor);
  return {
    missing: wanted.filter((status) => !actor.statuses.has(status) && !actor.effects.has(idOf(status))),
    stale: STATUSES.filter((status) => !wanted.includes(status) && actor.effects.has(idOf(status))),
  };
}

async function iconFor(status: Status) {
  const effect = await ActiveEffect.implementation.fromStatusEffect(status);
  return { ...effect.toObject(), _id: idOf(status), flags: { core: { overlay: status === "dead" } } };
}

async function correct(actor: GameActor): Promise<void> {
  if (actor.pack || !writerOf(actor)?.isSelf) return;
  const { missing, stale } = faultsOf(actor);
  try {
    if (stale.length) await actor.deleteEmbeddedDocuments("ActiveEffect", stale.map(idOf));
    if (!missing.length) return;
    await actor.createEmbeddedDocuments("ActiveEffect", await Promise.all(missing.map(iconFor)), {
      keepId: true,
    });
  } catch (error) {
    // The error is harmless if the user's other tab has already made the correction, or if the actor was deleted.
    const isLeft = Object.values(faultsOf(actor)).flat().length > 0;
    if (isLeft && findActor(actor.uuid)) throw error;
  }
}

/** For one actor, or for all. Base actors go first, since their unlinked copies inherit their icons. */
export const correctIcons = (changed?: Actor): Promise<void> =>
  inTurn("", async () => {
    // Opening a world from a newer version must write nothing to it.
    if (!changed && game.settings.get(SYSTEM_ID, "format") > currentFormat()) return;
    const copies = sceneCopies().filter(({ id }) => !changed || (!changed.isToken && id === changed.id));
    for (const actor of [...(changed ? [changed as GameActor] : worldActors()), ...copies])
      await correct(actor);
  });
