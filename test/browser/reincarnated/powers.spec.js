import * as table from "../support/table.js";
import * as play from "./support.js";

const { addItem, expect, expectAccessible, lastCard, openSheet, screenshot, setTheme, test } = table;
const { aimAt, button, readyMade, rolling, row, scoring, showTab, DESSA, TAMSIN } = play;

test.use({ seed: play.seed });

const GIVEN = [
  "Nothing Hidden at Midday",
  "Best of Three",
  "What Is Yours Is Mine",
  "Blade of Plain Daylight",
];

test("Powers say what they do, question the GM, and answer an attack", async ({ gm, player, player2 }) => {
  const dessa = await readyMade(gm, player, DESSA);
  const tamsin = await readyMade(gm, player2, TAMSIN);
  for (const name of GIVEN) await addItem(gm, dessa.uuid, "reincarnated-powers", name);
  for (const name of ["Give Way, Then Return", "Already Dead"])
    await addItem(gm, tamsin.uuid, "reincarnated-powers", name);
  await table.update(gm, dessa.uuid, { "system.impulse": 6, "system.adjustments.personalMotes": 20 });
  await setTheme(player2, "dark");
  await setTheme(player, "light");

  await showTab(dessa.sheet, "Powers");
  await button(row(dessa.sheet, GIVEN[0]), "Use 3m").click();
  await button(lastCard(gm), "Answer").click();
  await play.answer(gm, "The steward has a second ledger. Look under the stairs.");
  await expect(lastCard(player)).toContainText("Look under the stairs.");
  await expectAccessible(lastCard(gm));
  await screenshot(lastCard(gm), "reincarnated-power-question");

  await aimAt(dessa.sheet, TAMSIN);
  await button(row(dessa.sheet, "Terror of the Morning"), "Use 8m").click();
  await button(lastCard(player2), "Apply").first().click();
  await expect(tamsin.sheet).toContainText("−2 dice for the scene");
  await expectAccessible(dessa.sheet);
  await screenshot(dessa.sheet, "reincarnated-powers-tab");
  await screenshot(tamsin.sheet, "reincarnated-power-imposed");

  await showTab(dessa.sheet, "Combat");
  await screenshot(dessa.sheet, "reincarnated-power-chips");
  const strike = await rolling(player, dessa.sheet.locator('[data-roll^="strike:"]').first(), scoring(5, 10));
  await expect(button(strike(player), "Reroll 4")).toBeVisible();
  await expect(button(strike(player2), "Already Dead")).toContainText(/take 3 less damage/i);
  await expectAccessible(strike(player2));
  await screenshot(strike(player2), "reincarnated-power-defences");
});

test("a Power's editor has a control for each setting", async ({ gm, player }) => {
  const { uuid } = await readyMade(gm, player, DESSA);
  await addItem(gm, uuid, "reincarnated-powers", "One Law for You");
  const uuids = await gm.evaluate((actor) => {
    const { items } = globalThis.fromUuidSync(actor);
    return ["One Law for You", "Solar"].map((name) => items.getName(name).uuid);
  }, uuid);
  for (const [index, item] of uuids.entries()) {
    const sheet = await openSheet(gm, item);
    await screenshot(sheet, `reincarnated-power-read-${index}`);
    await sheet.getByRole("switch", { name: "Edit" }).click();
    if (index) await sheet.locator("summary").first().click();
    await expect(sheet.getByRole("combobox", { name: "Lasts" }).first()).toHaveValue("scene");
    await expectAccessible(sheet);
    await screenshot(sheet, `reincarnated-power-editor-${index}`);
    await table.closeWindows(gm);
  }
});
