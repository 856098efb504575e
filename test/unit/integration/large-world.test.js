import { expect, test } from "vitest";
import { openTable } from "../support/table.js";

/** For each game: a character, the tab of its longest list, and the type of the items there. */
const LISTS = [
  { game: "world", name: "Harrow of the Dawn", tab: "moves", type: "move" },
  { game: "second", name: "Ishara Vey", tab: "charms", type: "charm" },
  { game: "reincarnated", name: "Dessa of the Broken Gate", tab: "combat", type: "reincarnated-gear" },
  { game: "reincarnated", name: "Dessa of the Broken Gate", tab: "powers", type: "reincarnated-power" },
];

test.each(LISTS)(
  "a long list on $game's $tab shows its rest on request",
  async ({ game, name, tab, type }) => {
    const { gm, table } = await openTable({ seats: ["gm"], settings: { game } });
    const hero = await table.importActor(`${game}-characters`, name);
    const sheet = await gm.sheet(hero, { tab });
    expect(sheet.text).not.toMatch(/Show \d+ more/);

    const items = Array.from({ length: 80 }, (_, at) => ({ type, name: `Spare ${at + 1}.`, sort: 1e9 + at }));
    await gm.finish(gm.actor(hero).createEmbeddedDocuments("Item", items));
    const shown = () => items.filter((item) => sheet.text.includes(item.name)).length;
    expect(shown()).toBeLessThan(70);
    while (sheet.all(".eh-more-rows button").length) await sheet.click(".eh-more-rows button", { nth: 0 });
    expect(shown()).toBe(80);
  },
);

test("with many actors the GM's list of targets fills when it is reached, and keeps its choice", async () => {
  const { gm, table } = await openTable({ seats: ["gm"] });
  const hero = await table.importActor("world-characters", "Harrow of the Dawn");
  const crowd = Array.from({ length: 21 }, (_, at) => ({ name: `Guard ${at}`, type: "world-npc" }));
  const guards = await gm.finish(gm.window.Actor.implementation.createDocuments(crowd));
  const sheet = await gm.sheet(hero);
  const list = '[data-change="target"]';
  const options = () => sheet.all(list)[0].options.length;
  expect(options()).toBe(1);

  const reach = async (selector) => {
    sheet.all(selector)[0].dispatchEvent(new gm.window.Event("pointerover", { bubbles: true }));
    await table.settle();
  };
  await reach(list);
  expect(options()).toBeGreaterThan(21);
  await sheet.enter(list, guards[7].uuid);
  sheet.all(list)[0].blur();
  await reach('[role="tab"]');
  await gm.update(hero, { name: "Harrow" });
  expect([options(), sheet.value(list)]).toEqual([2, guards[7].uuid]);
});

test("a player's list of targets waits only in a much larger world", async () => {
  const { gm, player, table } = await openTable({ seats: ["gm", "player"] });
  const hero = await table.importActor("world-characters", "Harrow of the Dawn", { owner: player });
  const guard = { name: "Guard", type: "world-npc", ownership: { default: 1 } };
  const addGuards = (count) =>
    gm.finish(
      gm.window.Actor.implementation.createDocuments(Array.from({ length: count }, () => ({ ...guard }))),
    );
  await addGuards(30);
  const sheet = await player.sheet(hero);
  const list = () => sheet.all('[data-change="target"]')[0];
  expect(list().options.length).toBeGreaterThan(30);

  await addGuards(71);
  expect(list().options.length).toBe(1);
  list().dispatchEvent(new player.window.Event("pointerover", { bubbles: true }));
  await table.settle();
  expect(list().options.length).toBeGreaterThan(101);
});

test("what is remembered of an actor is forgotten when it, an item or a setting changes", async () => {
  const { gm, table } = await openTable({ seats: ["gm"] });
  const hero = await table.importActor("world-characters", "Harrow of the Dawn");
  const { rememberedFor } = gm.module("documents/prepared.ts");
  let asked = 0;
  const ask = () => rememberedFor(gm.actor(hero), "key", () => ++asked);
  expect([ask(), ask()]).toEqual([1, 1]);
  await gm.update(hero, { name: "Harrow" });
  expect(ask()).toBe(2);
  await gm.update(gm.actor(hero).items.contents[0].uuid, { sort: 7 });
  expect(ask()).toBe(3);
  await table.setSetting("automaticApply", true);
  expect([ask(), ask()]).toEqual([4, 4]);
});
