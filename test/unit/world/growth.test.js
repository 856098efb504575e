import { expect, test } from "vitest";
import { announceKind, storedOf } from "../support/kinds.js";
import { idOf, itemNames, REEDS, undoLatest, withHarrow } from "./support.js";

async function withOxBody() {
  const opened = await withHarrow();
  const { gm, player, hero } = opened;
  await gm.update(hero, { "system.unspentAdvances": 1 });
  const sheet = await player.sheet(hero, { tab: "advances" });
  await sheet.click("Take: Learn one more", { nth: 0 });
  await player.openWindow("Learn one more").click("Buy Ox-Body");
  return { ...opened, sheet, taken: await player.card() };
}

async function becomeSage({ player, table, sheet }) {
  player.answer(true);
  await sheet.drop(await table.packUuid("world-playbooks", "The Sage"));
}

test("an advance can be given back without its card, and that can be undone", async () => {
  const { player, hero, stored } = await withOxBody();
  const standing = () => [stored("capacity"), stored("unspentAdvances")];
  expect(standing()).toEqual([7, 0]);
  await (await player.sheet(hero, { editing: true })).click("Give back");
  expect(standing()).toEqual([5, 1]);
  await (await player.card()).click("Undo");
  expect(standing()).toEqual([7, 0]);
});

test("an advance that was given back does not return under another playbook", async () => {
  const opened = await withOxBody();
  const { player, hero, stored } = opened;
  await (await player.sheet(hero, { editing: true })).click("Give back");
  const givenBack = await player.card();
  await becomeSage(opened);
  await givenBack.click("Undo");
  expect(player.notifications.at(-1)).toContain("The Sage");
  expect([stored("advances"), stored("unspentAdvances")]).toEqual([{}, 1]);
  expect(itemNames(player, hero)).not.toContain("Ox-Body Technique");
});

test("an undone advance cannot be applied again under another playbook", async () => {
  const opened = await withOxBody();
  await opened.taken.click("Undo");
  await becomeSage(opened);
  await opened.taken.click("Apply");
  expect(opened.player.notifications.at(-1)).toContain("changed playbook");
  expect(opened.stored("advances")).toEqual({});
});

test("a change of playbook returns the advances, and undoes whole", async () => {
  const opened = await withOxBody();
  const { gm, player, hero, stored } = opened;
  const before = storedOf(gm, hero);
  await becomeSage(opened);
  expect(itemNames(gm, hero)).toEqual(expect.arrayContaining(["The Sage", "Just As Planned", "Solar"]));
  expect([stored("advances"), stored("unspentAdvances"), stored("isBuilt")]).toEqual([{}, 1, false]);
  await undoLatest(player, hero);
  expect(storedOf(gm, hero)).toEqual(before);
});

async function withAnswer() {
  const opened = await withHarrow();
  const { player, table, hero } = opened;
  const reeds = await table.importActor("world-characters", REEDS, { owner: player });
  await player.finish(player.module("games/world/builder/builder.ts").openBuilder(player.actor(hero)));
  const builder = player.openWindow("Create an Exalt");
  await builder.click(/Intimacy$/);
  const toggle = () => builder.click(REEDS, { nth: 0 });
  await toggle();
  return { ...opened, reeds, toggle, held: () => opened.stored(`holds.${idOf(reeds)}`) };
}

test("taking back a starting answer takes its Intimacy, and can be undone", async () => {
  const { player, hero, toggle, held } = await withAnswer();
  expect(held()).toBe(1);
  await toggle();
  expect(held()).toBe(0);
  await undoLatest(player, hero);
  expect(held()).toBe(1);
});

test("taking back a starting answer leaves the Intimacy earned since a Limit broke", async () => {
  const { player, hero, reeds, toggle, held, stored } = await withAnswer();
  await announceKind(player, hero, "world.breakLimit", { other: idOf(reeds) });
  await announceKind(player, reeds, "world.breakLimit", { other: idOf(hero) });
  await announceKind(player, hero, "world.hold", { other: idOf(reeds) });
  await toggle();
  expect([held(), stored("named.question-0")]).toEqual([1, ""]);
  await toggle();
  expect(held()).toBe(2);
  await toggle();
  expect(held()).toBe(1);
});

test("a copy of a PC has broken no Limit", async () => {
  const { gm, player, table, hero } = await withHarrow();
  const reeds = await table.importActor("world-characters", REEDS, { owner: player });
  await gm.update(hero, { [`system.holds.${idOf(reeds)}`]: 5 });
  await (await player.sheet(hero, { tab: "intimacy" })).click("Break the Limit");
  expect(gm.read(reeds, "system.unspentAdvances")).toBe(1);
  const { type, system } = gm.read(hero, "_source");
  await table.createActor({ name: "Twin", type, system }, { owner: player });
  const sheet = await player.sheet(reeds, { tab: "intimacy" });
  expect(sheet.text).toContain("Twin");
  expect(sheet.has("Break the Limit")).toBe(false);
});

test("a renamed move keeps what its owner wrote in", async () => {
  const { gm, player, hero } = await withHarrow();
  const data = { name: "Hawk Frend", type: "move", system: { traits: [{ label: "My hawk" }] } };
  const [move] = await player.finish(player.actor(hero).createEmbeddedDocuments("Item", [data]));
  const records = { fox: { move: "hawk-frend", name: "The fox" } };
  await player.update(hero, { system: { answers: { "hawk-frend-my-hawk": ["Sirocco"] }, records } });
  await player.update(move.uuid, { name: "Hawk Friend" });
  expect((await player.sheet(hero, { tab: "legend" })).text).toContain("Sirocco");
  expect(gm.read(move.uuid, "system.key")).toBe("hawk-frend");
});

test("a builder closes when its PC is deleted", async () => {
  const { gm, player, table } = await withHarrow();
  const uuid = await table.createActor({ name: "Brief", type: "world-exalt" }, { owner: player });
  await (await player.sheet(uuid)).click('[data-do="openBuilder"]');
  expect(player.windows).toContain("Create an Exalt");
  await gm.finish(gm.actor(uuid).delete());
  expect(player.windows).not.toContain("Create an Exalt");
});

test.each([
  ["world-npc", "world-moves", "Hold Fast", "cannot hold Hold Fast"],
  ["reincarnated-foe", "reincarnated-merits", "Ally", "holds only Powers. Write Ally in as a pool"],
])("a %s refuses an item that its sheet could not show", async (type, pack, name, reason) => {
  const { gm, table } = await withHarrow();
  const uuid = await table.createActor({ name: "Watchman", type });
  await (await gm.sheet(uuid)).drop(await table.packUuid(pack, name));
  expect(gm.notifications.at(-1)).toContain(reason);
  expect(itemNames(gm, uuid)).toEqual([]);
});

test.each([
  ["The Warmaster", ["wrathful", "cunning"]],
  ["The Herald", ["commanding", "eldritch"]],
  ["The Sovereign", ["unyielding", "commanding"]],
  ["The Sage", ["cunning", "unyielding"]],
  ["The Sorcerer", ["eldritch", "wrathful"]],
])("%s allows exactly its 18 arrays of stats", async (name, expected) => {
  const { gm, table } = await withHarrow();
  const { signature } = (await gm.window.fromUuid(await table.packUuid("world-playbooks", name))).system;
  const { arrayViolations, STATS } = gm.module("games/world/rules/stats.ts");
  const arrays = [...STATS]
    .flatMap((two) => [...STATS].flatMap((one) => [...STATS].map((minus) => [two, one, minus])))
    .filter((three) => new Set(three).size === 3);
  const zeroes = Object.fromEntries(STATS.map((stat) => [stat, 0]));
  const legal = arrays.filter(
    ([two, one, minus]) => !arrayViolations({ ...zeroes, [two]: 2, [one]: 1, [minus]: -1 }, signature).length,
  );
  expect(legal).toHaveLength(18);
  expect(legal).toEqual(
    arrays.filter(([two, , minus]) => expected.includes(two) && !expected.includes(minus)),
  );
});
