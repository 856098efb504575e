/** Changes to an actor that is not in play: one in a compendium, or one that a builder is still making. */
import { editsBetween } from "../documents/edits.ts";
import { itemById, type GameActor } from "../documents/models.ts";
import { oneAtATime } from "../documents/one-at-a-time.ts";
import { addItems, asUpdate, draftOf, removeItems, write, type Writable } from "../documents/writes.ts";
import type { Change } from "./change.ts";
import { draftAfter } from "./rehearse.ts";
import { idsOf } from "./writer/actor-draft.ts";

const inTurn = oneAtATime();

const store = (document: Writable, data: object) =>
  write(document, asUpdate(editsBetween(draftOf(document), data)));

/** Writes what changes do, with no writer, no check of legality and no undo. */
export const applyDirectly = (actor: GameActor, changes: Change[]): Promise<void> =>
  inTurn(actor.uuid, async () => {
    const { system, itemSystems, itemFields = {}, arriving, leaving } = await draftAfter(actor, changes);
    await addItems(actor, arriving);
    for (const [id, data] of Object.entries(itemSystems)) {
      const item = itemById(actor, id);
      if (!item) continue;
      await store(item, data);
      await write(item, itemFields[id] ?? {});
    }
    await store(actor, system);
    await removeItems(actor, idsOf(leaving));
  });
