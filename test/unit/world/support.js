import { openTable } from "../support/table.js";

export const HARROW = "Harrow of the Dawn";
export const REEDS = "Seven Reeds";
export const EMBERS = "Mother of Embers";

/** A table with Harrow, who is the player's and has any further moves. */
export async function withHarrow(moves = [], options = {}) {
  const opened = await openTable({ seats: ["gm", "player"], ...options });
  const hero = await opened.table.importActor("world-characters", HARROW, { owner: opened.player });
  for (const move of moves) await opened.table.addItem(hero, "world-moves", move);
  return { ...opened, hero, stored: (path) => opened.gm.read(hero, `system.${path}`) };
}

export const idOf = (uuid) => uuid.split(".").at(-1);

export const itemNames = (tab, uuid) => [...tab.actor(uuid).items].map(({ name }) => name);

/** Undoes an actor's latest change that has no card, as its list of recent changes does. */
export function undoLatest(tab, uuid) {
  const { source } = tab.module("rolls/receipts.ts").ownReceipts(tab.actor(uuid)).at(-1);
  return tab.finish(
    tab.module("rolls/intents.ts").intend({ op: "reverse", actor: uuid, source, to: "undone" }, uuid),
  );
}
