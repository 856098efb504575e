import { expect, test } from "vitest";
import { createSolar, itemNamed, openSecond, spentBy } from "../support.js";

/** Undoes an actor's newest change that has no card. */
function undoLast(tab, actor) {
  const { source } = tab
    .module("rolls/receipts.ts")
    .ownReceipts(tab.actor(actor))
    .findLast(({ state }) => state === "applied");
  return tab.finish(
    tab.module("rolls/intents.ts").intend({ op: "reverse", actor, source, to: "undone" }, actor),
  );
}

test("the GM's and a player's clicks on one track both count", async () => {
  const { table, gm, player } = await openSecond();
  const aata = await createSolar(table, player, [], { wounds: { bashing: 3 } });
  const sheets = [await gm.sheet(aata), await player.sheet(aata)];
  await Promise.all(sheets.map((sheet) => sheet.click("Clear the lightest wound")));
  await Promise.all(sheets.map((sheet) => sheet.enter("Personal motes", "-2")));
  expect([gm.read(aata, "system.wounds.bashing"), spentBy(gm, aata).motes]).toEqual([1, 4]);
});

test("a click on the Hoard's dots can be undone, to the last coin", async () => {
  const { table, gm, player } = await openSecond();
  const aata = await createSolar(table, player, [], { wealth: { hoard: 8_760 } });
  await (await player.sheet(aata, { tab: "means", editing: true })).click("Hoard 2");
  expect(gm.read(aata, "system.wealth.hoard")).toBe(100);
  await undoLast(player, aata);
  expect(gm.read(aata, "system.wealth.hoard")).toBe(8_760);
});

test("undoing a change of form gives a Lunar's token its look back", async () => {
  const { table, gm, player } = await openSecond();
  const moth = await createSolar(table, player, [], { kind: "lunar", caste: "" });
  const { token } = await table.placeToken(moth);
  const human = gm.read(token, "texture.src");
  await (await player.sheet(moth)).click('[data-form="spirit"]');
  expect(gm.read(token, "texture.src")).toContain("wolf-head");
  await undoLast(player, moth);
  expect(gm.read(token, "texture.src")).toBe(human);
});

test("a mortal made with Make it an NPC has Essence 1", async () => {
  const { table, gm } = await openSecond({ seats: ["gm"] });
  const bandit = await table.createActor({ name: "Bandit", type: "second-exalt" });
  const sheet = await gm.sheet(bandit);
  await sheet.click("Make it an NPC");
  await sheet.enter("Kind of character", "mortal");
  expect(gm.read(bandit, "system.essence")).toBe(1);
});

test("an armed Style bonus takes its die off one degeneration roll", async () => {
  const { table, player } = await openSecond();
  const aata = await createSolar(table, player, [
    { name: "My oath", type: "principle", system: { rating: 4 } },
  ]);
  await table.addItem(aata, "styles", "Stoic Sentinel Style");
  const sheet = await player.sheet(aata, { tab: "rolls" });
  const defy = async () => {
    await sheet
      .within(`[data-item-id="${itemNamed(player, aata, "My oath").id}"]`)
      .click('[data-do="defyPrinciple"]');
    return player.lastMessage.rolls[0].formula;
  };
  await sheet.enter('select[data-chip="style"]', `${itemNamed(player, aata, "Stoic Sentinel Style").id}:1`);
  await sheet.click('[role="tab"][data-value="holdings"]');
  expect(await defy()).toBe("3d10");
  expect((await player.card()).text).toContain("Stoic Sentinel Style −1");
  expect(await defy()).toBe("4d10");
});
