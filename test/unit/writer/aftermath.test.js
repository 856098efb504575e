/** What must still hold after a token, a tab or a card has gone. */
import { expect, test } from "vitest";
import { PLAYED, playState, seat } from "./support.js";

const WORLD = PLAYED.find(({ game }) => game === "world");

async function stranger({ gm, table }, name, token) {
  const actor = await table.importActor("world-characters", "Mother of Embers");
  await gm.update(actor, { name });
  return { actor, token: gm.document(await table.placeToken(actor, token)) };
}

test("a card keeps a disguise, and a hidden actor's row hidden, after the token is deleted", async () => {
  const seats = await seat(WORLD);
  const { gm, player, hero } = seats;
  const spy = await stranger(seats, "The Empress", { name: "Hooded stranger" });
  const lurker = await stranger(seats, "Lurker", { hidden: true });
  const blow = await player.roll(hero, WORLD.attack, { faces: WORLD.best, targets: [spy.actor] });
  const request = await gm.finish(gm.api.ask([hero, lurker.actor], "stat:wrathful"));
  for (const { token } of [spy, lurker]) await gm.finish(token.delete());

  const html = (await player.card(blow)).html + (await player.card(request)).html;
  expect(html).toContain("against Hooded stranger");
  expect(html).not.toMatch(/Empress|Lurker/);
  expect((await gm.card(request)).text).toContain("Lurker");
});

test("a card that is retargeted to a disguised token keeps that disguise too", async () => {
  const seats = await seat(WORLD);
  const { gm, player, hero } = seats;
  const spy = await stranger(seats, "The Empress", { name: "Hooded stranger" });
  const blow = await player.roll(hero, WORLD.attack, { faces: WORLD.best });
  await player.finish(player.module("rolls/card-actions.ts").amend(blow, "target", spy.actor));
  await gm.finish(spy.token.delete());

  const { html } = await player.card(blow);
  expect(html).toContain("against Hooded stranger");
  expect(html).not.toContain("Empress");
});

test("a GM whose other tab has closed still frees an answer by deleting it", async () => {
  const { gm, player, table, hero } = await seat(WORLD);
  const request = await player.card(await gm.finish(gm.api.ask([hero], "stat:wrathful")));
  await request.click(/^Roll for/);
  await (await table.join("gm")).close();
  await gm.finish(gm.lastMessage.delete());
  await table.advance(4000);
  expect(
    player
      .module("rolls/receipts.ts")
      .ownReceipts(player.actor(hero))
      .some(({ claim }) => claim),
  ).toBe(false);
});

test("a player cannot delete a card that the GM has applied, nor hide a change from the GM", async () => {
  const { gm, player, hero, foe } = await seat(WORLD);
  const blow = await player.roll(hero, WORLD.attack, { faces: WORLD.best, targets: [foe] });
  await (await gm.card()).click("Apply");
  await player.finish(blow.delete());
  expect(gm.messages).toHaveLength(1);

  await player.setMessageMode("self");
  await (await player.sheet(hero)).click("Take 1 Harm");
  expect([gm.messages.length, (await gm.card()).text]).toEqual([2, expect.stringContaining("1 Harm")]);
});

test("a new day adds its hours to a clock that moves meanwhile", async () => {
  const { gm, hero } = await seat(WORLD);
  await gm.update(hero, { "system.harm": 1 });
  gm.window.Hooks.once("updateActor", () => gm.game.time.advance(1));
  await gm.finish(gm.module("common/gm-screen/passage.ts").passTime("day"));
  expect(gm.game.time.worldTime).toBe(24 * 3600 + 1);
});

test("receipts of format 1 undo out of order, as they did", async () => {
  const { gm, player, hero } = await seat(WORLD);
  const sheet = await player.sheet(hero);
  for (let blows = 0; blows < 2; blows++) await sheet.click("Take 1 Harm");
  for (const { id } of gm.messages)
    await gm.update(hero, {
      [`flags.exalted-hacks.receipts.${id}.change-0`]: { kind: "", overwrites: false },
    });
  await (await player.card(gm.messages[0])).click("Undo");
  expect(gm.read(hero, "system.harm")).toBe(1);
});

async function gift(isOwn, writes) {
  const seats = await seat(PLAYED.find(({ game }) => game === "second"));
  const { gm, player, table, heroes } = seats;
  if (isOwn) await gm.update(heroes[1], { [`ownership.${player.user.id}`]: 3 });
  await gm.update(heroes[1], { "ownership.default": 2 });
  const item = await table.addItem(heroes[0], "armoury", "Daiklave");
  const [sheet, start] = [await player.sheet(heroes[1]), playState(player)];
  table.dropAfter(gm, writes);
  await sheet.drop(item);
  return { ...seats, start };
}

test("a returning GM does not remake a gift that was undone while they were away", async () => {
  // The record, the item's arrival, two actors and the item's leaving: all but clearing the record.
  const { player, table, start } = await gift(true, 5);
  expect(playState(player)).not.toEqual(start);
  await (await player.card()).click("Undo all");
  expect(playState(await table.join("gm"))).toEqual(start);
});

test("a gift that the GM's reload cuts short keeps its card, is finished, and undoes", async () => {
  const { player, table, start } = await gift(false, 2);
  expect(player.messages).toHaveLength(1);
  const gm = await table.join("gm");
  await (await gm.card()).click("Undo all");
  expect(playState(gm)).toEqual(start);
});
