import { expect, test } from "vitest";
import { announceKind, expectReversible, storedOf } from "../support/kinds.js";
import { openTable } from "../support/table.js";

const SUN = "Perfection of the Ascending Sun";
const LANTERN = "Lantern of Honest Hours";
const KNUCKLE = "Knuckle of the Mountain";

const idOf = (uuid) => uuid.split(".").at(-1);
const names = (tab, uuid) => [...tab.actor(uuid).items].map(({ name }) => name);

/** Wren is the player's spirit, and Ash the second player's. */
async function withSpirits() {
  const opened = await openTable();
  const system = { physical: 6, enlightenment: 3, nature: "spirit", face: "written" };
  const spirit = (name, owner) => opened.table.createActor({ name, type: "demon", system }, { owner });
  const [wren, ash] = [await spirit("Wren", opened.player), await spirit("Ash", opened.player2)];
  const hold = (name, pack = "artifacts", actor = wren) => opened.table.addItem(actor, pack, name);
  return { ...opened, wren, ash, hold };
}

async function giveFromRow(tab, giver, item, receiver) {
  const row = (await tab.sheet(giver)).within(`[data-item-id="${idOf(item)}"]`);
  if (!row.has("Give to…")) await row.click(".eh-entry-main");
  await row.enter("Give to…", receiver);
  await row.click("Give");
}

test("every kind of change to holdings and demons applies, undoes and applies again", async () => {
  const { gm, player, wren, ash, hold } = await withSpirits();
  const [id, sun] = [idOf(await hold(LANTERN)), idOf(await hold(SUN, "artifacts", ash))];
  const principle = { id: idOf(await hold("Break Every Chain", "principles")), name: "Chains" };
  const mecca = idOf(await hold("Mecca, the Lissome Halo of Golden Annihilation"));
  const style = idOf(await hold("Snake Style", "styles"));
  await gm.update(wren, { "system.arms": [{ name: "Claw" }, { name: "Fang" }] });
  const steps = [
    ["holdings.attune", { id }],
    ["holdings.equip", { id, equipped: false }],
    ["holdings.setStone", { id, socket: "first", stone: JSON.stringify({ name: "Opal" }) }],
    ["holdings.switchPower", { id, power: "first", isStone: true }],
    ["holdings.takeStone", { id, socket: "first" }],
    ["holdings.reforge", { id, material: JSON.stringify({ name: "Glass" }) }],
    ["holdings.learnCharm", { id: mecca, charm: "palisade" }],
    ["holdings.partWith", { id }],
    ["holdings.receive", { giver: ash, id: sun }],
    ["holdings.channel", principle],
    ...Array(3).fill(["holdings.suppress", principle]),
    ["holdings.lower", principle],
    ["holdings.sway", { ...principle, purpose: "compel" }],
    ["holdings.instil", { name: "Dread", means: "mundane" }],
    ["holdings.guardWith", { style, bonus: 1 }],
    ["holdings.dropGuard"],
    ["holdings.endScene"],
    ["holdings.endStory"],
    ["demons.wound", { levels: 2 }],
    ["demons.shiftWounds", { by: -1 }],
    ["demons.wield", { index: 1, name: "Fang" }],
    ["demons.afflict", { name: "Dazed", penalty: 1 }],
    ["demons.endScene"],
  ];
  const service = [
    [gm, "demons.bind", { summoner: player.user.id, master: ash, name: "Ash" }],
    [gm, "demons.setTerm", { until: 86_400 }],
    [player, "demons.command", { task: "Watch the vault" }],
    [gm, "demons.endService", { ending: "released" }],
  ];
  for (const [kind, args] of steps) await expectReversible(player, wren, kind, args);
  for (const [tab, kind, args] of service) await expectReversible(tab, wren, kind, args);
  const tried = [...steps.map(([kind]) => kind), ...service.map(([, kind]) => kind)];
  const kinds = ["holdings", "demons"].flatMap((area) => [...gm.module(`common/${area}/changes.ts`).default]);
  expect(new Set(tried)).toEqual(new Set(kinds.map((kind) => kind.id)));
});

test("a player gives an artifact to another player's actor, stones and all, and undoes it whole", async () => {
  const { gm, player, wren, ash, hold } = await withSpirits();
  const sun = await hold(SUN);
  await gm.update(sun, { "system.bond": "attuned", "system.powers.terror.on": true });
  const motes = (uuid) => gm.module("common/gear/models/carried.ts").committedMotes(gm.actor(uuid));
  const before = [storedOf(gm, wren), storedOf(gm, ash)];
  expect(motes(wren)).toBeGreaterThan(0);

  await giveFromRow(player, wren, sun, "Ash");
  expect([names(gm, wren), names(gm, ash), motes(wren), motes(ash)]).toEqual([[], [SUN], 0, 0]);
  expect(gm.read(ash, "items.contents.0.system")).toMatchObject({
    powers: { terror: { on: false } },
    stones: { acclimation: { name: "Gem of Acclimation" } },
  });

  // Undoing one half undoes both. The GM allows the spirit its old attunement.
  gm.answer(true);
  await (await gm.card()).within(".eh-change", "Receives").click("Undo");
  expect([storedOf(gm, wren), storedOf(gm, ash)]).toEqual(before);
});

test("a gift is undone by its giver, until the receiver has used it", async () => {
  const { gm, player, player2, wren, ash, hold } = await withSpirits();
  await giveFromRow(player, wren, await hold(LANTERN), "Ash");
  const card = await player.card();
  await card.click("Undo all");
  expect([names(gm, wren), names(gm, ash)]).toEqual([[LANTERN], []]);
  await card.click("Apply all");
  await (await player2.sheet(ash)).click(/^Attuned/);
  await card.click("Undo all");
  expect(player.notifications.at(-1)).toContain(LANTERN);
  expect([names(gm, wren), names(gm, ash)]).toEqual([[], [LANTERN]]);
});

test("a drop gives, even on a sheet that the giver cannot edit, and never takes", async () => {
  const { gm, player, player2, table, wren, ash, hold } = await withSpirits();
  await gm.update(ash, { "ownership.default": 1 });
  const lantern = await hold(LANTERN);
  await (await player2.sheet(ash)).drop(lantern);
  expect(player2.notifications.at(-1)).toContain("Only an owner of Wren");

  const theirs = await player.sheet(ash);
  await theirs.drop(await table.packUuid("artifacts", SUN));
  expect(names(gm, ash)).toEqual([]);
  await theirs.drop(lantern);
  expect([names(gm, wren), names(gm, ash)]).toEqual([[], [LANTERN]]);
});

test("one item that is given twice at once arrives once", async () => {
  const { gm, player, table, wren, ash, hold } = await withSpirits();
  const third = await table.createActor({ name: "Elm", type: "demon" });
  const lantern = await hold(LANTERN);
  const give = (tab, to) => tab.module("common/gear/giving.ts").give(tab.document(lantern), tab.actor(to));
  await Promise.allSettled([give(player, ash), give(gm, third)]);
  await table.settle();
  expect([wren, ash, third].flatMap((uuid) => names(gm, uuid))).toEqual([LANTERN]);
  expect(gm.messages).toHaveLength(1);
});

test("Add item copies from another sheet", async () => {
  const { gm, wren, ash, hold } = await withSpirits();
  await hold(LANTERN);
  await (await gm.sheet(ash, { editing: true })).click('[data-do="pickItem"]');
  const picker = gm.openWindow(/Add/);
  await picker.enter('[data-local="search"]', "honest hours");
  await picker.click(`Add ${LANTERN}`, { nth: 1 });
  expect([names(gm, wren), names(gm, ash)]).toEqual([[LANTERN], [LANTERN]]);
});

test("a conversion says what it drops, and leaves the stones with the giver", async () => {
  const { gm, player, table, wren, hold } = await withSpirits();
  const exalt = await table.createActor({ name: "Rook", type: "reincarnated-exalt" }, { owner: player });
  const sun = await hold(SUN);
  const before = storedOf(gm, wren);
  const sheet = await player.sheet(exalt);
  player.answer(false, true);
  await sheet.drop(sun);
  expect(storedOf(gm, wren)).toEqual(before);

  await sheet.drop(sun);
  const card = await player.card();
  expect(card.text).toMatch(/no longer has.*Gem of Acclimation.*stay with the giver/);
  expect(names(gm, wren)).toContain("Gem of Acclimation");
  expect(names(gm, wren)).not.toContain(SUN);
  expect(gm.actor(exalt).items.getName(SUN).type).toBe("reincarnated-gear");
  await card.click("Undo all");
  expect([storedOf(gm, wren), names(gm, exalt)]).toEqual([before, []]);
});

test("an actor that holds nothing is given nothing", async () => {
  const { gm, table, wren, hold } = await withSpirits();
  const npc = await table.createActor({ name: "Watchman", type: "world-npc" });
  await (await gm.sheet(npc)).drop(await hold(LANTERN));
  expect(gm.notifications.at(-1)).toContain("Watchman cannot hold");
  expect(names(gm, wren)).toEqual([LANTERN]);
});

test("a stone is set once, however often it is dropped", async () => {
  const { gm, player, table, wren, hold } = await withSpirits();
  const [lantern, stone] = [await hold(LANTERN), await hold(KNUCKLE)];
  await gm.update(lantern, { "system.sockets": 3 });
  const set = (tab) =>
    tab.module("common/gear/sheets/crafting.ts").workInto(tab.document(lantern), tab.document(stone));
  await Promise.allSettled([set(gm), set(player)]);
  await table.settle();
  expect(Object.values(gm.read(lantern, "system.stones")).map(({ name }) => name)).toEqual([KNUCKLE]);
  expect(names(gm, wren)).toEqual([LANTERN]);
});

test("an undo never leaves two suits worn", async () => {
  const { player, wren, hold } = await withSpirits();
  await giveFromRow(player, wren, await hold("Lamellar", "armoury"), "Ash");
  const gift = await player.card();
  await hold("Breastplate", "armoury");
  await gift.click("Undo all");
  expect(player.notifications.at(-1)).toContain("Only one suit");
});

test("a suppression at a full Limit track does not claim to add Limit", async () => {
  const { gm, table } = await openTable({ seats: ["gm"], settings: { game: "second" } });
  const exalt = await table.createActor({ name: "Rook", type: "second-exalt", system: { limit: 9 } });
  const id = idOf(await table.addItem(exalt, "principles", "Break Every Chain"));
  const suppress = async () =>
    (await gm.card(await announceKind(gm, exalt, "holdings.suppress", { id, flaw: true }))).text;
  expect(await suppress()).toContain("Limit");
  expect(await suppress()).not.toContain("Limit");
});

test("two users who each mark a demon's next box take two levels", async () => {
  const { gm, player, wren } = await withSpirits();
  const sheets = [await gm.sheet(wren), await player.sheet(wren)];
  await Promise.all(sheets.map((sheet) => sheet.click('[data-do="setLost"]', { nth: 0 })));
  expect(gm.read(wren, "system.faces.written.wounds.lethal")).toBe(2);
});

test.each([
  ["worx-exalt", "worx-weapon"],
  ["reincarnated-exalt", "reincarnated-gear"],
])("a %s gives its own game's gear", async (type, itemType) => {
  const { gm, player, table } = await openTable({ seats: ["gm", "player"] });
  const giver = await table.createActor(
    { name: "Rook", type, items: [{ name: "Knife", type: itemType }] },
    { owner: player },
  );
  const receiver = await table.createActor({ name: "Lark", type, ownership: { default: 2 } });
  await (await player.sheet(receiver)).drop(player.actor(giver).items.getName("Knife"));
  expect([names(gm, giver), names(gm, receiver)]).toEqual([[], ["Knife"]]);
});
