import { expect, test } from "vitest";
import { createExalt, openWorx, pathItems } from "../table.js";

async function shopping(options, tab = "traits") {
  const opened = await openWorx();
  const uuid = await createExalt(opened, options);
  const system = () => opened.gm.read(uuid, "system");
  const xp = () => Object.values(system().ledger).reduce((sum, { amount }) => sum + amount, 0);
  const held = () => opened.gm.read(uuid, "items").map(({ name }) => name);
  return { ...opened, opened, uuid, system, xp, held, sheet: await opened.player.sheet(uuid, { tab }) };
}

const pathOn = (sheet, key) => sheet.within(`[data-path="${key}"]`);

async function buyRank(view, rank) {
  await view.enter("Search the offers", rank);
  await view.click(`Buy ${rank} for`);
}

async function openRank(sheet, key, rank) {
  const path = pathOn(sheet, key);
  if (!path.has(`[data-rank="${rank}"]`)) await path.click(".eh-worx-rail a", { nth: rank - 1 });
  return path;
}

test("a purchase is one card however quickly it is clicked, and undoes only in order", async () => {
  const { player, sheet, system, xp } = await shopping();
  await Promise.all([sheet.click("Body 4"), sheet.click("Body 4")]);
  const first = await player.card();
  expect([player.messages.length, xp()]).toEqual([1, 150]);
  expect(first.text).toMatch(/raises Body to 4.*[−-]50 XP/);
  await sheet.click("Body 5");
  await first.click("Undo");
  expect(player.notifications.at(-1)).toContain("would need undoing first");
  await (await player.card()).click("Undo");
  await first.click("Undo");
  expect([system().stats.body, xp()]).toEqual([3, 200]);
  await sheet.click("Body 4");
  await first.click("Apply");
  expect([system().stats.body, xp()]).toEqual([4, 150]);
});

test("a path comes and goes with its first rank, and what it needs cannot be undone or refunded", async () => {
  const { player, uuid, sheet, held, xp } = await shopping({ paths: { solar: 1 } }, "paths");
  await (await openRank(sheet, "solar", 2)).click("Buy");
  const needed = await player.card();
  await sheet.click("Learn a new path");
  await buyRank(sheet, "Valor 1");
  expect([held(), xp()]).toEqual([["Solar Path", "Valor"], 170]);

  await needed.click("Undo");
  await sheet.click("Your paths");
  await player.sheet(uuid, { editing: true });
  player.answer(true);
  await (await openRank(sheet, "solar", 2)).click("Refund rank 2");
  expect(player.notifications).toEqual(
    Array(2).fill(expect.stringContaining("Valor 1: Needs Solar Path 2.")),
  );

  player.answer(true);
  await (await openRank(sheet, "valor", 1)).click("Refund rank 1");
  expect([held(), xp()]).toEqual([["Solar Path"], 180]);
  await (await player.card()).click("Undo");
  await (await player.card(player.messages.at(-2))).click("Undo");
  expect([held(), xp()]).toEqual([["Solar Path"], 180]);
});

test("a player cannot overspend or undo an award that was spent, and a GM is asked", async () => {
  const { gm, player, uuid, sheet, system, xp } = await shopping(
    { xp: 45, problems: { debt: { text: "Debt" } } },
    "character",
  );
  await sheet.click("It bites");
  const award = await player.card();
  await player.sheet(uuid, { tab: "traits" });
  await sheet.click("Body 4");
  await sheet.click("Body 5");
  await award.click("Undo");
  expect(player.notifications).toEqual([
    expect.stringContaining("Costs 50 XP, with 5 to spend"),
    expect.stringContaining("more XP would be spent"),
  ]);
  expect(xp()).toBe(5);
  const theirs = await gm.sheet(uuid, { tab: "traits" });
  gm.answer(true);
  await theirs.click("Body 5");
  await theirs.enter("Raise for free", true);
  await theirs.click("Charm 3");
  expect([system().stats, xp()]).toMatchObject([{ body: 5, charm: 3 }, -45]);
});

test("a player who is refused a dot asks for leave from the sheet, and the GM gives it", async () => {
  const { gm, sheet, system, xp } = await shopping({ xp: 5 }, "traits");
  expect(sheet.has("Ask for leave")).toBe(false);
  await sheet.click("Body 4");
  await sheet.click("Never mind");
  expect(sheet.has("Ask for leave")).toBe(false);

  await sheet.click("Body 5");
  expect(sheet.text).toContain("Only the GM can allow Body 5 now.");
  await sheet.click("Ask for leave");
  expect([sheet.has("Ask for leave"), system().stats.body]).toEqual([false, 3]);
  gm.answer(true);
  await (await gm.card()).click("Give leave");
  expect([system().stats.body, xp()]).toEqual([5, -95]);
});

test("an Alchemical retrofits, and force learning waits for its rank", async () => {
  const paths = { alchemical: 3, duty: 2, order: 2, whiteRoad: 1 };
  const { player, uuid, sheet, system } = await shopping(
    { kind: "alchemical", primaryVirtue: "duty", paths },
    "paths",
  );
  await sheet.enter("Lower", "Duty");
  await sheet.enter("Raise", "Order");
  await sheet.click("Retrofit");
  expect(system().paths).toMatchObject({ duty: { shift: -1 }, order: { shift: 1 } });
  await player.sheet(uuid, { editing: true });
  await sheet.enter("Force-learned", true);
  expect(player.notifications.at(-1)).toContain("No path of yours leads to this.");
  expect(sheet.value("Force-learned")).toBe(false);
});

test("a Dragon King's chosen element opens its path", async () => {
  const { sheet, system } = await shopping(
    { kind: "dragonKing", paths: { dragonKing: 5, tideReturns: 0 } },
    "paths",
  );
  expect(sheet.text).toContain("Needs an elemental aspect: Water.");
  await (await openRank(sheet, "dragonKing", 5)).enter("Elemental aspect", "Water");
  await pathOn(sheet, "tideReturns").click("Buy for 10 XP");
  expect(system().paths.tideReturns.ranks).toBe(1);
});

test("a rank says where it is used, and an observer cannot buy it", async () => {
  const { sheet } = await shopping({ owner: "player", paths: { valor: 1, cunning: 1, oxBody: 3 } }, "paths");
  expect((await openRank(sheet, "valor", 1)).text).toContain("Arm it in the tray");
  expect((await openRank(sheet, "cunning", 1)).text).toContain("Offered on a roll's card");
  expect((await openRank(sheet, "oxBody", 3)).text).toContain("Brace with it on the Combat tab");

  const opened = await openWorx();
  const uuid = await createExalt(opened, { owner: [], paths: { solar: 1 } });
  await opened.gm.update(uuid, { "ownership.default": 2 });
  const solar = await openRank(await opened.player.sheet(uuid, { tab: "paths" }), "solar", 2);
  expect([solar.all(/^Buy/).length, solar.has(/^Buy/)]).toEqual([1, false]);
});

test("ready-made characters break no rule, and a second copy of a path does", async () => {
  const opened = await openWorx({ seats: ["gm"] });
  const { gm } = opened;
  const violations = gm.module("games/worx/advancement/violations.ts").default;
  const characters = await gm.finish(
    gm.game.packs.get(`${gm.game.system.id}.worx-characters`).getDocuments(),
  );
  expect(characters).toHaveLength(4);
  for (const { system, items } of characters)
    expect(violations(system.toObject(), items.contents)).toEqual([]);
  const [valor] = await pathItems(opened, ["valor"]);
  const blank = new gm.window.CONFIG.Actor.dataModels["worx-exalt"]().toObject();
  expect(violations(blank, [valor, valor])).toMatchObject([{ id: "twice:valor" }]);
});

async function building() {
  const { gm, table } = await openWorx({ seats: ["gm"] });
  const uuid = await table.createActor({ name: "Kestrel", type: "worx-exalt" });
  await (await gm.sheet(uuid)).click("Build this character");
  const builder = gm.openWindow();
  const step = (id) => builder.click(`[data-local="step"][data-value="${id}"]`, { nth: 0 });
  const xp = () => Object.values(gm.read(uuid, "system.ledger")).reduce((sum, { amount }) => sum + amount, 0);
  return { gm, uuid, builder, step, xp };
}

test("a mortal's prices do not depend on the order of choices", async () => {
  const { gm, uuid, builder, step, xp } = await building();
  await step("martial");
  await buyRank(builder, "The Perfected Lotus 3");
  expect(builder.text).toContain("The Perfected Lotus 3: Needs Mortal Path 3.");
  await step("birthright");
  await buyRank(builder, "Mortal Path 3");
  expect(xp()).toBe(850 - 60 - (10 + 20 + 60));
  await step("drives");
  await builder.click("Allow and finish");
  expect(gm.read(uuid, "system")).toMatchObject({ built: true, allowed: { path_lotus: 3 } });
});

test("changing type refunds the paths that it closes, and every type has paths to buy", async () => {
  const { gm, uuid, builder, step, xp } = await building();
  await step("birthright");
  await buyRank(builder, "Mortal Path 4");
  await builder.enter("Search the offers", "");
  await openRank(builder, "mortal", 1);
  await step("nature");
  await builder.click(/^Lunar/);
  expect([xp(), gm.read(uuid, "items")]).toEqual([1500, []]);

  await step("birthright");
  const paths = new Set();
  for (const kind of gm.module("games/worx/rules/traits.ts").CHARACTER_KINDS) {
    await gm.update(uuid, { "system.kind": kind });
    expect(builder.has(/^Buy .* 1 for 10 XP/), kind).toBe(true);
    for (const { dataset } of builder.all("[data-offer]")) paths.add(dataset.offer.split(":")[0]);
  }
  expect(paths.size).toBe(19);
});
