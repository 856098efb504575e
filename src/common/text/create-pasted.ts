import { inform, refusal, say } from "../../documents/language.ts";
import type { GameActor } from "../../documents/models.ts";
import { addItems, type ItemData } from "../../documents/writes.ts";
import { SHARED } from "../sources/sharing.ts";

/** Gives pasted items to an actor, or without one to the world, where players see them if `isShared`. */
export async function createPasted(
  data: ItemData[],
  actor: GameActor | undefined,
  isShared: boolean,
): Promise<void> {
  const { length: count } = await (actor
    ? addItems(actor, data)
    : Item.implementation.createDocuments(
        data.map((item) => ({ ...item, ...(isShared && { ownership: { ...SHARED } }) })) as Item.CreateData[],
      ));
  if (count < data.length) throw refusal("EH.Paste.Short", { count, total: data.length });
  inform(say("EH.Paste.Created", { count }));
}
