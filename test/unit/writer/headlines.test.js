import { expect, test } from "vitest";
import { createSolar, excellency, facesFor, swing } from "../second/support.js";
import { openTable } from "../support/table.js";

const headlinesOn = async (tab, message) =>
  (await tab.card(message)).all(".is-headline > b").map(({ textContent }) => textContent);

async function strike(gm, kind, actor, args) {
  const change = await gm.module("rolls/change.ts").reviveChange({ kind, actor, args }, "only", "cost");
  return gm.finish(gm.module("rolls/notice.ts").announce(undefined, { title: "Blow", changes: [change] }));
}

test.each(["world", "worx", "second", "reincarnated"])(
  "%s: a fall is the headline of the card that brought it, until that is undone",
  async (game) => {
    const { gm, player, table } = await openTable({ seats: ["gm", "player"], settings: { game } });
    const foe = await table.importActor("demons", "Farisyya", { owner: player });
    const lose = (amount) => strike(gm, "tracks.moveBar", foe, { amount: -amount, isRelative: true });
    expect(await headlinesOn(player, await lose(1))).toEqual([]);
    const fall = await lose(100);
    expect(await headlinesOn(player, fall)).toEqual([
      expect.stringMatching(/^Farisyya (falls|is dying|is slain)$/),
    ]);
    await (await gm.card(fall)).click("Undo");
    expect(await headlinesOn(player, fall)).toEqual([]);
  },
);

test("a blow that felled only on top of an undone one loses its headline, and the Curse has its own", async () => {
  const { gm, player, table } = await openTable({ seats: ["gm", "player"] });
  const hero = await table.importActor("world-characters", "Seven Reeds", { owner: player });
  const [first, last] = [
    await strike(gm, "world.harm", hero, { amount: 3 }),
    await strike(gm, "world.harm", hero, { amount: 3 }),
  ];
  expect(await headlinesOn(player, last)).toEqual(["Seven Reeds is dying"]);
  gm.answer(true);
  await (await gm.card(first)).click("Undo");
  expect([gm.read(hero, "system.harm"), await headlinesOn(player, last)]).toEqual([3, []]);
  const miss = await player.roll(hero, "stat:cunning", { faces: [1, 1], chips: { excellency: true } });
  expect(await headlinesOn(gm, miss)).toEqual(["The Great Curse takes Seven Reeds"]);
});

test("an attack's costs are one line with one Undo, which unfolds", async () => {
  const { gm, player, table } = await openTable({ seats: ["gm", "player"], settings: { game: "second" } });
  const [hero, foe] = [
    await createSolar(table, player, [excellency("first", "melee")]),
    await createSolar(table, null, [], {}, "Foe"),
  ];
  await gm.finish(gm.window.Combat.implementation.create({ active: true }));
  await player.roll(hero, "joinBattle");
  const card = await player.card(
    await swing(player, hero, foe, facesFor(13, 0), { firstExcellency: 2, will: true }),
  );
  expect(card.all(".eh-change")).toHaveLength(1);
  expect(card.buttons.filter((name) => name.startsWith("Undo"))).toEqual(["Undo all"]);
  await card.click('[data-local="bookkeeping"]');
  expect(card.all(".eh-change").length).toBeGreaterThan(1);
  await card.click("Fold the costs");
  await card.click("Undo all");
  expect(gm.read(hero, "system.willpower.spent")).toBe(0);
});
