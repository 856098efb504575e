import { expect, test } from "vitest";
import { GAMES, openTable } from "../support/table.js";

const HARROW = ["world-characters", "Harrow of the Dawn"];

test("Exalted World: a player's blow waits for the GM, who applies and undoes it", async () => {
  const { gm, player, player2, table } = await openTable();
  const hero = await table.importActor(...HARROW, { owner: player });
  const foe = await table.placeToken(await table.importActor("world-npcs", "Imperial Knight"));
  const message = await player.roll(hero, "Smite A Foe", { faces: [6, 6], targets: [foe] });

  const watched = await player2.card(message);
  expect(watched.text).toContain("Strong hit");
  expect(watched.has("Apply")).toBe(false);

  const card = await gm.card(message);
  await card.click("Apply");
  expect(player2.read(foe, "system.harm")).toBeGreaterThan(0);
  expect(watched.text).toContain("Applied");
  await card.click("Undo");
  expect(player2.read(foe, "system.harm")).toBe(0);
});

test("WORX: a player pays for a roll, everyone sees it, and the player takes it back", async () => {
  const { gm, player, player2, table } = await openTable({ settings: { game: "worx" } });
  const hero = await table.importActor("worx-characters", "Peleps Tamsa", { owner: player });
  const motes = () => [gm, player, player2].map((tab) => tab.read(hero, "system.bars.motes.value"));
  const [before] = motes();
  await player.roll(hero, "skill:fight", { chips: { excellency: 2 } });
  const [after] = motes();
  expect(after).toBeLessThan(before);
  expect(motes()).toEqual([after, after, after]);
  expect((await player2.card()).has("Undo")).toBe(false);
  await (await player.card()).click("Undo");
  expect(motes()).toEqual([before, before, before]);
});

test("a blind roll is masked for the players until the GM reveals it", async () => {
  const { gm, player, player2, table } = await openTable();
  const hero = await table.importActor(...HARROW, { owner: player });
  await player.setMessageMode("blind");
  await player.roll(hero, "stat:wrathful", { faces: [6, 6] });
  const cards = [await player.card(), await player2.card()];
  for (const card of cards) expect(card.text).toMatch(/Rolled privately \?\?\? \?$/);
  await (await gm.card()).click("Reveal to everyone");
  for (const card of cards) expect(card.text).toContain("Strong hit");
});

test("a whispered notice is nothing at all to another player", async () => {
  const { gm, player, player2 } = await openTable();
  await player.setMessageMode("gm");
  await player.module("rolls/notice.ts").announce(undefined, { title: "A secret", lines: ["Hush"] });
  expect((await gm.card()).text).toContain("Hush");
  expect((await player2.card()).html).toBe("");
});

test("a sheet takes entries and clicks, and a dialog takes its answer", async () => {
  const { gm, player, table } = await openTable();
  const hero = await table.importActor(...HARROW, { owner: player });
  const sheet = await player.sheet(hero, { editing: true });
  await sheet.enter('[data-field="name"]', "Harrow the Bold");
  expect(gm.actor(hero).name).toBe("Harrow the Bold");

  const count = gm.actor(hero).items.size;
  player.answer(false, true);
  await sheet.click('[data-do="deleteItem"]', { nth: 0 });
  expect(gm.actor(hero).items.size).toBe(count);
  await sheet.click('[data-do="deleteItem"]', { nth: 0 });
  expect(gm.actor(hero).items.size).toBe(count - 1);
  await sheet.click('[data-do="deleteItem"]', { nth: 0 });
  await player.openWindow(/^Delete/).click("Yes");
  expect(gm.actor(hero).items.size).toBe(count - 2);

  player.answer("Dawn");
  expect(await player.module("ui/dialogs.ts").ask("Caste", "Which?")).toBe("Dawn");
  await sheet.drop(gm.game.packs.get("exalted-hacks.styles").index.contents[0]);
  expect(gm.actor(hero).items.size).toBe(count - 1);
  await expect(sheet.click("Juggle")).rejects.toThrow("player sees 0 controls for Juggle");
});

test("after a reload, a card still knows that it was applied, and undoes", async () => {
  const { gm, player, table } = await openTable();
  const hero = await table.importActor(...HARROW, { owner: player });
  await (await player.sheet(hero)).click("Take 1 Harm");
  const [newGM, newPlayer] = [await gm.reload(), await player.reload()];
  expect(newGM.read(hero, "system.harm")).toBe(1);
  await (await newPlayer.card()).click("Undo");
  expect(newGM.read(hero, "system.harm")).toBe(0);
});

test.each(GAMES)("%s: a character's sheet rolls, and the tracker lists them", async (game) => {
  const { gm, player, table } = await openTable({ settings: { game } });
  const [{ name }] = gm.game.packs.get(`exalted-hacks.${game}-characters`).index.contents;
  const hero = await table.importActor(`${game}-characters`, name, { owner: player });
  await (await player.sheet(hero)).click('[data-do="roll"]', { nth: 0 });
  expect(gm.messages.filter(({ isRoll, author }) => isRoll && author.id === player.user.id)).toHaveLength(1);
  await table.startCombat([await table.placeToken(hero)]);
  expect((await gm.sidebar("Combat")).text).toContain(name);
  expect(player.notifications).toEqual([]);
});

test("a list shows the stored choice, and a refused entry is put back", async () => {
  const { gm, table } = await openTable({ seats: ["gm"] });
  const hero = await table.importActor("worx-characters", "Peleps Tamsa");
  const sheet = await gm.sheet(hero, { tab: "character", editing: true });
  expect(sheet.value('[data-field="system.caste"]')).toBe("water");
  await sheet.enter('[data-field="name"]', " ");
  expect(gm.notifications).toHaveLength(1);
  expect(sheet.value('[data-field="name"]')).toBe("Peleps Tamsa");
});

test("an empty min or max is no limit", async () => {
  const { gm } = await openTable({ seats: ["gm"] });
  const { document } = gm.window;
  document.body.insertAdjacentHTML("beforeend", '<input id="free" type="number" min="" max="" value="3">');
  expect(document.getElementById("free").validity.valid).toBe(true);
});
