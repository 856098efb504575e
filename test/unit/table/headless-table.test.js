import { expect, test } from "vitest";
import { openTable, withTable } from "../support/table.js";

const post = (tab, content) => tab.window.ChatMessage.implementation.create({ content });
const log = (tab) => tab.messages.map(({ content }) => content);

test("each tab has its own modules, and its values compare as the test's own", async () => {
  const { gm, player } = await openTable();
  expect(gm.module("rolls/fire.ts").fire).not.toBe(player.module("rolls/fire.ts").fire);
  expect(gm.window.structuredClone({ a: [new Set([1])] })).toEqual({ a: [new Set([1])] });
  expect(gm.window.structuredClone(new Set([1]))).not.toEqual(new Set([2]));
  await expect(player.window.Actor.create({ name: "Ada", type: "demon" })).rejects.toThrow(
    "lacks permission",
  );
});

test("whatever a tab leaves uncaught is thrown at the test", async () => {
  const { player, table } = await openTable();
  const { window } = player;
  const fail = () => player.game.nothing;
  window.document.addEventListener("ping", fail);
  for (const cause of [
    () => window.setTimeout(fail),
    () => window.Promise.resolve().then(fail),
    () => window.document.dispatchEvent(new window.Event("ping")),
    () => window.console.error("game.nothing"),
  ]) {
    cause();
    await expect(table.settle()).rejects.toThrow("game.nothing");
  }
});

test("a seed picks the order between tabs, and keeps each tab's own", async () => {
  const orderOf = (shuffle) =>
    withTable({ shuffle, seats: ["player", "player2"] }, async ({ player, player2, table }) => {
      for (const n of [1, 2, 3])
        for (const [tab, mark] of [
          [player, "a"],
          [player2, "b"],
        ])
          void post(tab, mark + n);
      await table.settle();
      expect(log(player2)).toEqual(log(player));
      return log(player).join("");
    });
  expect(await orderOf()).toBe("a1b1a2b2a3b3");
  const orders = [await orderOf(1), await orderOf(2), await orderOf(3)];
  expect(new Set(orders).size).toBeGreaterThan(1);
  for (const order of orders) expect(order).toMatch(/^(?=.*a1.*a2.*a3).*b1.*b2.*b3/);
  expect(await orderOf(1)).toBe(orders[0]);
});

test("a held tab hears nothing until it is released, and round trips can be counted", async () => {
  const { gm, player, table } = await openTable();
  table.hold(player);
  await gm.finish(post(gm, "one"));
  expect(log(player)).toEqual([]);
  await table.release();
  expect(log(player)).toEqual(["one"]);
  expect(await table.countRounds(() => post(player, "two").then(() => post(player, "three")))).toBe(2);
});

test("a dropped tab makes no further write, and its timers never fire", async () => {
  const { gm, player, table } = await openTable();
  let hasFired = false;
  gm.window.setTimeout(() => (hasFired = true), 3000);
  const before = table.writes.length;
  table.dropAfter(gm, 2);
  await gm.finish(Promise.all([post(gm, "one"), gm.game.time.advance(6), post(gm, "two")]));
  await table.advance(3000);
  expect(
    table.writes
      .slice(before)
      .map(({ type }) => type)
      .sort(),
  ).toEqual(["ChatMessage", "Setting"]);
  expect([hasFired, gm.isOpen, player.game.users.activeGM]).toEqual([false, false, null]);
  expect(log(await table.join("gm"))).toEqual(["one"]);
});

test("a long timer waits for the test to move the clock", async () => {
  const { player, table } = await openTable({ seats: ["player"] });
  const fired = [];
  for (const delay of [15_000, 3000, 100]) player.window.setTimeout(() => fired.push(delay), delay);
  await table.advance(2999);
  expect(fired).toEqual([100]);
  await table.advance(12_001);
  expect(fired).toEqual([100, 3000, 15_000]);
});

test("a snapshot opens as it was taken, and plays the same each time", async () => {
  const { gm, table } = await openTable({ seats: ["gm"] });
  const hero = await table.importActor("world-characters", "Harrow of the Dawn", { owner: "player" });
  const world = table.snapshot();
  await gm.update(hero, { "system.harm": 2 });
  const play = () =>
    withTable({ world }, async ({ player, table: copy }) => {
      expect(player.read(hero, "system.harm")).toBe(0);
      await player.roll(hero, "stat:wrathful");
      await player.update(hero, { "system.harm": 1 });
      return copy.snapshot();
    });
  expect(await play()).toEqual(await play());
});
