import { readFileSync } from "node:fs";
import {
  closeWindows,
  expect,
  expectAccessible,
  fixDice,
  importActor,
  openSheet,
  placeToken,
  read,
  screenshot,
  setTheme,
  target,
  test,
  update,
} from "../support/table.js";
import { asWritten, button, openBestiary, roll, scoring } from "./helpers.js";

test.use({ ...asWritten, viewport: { width: 1500, height: 1000 } });

const printed = readFileSync(new URL("../../fixtures/demons/printed.txt", import.meta.url), "utf8");

async function check(locator, name) {
  await expectAccessible(locator);
  await screenshot(locator, `demons-${name}`);
}

for (const theme of ["light", "dark"]) {
  test(`the sheet and windows are accessible in the ${theme} theme`, async ({ gm }) => {
    await setTheme(gm, theme);
    const farisyya = await importActor(gm, "demons", "Farisyya");
    await target(gm, await placeToken(gm, await importActor(gm, "demons", "Dravvock")));
    await update(gm, farisyya, { "system.faces.written.wounds": { lethal: 1, bashing: 1 } });
    const sheet = await openSheet(gm, farisyya);
    await check(sheet, `sheet-${theme}`);
    for (const face of ["world", "worx", ""]) {
      await sheet.getByRole("combobox", { name: "Face" }).selectOption(face);
      await expect.poll(() => read(gm, farisyya, "system.face")).toBe(face);
      if (face) await check(sheet, `${face}-${theme}`);
    }
    await sheet.getByRole("switch", { name: "Edit" }).click();
    await expect(button(sheet, "Add arms")).toBeVisible();
    await check(sheet, `edit-${theme}`);
    await button(sheet, "Add a roll for its victims").last().scrollIntoViewIfNeeded();
    await screenshot(sheet, `demons-edit-charms-${theme}`);
    await closeWindows(gm);

    const bestiary = await openBestiary(gm);
    await button(bestiary, "War").first().click();
    await check(bestiary, `bestiary-${theme}`);
    await button(bestiary, "Paste demons").click();
    const paste = gm.locator("#exalted-hacks-paste-demons");
    await paste.getByRole("textbox").fill(`My Demons\n${printed}`);
    await expect(button(paste, "Create 2")).toBeEnabled();
    await check(paste, `paste-${theme}`);
  });
}

test("the cards are accessible", async ({ gm }) => {
  await target(gm, await placeToken(gm, await importActor(gm, "demons", "Dravvock")));
  const sheet = await openSheet(gm, await importActor(gm, "demons", "Farisyya"));
  await check(await roll(button(sheet, /^Swamplands Scout/), [10, 8, 7, 6, 3, 2, 1]), "card-check");

  const attack = await roll(button(sheet, /otherwise/), scoring(8, 12));
  await fixDice(gm, [10, 9, 7, 5, 2, 1]);
  await button(attack, "Roll damage").click();
  await expect(button(attack, "Apply")).toBeVisible();
  await check(attack, "card-attack");

  await check(await roll(button(sheet, "Influence with Vainglorious"), scoring(5, 8)), "card-influence");
  const charm = await roll(button(sheet, /^Charging in formation/));
  await check(charm, "card-charm");
  await button(charm, "Succumb").click();
  await button(charm, "Apply").click();
  await expect(button(charm, "Undo")).toBeVisible();
  await check(charm, "card-charm-applied");
});
