import { openTable } from "../../support/table.js";
import { openCircle } from "../support.js";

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

/** The circle with Impulse and motes to spare. */
export async function openPlay() {
  const circle = await openCircle();
  const { gm, table, dessa, tamsin } = circle;
  for (const exalt of [dessa, tamsin])
    await gm.update(exalt, { "system.impulse": 8, "system.adjustments.personalMotes": 40 });
  return {
    ...circle,
    /** Gives a Power, and returns its id. */
    async give(uuid, name) {
      await table.addItem(uuid, "reincarnated-powers", name);
      return gm.actor(uuid).items.getName(name).id;
    },
    brute: (system = {}, items = []) =>
      table.createActor({
        name: "Brute",
        type: "reincarnated-foe",
        system: {
          isLesser: false,
          figures: { health: 30 },
          pools: [{ name: "Club", isWeapon: true }],
          ...system,
        },
        items,
      }),
  };
}
