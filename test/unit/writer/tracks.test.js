import { describe, expect, test } from "vitest";
import { openTable } from "../support/table.js";
import { healthOf, PLAYED, seat } from "./support.js";

const wound = (tab, actor, by = -1) => tab.actor(actor).modifyTokenAttribute("bars.health", by, true);

async function recentChanges(tab, actor) {
  await (await tab.sheet(actor)).click("Recent changes");
  return tab.openWindow(/^Recent changes/);
}

describe.each(PLAYED)("$game", (played) => {
  test("a GM and a player who each take 1 from a bar take 2, and each undoes only what is theirs", async () => {
    const { gm, player, table, hero } = await seat(played);
    const whole = healthOf(gm, hero);
    table.hold();
    const both = [wound(gm, hero), wound(player, hero)];
    await table.release();
    await table.settle();
    await Promise.all(both);
    expect(healthOf(gm, hero)).toBe(whole - 2);

    const list = await recentChanges(player, hero);
    expect(list.text).toContain("Only a GM can reverse it");
    await list.click("Undo Health bar");
    expect(healthOf(gm, hero)).toBe(whole - 1);
    await list.click("Redo Health bar");
    expect(healthOf(gm, hero)).toBe(whole - 2);
    expect(gm.messages).toHaveLength(0);
  });

  test("a player sees their cost before any round trip, and it is stored within two", async () => {
    const { gm, player, table, hero } = await seat(played);
    const [action, chips] = played.paid;
    const purse = (tab) => JSON.stringify(tab.read(hero, played.purse));
    const before = purse(gm);
    const rolling = () => player.api.roll(hero, action, chips);
    expect(await table.countRounds(rolling, () => purse(player) !== before)).toBe(0);
    await table.settle();
    const paid = purse(gm);
    expect([paid === before, purse(player)]).toEqual([false, paid]);

    await (await player.card()).click("Undo", { nth: 0 });
    expect(await table.countRounds(rolling, () => purse(gm) === paid)).toBe(2);
  });

  test("a cost that is vetoed takes its card away, and the player's sheet goes back", async () => {
    const { gm, player, hero } = await seat(played);
    const before = player.read(hero, played.purse);
    gm.window.Hooks.once("preUpdateActor", () => false);
    await expect(player.roll(hero, played.paid[0], { chips: played.paid[1] })).rejects.toThrow(
      "Something refused",
    );
    expect([player.read(hero, played.purse), gm.messages.length]).toEqual([before, 0]);
  });

  test("a GM and a player who both answer a request roll and pay once", async () => {
    const { gm, player, table, hero } = await seat(played);
    const request = await gm.finish(gm.api.ask([hero], played.paid[0], { chips: played.paid[1] }));
    const cards = [await gm.card(request), await player.card(request)];
    await Promise.all(cards.map((card) => card.click(/^Roll for/)));
    expect(gm.messages).toHaveLength(2);
    expect([...gm.notifications, ...player.notifications].join()).toContain("has already rolled");
    expect(
      table.writes.filter(({ type, action }) => type === "ChatMessage" && action === "create"),
    ).toHaveLength(2);
  });
});

test("a signed entry in a track is relative, and a bare one is not", async () => {
  const { gm, player, hero } = await seat(PLAYED.find(({ game }) => game === "worx"));
  const sheet = await player.sheet(hero);
  const motes = () => gm.read(hero, "system.motes.value");
  for (const [typed, left] of [
    ["8", 8],
    ["+2", 10],
    [" − 3 ", 7],
    ["-20", 0],
    ["two", 0],
    ["1e21", 0],
  ]) {
    await sheet.enter(".eh-track-number", typed, { nth: 0 });
    expect(motes(), typed).toBe(left);
  }
  expect(player.notifications).toEqual(Array(2).fill(expect.stringContaining("Type a whole number")));
  expect((await recentChanges(player, hero)).text).toMatch(/7 → 0.*10 → 7.*8 → 10/);
});

test("a player cannot delete an answer, and a GM who does lets it be given again", async () => {
  const { gm, player, table, hero } = await seat(PLAYED[0]);
  const request = await player.card(await gm.finish(gm.api.ask([hero], PLAYED[0].paid[0])));
  await player.setMessageMode("self");
  await request.click(/^Roll for/);
  expect(gm.lastMessage.isContentVisible).toBe(true);
  await player.finish(player.lastMessage.delete());
  expect([gm.messages.length, request.has(/^Roll for/)]).toEqual([2, false]);
  await gm.finish(gm.lastMessage.delete());
  await table.settle();
  await request.click(/^Roll for/);
  expect(gm.messages).toHaveLength(2);
});

test("a request refuses an unknown option, and a blind that is neither on nor off", async () => {
  const { gm, table, player } = await openTable();
  const hero = await table.importActor("world-characters", "Harrow of the Dawn", { owner: player });
  await expect(gm.api.ask([hero], "stat:wrathful", { blnd: true })).rejects.toThrow('has no "blnd"');
  await expect(gm.api.ask([hero], "stat:wrathful", { blind: "no" })).rejects.toThrow("true or false");
  await expect(gm.api.command("/ask stat:wrathful blind=maybe")).rejects.toThrow("true or false");
  expect(() => gm.api.poolOdds({ dice: 5, dificulty: 3 })).toThrow('has no "dificulty"');
  expect(gm.messages).toHaveLength(0);
});

test.each([
  ["world", "Harrow of the Dawn"],
  ["worx", "Odo Marrowgate"],
  ["second", "Ishara Vey"],
])("%s: an item that is dropped in play is undone from the recent changes", async (game, name) => {
  const { player, table } = await openTable({ seats: ["gm", "player"], settings: { game } });
  const hero = await table.importActor(`${game}-characters`, name, { owner: player });
  const { uuid, name: gear } = player.game.packs.get("exalted-hacks.armoury").index.contents[0];
  const held = () => player.actor(hero).items.size;
  const before = held();
  const sheet = await player.sheet(hero);
  await sheet.drop(uuid);
  expect(held()).toBe(before + 1);
  await sheet.click("Recent changes");
  const recent = await player.openWindow(`Recent changes: ${name}`);
  await recent.click(`Undo ${gear}`);
  expect(held()).toBe(before);
  await recent.click(`Redo ${gear}`);
  expect(held()).toBe(before + 1);
});
