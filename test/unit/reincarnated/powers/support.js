import { openTable } from "../../support/table.js";

/** The documents of one of the game's packs, as plain data with every default filled in. */
export async function packData(tab, pack) {
  const documents = await tab.finish(tab.game.packs.get(`exalted-hacks.reincarnated-${pack}`).getDocuments());
  return documents.map((document) => JSON.parse(JSON.stringify(document.toObject())));
}

export async function openLibrary(seats = ["gm"]) {
  const opened = await openTable({ settings: { game: "reincarnated" }, seats });
  const { gm } = opened;
  return { ...opened, powers: await packData(gm, "powers"), exaltations: await packData(gm, "exaltations") };
}

/** Applies every change that waits on a card. */
export async function applyAll(card) {
  for (let left = 20; left && card.all(/^Apply/).length; left--) await card.click(/^Apply/, { nth: 0 });
}
