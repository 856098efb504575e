import { expect, test } from "vitest";
import { charm, clickOn, createSolar, itemNamed, openSecond } from "../support.js";

/** Aata has 60 XP, and the world has three Charms for her to learn. */
async function school({ secondTraining = false, system } = {}) {
  const seats = await openSecond({ settings: { secondTraining } });
  const { table, gm, player } = seats;
  const aata = await createSolar(table, player, [], system);
  const lessons = [
    charm("First Lesson", 1, "simple", [], { trait: "lore", minTrait: 1 }),
    charm("Second Lesson", 1, "simple", [], { trait: "lore", prerequisites: ["First Lesson"] }),
    charm("Deep Lesson", 1, "simple", [], { trait: "lore", minTrait: 3 }),
  ];
  await gm.finish(
    gm.window.Item.implementation.create(lessons.map((item) => ({ ...item, ownership: { default: 2 } }))),
  );
  const award = await gm.finish(
    gm.module("common/ledger/changes.ts").awardXp([gm.actor(aata)], 60, "A night"),
  );
  const sheets = new Map();
  for (const tab of [gm, player]) sheets.set(tab, await tab.sheet(aata, { tab: "ledger" }));
  async function buy(name, way, tab = player) {
    const sheet = sheets.get(tab);
    await sheet.enter("Search the offers", name);
    const row = sheet.within(".eh-browser-rows > :first-child");
    if (way) await row.click(".eh-entry-main");
    await row.click(way ?? `Buy ${name} for`);
    return tab.lastMessage;
  }
  const balance = () => gm.module("common/ledger/rules/ledger.ts").balanceOf(gm.read(aata, "system.ledger"));
  return { ...seats, aata, award, buy, balance, sheet: sheets.get(player) };
}

test("an award that was spent is undone only if the GM allows the overspend", async () => {
  const { gm, award, buy, balance } = await school();
  await buy("First Lesson");
  const held = balance();
  gm.answer(false);
  await clickOn(gm, award, "Undo");
  expect(balance()).toBe(held);
  gm.answer(true);
  await clickOn(gm, award, "Undo");
  expect(balance()).toBe(held - 60);
});

test("a dot or a Charm that a later purchase needs is not undone", async () => {
  const { gm, player, aata, buy } = await school();
  const dot = await buy("Lore 3");
  const deep = await buy("Deep Lesson");
  const first = await buy("First Lesson");
  await buy("Second Lesson");
  await clickOn(player, dot, "Undo");
  expect(player.notifications.at(-1)).toContain("Deep Lesson needs Lore 3");
  await clickOn(player, first, "Undo");
  expect(player.notifications.at(-1)).toContain("Second Lesson needs First Lesson");
  for (const card of [deep, dot]) await clickOn(player, card, "Undo");
  expect(gm.read(aata, "system.abilities.lore")).toBe(2);
  expect(itemNamed(gm, aata, "First Lesson")).toBeDefined();
});

test("a dot of Essence that a sixth dot needs is not undone", async () => {
  const { player, buy } = await school({ system: { essence: 5 } });
  const essence = await buy("Essence 6");
  await buy("Melee 6");
  await clickOn(player, essence, "Undo");
  expect(player.notifications.at(-1)).toContain("Melee stops at 5");
});

test.each([
  ["charm", "First Lesson", "held twice"],
  ["style", "Stoic Sentinel Style 1", "held twice"],
  ["ability", "Lore 3", "must stand at 2"],
])(
  "a %s that was bought, undone and bought again is not applied a second time",
  async (_sort, name, reason) => {
    const { player, buy, balance } = await school();
    const first = await buy(name);
    await clickOn(player, first, "Undo");
    await buy(name);
    const held = balance();
    await clickOn(player, first, "Apply");
    expect(player.notifications.at(-1)).toContain(reason);
    expect(balance()).toBe(held);
  },
);

test("neither the payment nor the training behind a finished goal is undone", async () => {
  const { gm, player, aata, buy, balance, sheet } = await school({ secondTraining: true });
  await buy("First Lesson", "Save for it");
  await sheet.click('[data-do="payToward"]');
  const payment = player.lastMessage;
  await sheet.click('[data-do="startTraining"]');
  const training = player.lastMessage;
  await gm.finish(gm.game.time.advance(30 * 86_400));
  await sheet.click("Complete");
  const held = balance();
  for (const card of [payment, training]) await clickOn(player, card, "Undo");
  expect(player.notifications).toHaveLength(2);
  expect(balance()).toBe(held);
  expect(itemNamed(gm, aata, "First Lesson")).toBeDefined();
});

test("a debt needs the GM's leave, and a payment of it is not undone", async () => {
  const { gm, player, buy, balance, sheet, aata } = await school({ system: { essence: 8 } });
  gm.answer(true);
  await buy("Essence 9", "Grant on credit", gm);
  await gm.finish(gm.module("common/ledger/changes.ts").awardXp([gm.actor(aata)], 4, "Another night"));
  await sheet.click('[data-do="payToward"]');
  await clickOn(player, player.lastMessage, "Undo");
  expect(player.notifications.at(-1)).toContain("4 XP would be owed");
  expect(balance()).toBe(0);
});

test("a purchase raises the language that it names, and the later dot is undone first", async () => {
  const { gm, player, aata, buy } = await school();
  const tongues = Object.entries({ Seatongue: 2, Skytongue: 1 }).map(([tongue, rank]) => ({
    name: "Foreign Language",
    type: "style",
    system: { kind: "language", rank, language: { tongue } },
  }));
  const items = await gm.finish(gm.actor(aata).createEmbeddedDocuments("Item", tongues));
  const ranks = () => items.map(({ system }) => `${system.language.tongue} ${system.rank}`).sort();
  const second = await buy("Foreign Language (Skytongue) 2");
  const third = await buy("Foreign Language (Skytongue) 3");
  await clickOn(player, second, "Undo");
  expect(player.notifications.at(-1)).toContain("would need undoing first");
  expect(ranks()).toEqual(["Seatongue 2", "Skytongue 3"]);
  for (const card of [third, second]) await clickOn(player, card, "Undo");
  expect(ranks()).toEqual(["Seatongue 2", "Skytongue 1"]);
});

test.each(["second-characters", "second-npcs"])("nobody in %s breaks a rule", async (pack) => {
  const { gm } = await openSecond({ seats: ["gm"] });
  const violations = gm.module("games/second/advancement/violations.ts").default;
  const actors = await gm.finish(gm.game.packs.get(`exalted-hacks.${pack}`).getDocuments());
  expect(actors.length).toBeGreaterThan(3);
  expect(actors.flatMap((actor) => violations(actor.system.toObject(), actor.items.contents))).toEqual([]);
});
