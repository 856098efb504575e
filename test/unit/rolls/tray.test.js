import { expect, test } from "vitest";
import { charm, createSolar, excellency, facesFor, idOf, openSecond } from "../second/support.js";
import { openTable } from "../support/table.js";

const FOLD = '[data-key="tray-fold"]';
const turnTo = (sheet, tab) => sheet.click(`[role="tab"][data-value="${tab}"]`);
const seated = (sheet) => sheet.all(".eh-tray-chips .eh-chip-name").map(({ textContent }) => textContent);
const mostOf = (sheet, id) => Number(sheet.all(`.eh-tray [data-chip="${id}"]`)[0].dataset.max);

const cuts = (count) =>
  Array.from({ length: count }, (_, at) =>
    charm(`Cut ${at + 10}`, 2, "supplemental", [{ kind: "damage", amount: 2 }], { trait: "melee" }),
  );

test.each(["world", "worx", "second", "reincarnated"])(
  "%s: every chip of every ready-made character and of a demon says what it does",
  async (game) => {
    const { table, gm } = await openTable({ settings: { game }, seats: ["gm"] });
    const pack = `${game}-characters`;
    const names = gm.game.packs.get(`exalted-hacks.${pack}`).index.map(({ name }) => [pack, name]);
    for (const [from, name] of [...names, ["demons", "Farisyya"]]) {
      const chips = await gm.finish(gm.api.chips(await table.importActor(from, name)));
      expect(
        chips.filter(({ does }) => !does).map(({ id }) => id),
        name,
      ).toEqual([]);
      expect(JSON.stringify(chips), name).not.toMatch(/(?<!"termKey":")EH\.|\{\w+\}|undefined|NaN/);
    }
  },
  60_000,
);

test("an Excellency offers no more than the dice cap and the motes allow", async () => {
  const { table, gm, player } = await openSecond();
  const aata = await createSolar(table, player, [excellency("first", "lore"), excellency("second", "melee")]);
  const sheet = await player.sheet(aata, { tab: "rolls" });
  const most = () => ["firstExcellency", "secondExcellency"].map((id) => mostOf(sheet, id));
  // Intelligence 2 + Lore 2 dice, and half of Dexterity 4 + Melee 5 successes.
  expect(most()).toEqual([4, 4]);
  await sheet.click('.eh-body [data-chip="attribute"]', { nth: 1 });
  expect(most(), "with Dexterity").toEqual([6, 4]);
  await sheet.click("Reset the tray");

  await gm.update(aata, { system: { motes: { personal: 15, peripheral: 32 } } });
  expect(most(), "with 3 motes left").toEqual([3, 1]);
  await gm.update(aata, { system: { motes: { personal: 0, peripheral: 0 } } });

  // A macro may ask for more, and gets the cap.
  const roll = await player.roll(aata, "roll:lore", {
    chips: { firstExcellency: 20 },
    faces: facesFor(8, 1),
  });
  expect(roll.rolls[0].formula).toBe("8d10");
});

test("a Charm's chip gives its price and effect, and shows on the tab whose rolls it helps", async () => {
  const { table, player } = await openSecond();
  const recall = charm("Recall", 1, "supplemental", [{ kind: "success", amount: 1 }], { trait: "lore" });
  const sheet = await player.sheet(await createSolar(table, player, [...cuts(1), recall]), { tab: "rolls" });
  expect(seated(sheet)).toContain("Recall");
  expect(seated(sheet)).not.toContain("Cut 10");
  await turnTo(sheet, "combat");
  expect(sheet.within(".eh-tray-chips .eh-chip", "Cut 10").text).toBe("Cut 10 2m · Raw damage: +2 · Melee");
  expect(seated(sheet)).not.toContain("Recall");
  await turnTo(sheet, "traits");
  expect(sheet.all(".eh-tray")).toEqual([]);
});

test("of many Charms few are drawn, one that was armed keeps a seat, and those without one are named", async () => {
  const { table, player } = await openSecond();
  const aata = await createSolar(table, player, cuts(40));
  const sheet = await player.sheet(aata, { tab: "combat" });
  const chip = (name) => `.eh-tray [data-chip="charm-${idOf(player, aata, name)}"]`;
  expect(sheet.all(".eh-tray .eh-chip").length).toBeLessThan(14);
  expect(seated(sheet)).not.toContain("Cut 49");

  await sheet.click(FOLD);
  await sheet.click(chip("Cut 49"));
  await sheet.click(FOLD);
  expect(seated(sheet)).toContain("Cut 49");
  await sheet.click("Reset the tray");
  await turnTo(sheet, "rolls");
  await turnTo(sheet, "combat");
  expect(seated(sheet)).toContain("Cut 49");

  await sheet.click(FOLD);
  for (let at = 20; at < 35; at++) await sheet.click(chip(`Cut ${at}`));
  await sheet.click(FOLD);
  const names = (selector) => sheet.all(selector).map(({ textContent }) => textContent);
  const unseen = names(".eh-tray-unseen b");
  expect(unseen.length).toBeGreaterThan(0);
  expect([...unseen, ...names(".eh-tray .is-armed .eh-chip-name")].sort()).toEqual(
    Array.from({ length: 15 }, (_, at) => `Cut ${20 + at}`),
  );
}, 60_000);

test("a tab that rolls nothing shows the tray once a chip is armed from it, and keeps it until the tab is left", async () => {
  const { table, player } = await openSecond();
  const aata = await createSolar(table, player);
  await table.addItem(aata, "styles", "Snake Style");
  const sheet = await player.sheet(aata, { tab: "holdings" });
  expect(sheet.all(".eh-tray")).toEqual([]);
  await sheet.within(`[data-item-id="${idOf(player, aata, "Snake Style")}"]`).click(".eh-entry-main");
  await sheet.click('.eh-body [data-do="armChip"]', { nth: 0 });
  expect(sheet.within(".eh-tray .is-armed").text).toContain("Snake Style");
  await sheet.click("Reset the tray");
  expect(sheet.all(".eh-tray")).toHaveLength(1);
  await turnTo(sheet, "rolls");
  await turnTo(sheet, "holdings");
  expect(sheet.all(".eh-tray")).toEqual([]);
});
