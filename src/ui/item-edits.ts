/** Adds items to a sheet's actor and removes them. In play the writer does it, so it can be undone. */
import type { GameActor, GameItem } from "../documents/models.ts";
import { tracks } from "../documents/track-calls.ts";
import { addItems, removeItems, type ItemData } from "../documents/writes.ts";
import { isInPlay } from "./field-edits.ts";
import type { Page } from "./view.ts";

/** Returns the item that the actor gained. */
export async function gainItem(page: Page<unknown>, data: ItemData): Promise<GameItem | undefined> {
  const actor = page.subject as GameActor;
  if (!isInPlay(page)) return (await addItems(actor, [data]))[0];
  const held = new Set(actor.items.keys());
  await (await tracks.load()).default.gainItem(actor, data);
  return (actor.items.contents as GameItem[]).findLast(({ id }) => !held.has(id));
}

export async function loseItem(page: Page<unknown>, item: GameItem): Promise<void> {
  const actor = page.subject as GameActor;
  await (isInPlay(page)
    ? (await tracks.load()).default.loseItem(actor, item)
    : removeItems(actor, [item.id]));
}
