import { inform, refusal, say } from "../../documents/language.ts";
import type { GameActor } from "../../documents/models.ts";
import { addItems, type ItemData } from "../../documents/writes.ts";

/** Gives pasted items to an actor, or without one to the world. */
export async function createPasted(data: ItemData[], actor?: GameActor): Promise<void> {
  const { length: count } = await (actor
    ? addItems(actor, data)
    : Item.implementation.createDocuments(data as Item.CreateData[]));
  if (count < data.length) throw refusal("EH.Paste.Short", { count, total: data.length });
  inform(say("EH.Paste.Created", { count }));
}
