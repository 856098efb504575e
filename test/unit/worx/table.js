/** A headless table that plays WORX. */
import { openTable } from "../support/table.js";

export const openWorx = (options) =>
  openTable({ settings: { game: "worx" }, seats: ["gm", "player"], ...options });

export async function pathItems({ gm }, keys) {
  const packs = ["disciplines", "schools"].map((name) =>
    gm.game.packs.get(`${gm.game.system.id}.worx-${name}`),
  );
  const paths = (await gm.finish(Promise.all(packs.map((pack) => pack.getDocuments())))).flat();
  return paths.filter((path) => keys.includes(path.system.key));
}

/** A finished Solar of the player's, unless told otherwise. A skill is a rating, or a whole row. */
export async function createExalt(opened, options = {}) {
  const { gm, table } = opened;
  const { name = "Anja", owner = "player", xp = 200, ...rest } = options;
  const { skills = {}, paths = {}, gear = [], spells = [], ...own } = rest;
  const mapped = (rows, map) =>
    Object.fromEntries(Object.entries(rows).map(([id, row]) => [id, map(row, id)]));
  const system = {
    ...{ kind: "solar", built: true, essence: 3, motes: { value: 10 } },
    stats: { body: 3, coordination: 3, sense: 3, knowledge: 2 },
    ledger: { start: { kind: "start", amount: xp } },
    paths: mapped(paths, (ranks) => ({ ranks })),
    skills: mapped(skills, (row, skill) => ({ skill, ...(typeof row === "number" ? { rating: row } : row) })),
    ...own,
  };
  const found = await pathItems(opened, Object.keys(paths));
  const items = found.map((path) => gm.game.items.fromCompendium(path, { clearFolder: true }));
  const uuid = await table.createActor({ name, type: "worx-exalt", items, system }, { owner });
  for (const item of gear) await table.addItem(uuid, "worx-armoury", item);
  for (const spell of spells) await table.addItem(uuid, "worx-spells", spell);
  return uuid;
}

export const placeFoe = async ({ table }, name, changes) =>
  table.placeToken(await table.importActor(name === "Farisyya" ? "demons" : "worx-opponents", name), changes);

/** The action of an actor's first weapon. */
export const weaponOf = (tab, uuid) =>
  `attack:${tab.actor(uuid).items.find(({ type }) => type === "worx-weapon").id}`;

export const setsOn = (card) => card.all(".eh-ore-stack > b").map(({ textContent }) => textContent);

/** Undoes or remakes the newest change that an actor had without a card. */
export function reverseLast(tab, uuid, to = "undone") {
  const { source } = tab.module("rolls/receipts.ts").ownReceipts(tab.actor(uuid)).at(-1);
  return tab.finish(tab.module("rolls/intents.ts").intend({ op: "reverse", actor: uuid, source, to }, uuid));
}
