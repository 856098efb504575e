import {
  closeWindows,
  expect,
  expectAccessible,
  fixDice,
  lastCard,
  openSheet,
  packUuid,
  read,
  screenshot,
  setTheme,
  test,
  update,
} from "../support/table.js";
import { buyUpTo, click, createExalt, openBuilder, openOn } from "./paths-support.js";
import { WORX_WORLD } from "./play-support.js";

test.use(WORX_WORLD);

test("a player uses a power without a roll, and asks the GM questions on a card", async ({ gm, player }) => {
  const system = {
    kind: "solar",
    essence: 3,
    motes: { value: 20 },
    stats: { knowledge: 3 },
    wounds: { shock: 1 },
  };
  const uuid = await createExalt(gm, player, system, {
    solar: 2,
    healer: 5,
    gambler: 3,
    champion: 3,
    turningBlade: 3,
  });
  const sheet = await openOn(player, uuid, "Paths");
  const powers = sheet.getByRole("region", { name: "Powers without a roll" });
  await click(powers, /^Luck on Credit/);
  await click(powers, /^The Sword That Was Promised/);
  await expect.poll(() => read(gm, uuid, "system.motes.value")).toBe(14);
  await expect(sheet).toContainText("Borrowed luck");
  await expectAccessible(sheet);
  await screenshot(sheet, "worx-powers-dark");

  await setTheme(player, "light");
  await click(sheet, "Skills", "tab");
  await sheet.locator('[data-key="tray-fold"]').click();
  await click(sheet, /Where Does It Hurt/);
  await screenshot(sheet, "worx-chips-light");
  await fixDice(player, [8, 8]);
  await sheet.locator('[data-roll="skill:medicine"]').first().dispatchEvent("click");
  await click(lastCard(player), "What caused it?");
  await expectAccessible(lastCard(player));
  await screenshot(lastCard(player), "worx-questions");
});

test("an archetype is bought in the builder, and later on the sheet", async ({ gm, player }) => {
  const uuid = await createExalt(gm, player, { kind: "solar", essence: 2, built: false }, { solar: 1 });
  const builder = await openBuilder(player, uuid);
  await click(builder.getByRole("list", { name: "Steps" }), /Other paths/);
  await buyUpTo(builder, "The Healer", 1);
  await expect.poll(() => read(gm, uuid, "system.paths.healer.ranks")).toBe(1);

  await closeWindows(player);
  await update(gm, uuid, { "system.built": true });
  const sheet = await openOn(player, uuid, "Paths");
  await click(sheet, "Learn a new path");
  await buyUpTo(sheet, "The Healer", 2);
  await expect.poll(() => read(gm, uuid, "system.paths.healer.ranks")).toBe(2);
});

test("a GM writes a condition without JSON, and reads it back in words", async ({ gm }) => {
  const source = await packUuid(gm, "worx-disciplines", "The Avenger");
  const uuid = await gm.evaluate(
    async (from) => (await Item.create(game.items.fromCompendium(await fromUuid(from)))).uuid,
    source,
  );
  const sheet = await openSheet(gm, uuid);
  const edit = sheet.getByRole("switch", { name: "Edit" });
  await edit.click();
  const effect = sheet.getByRole("group", { name: "Condition", exact: true });
  await effect.getByLabel("Which").selectOption("penalty");
  await effect.getByLabel("It touches").selectOption("defence");
  await effect.getByLabel("It lasts").selectOption("round");
  await effect.getByLabel("Falls on").selectOption("first");
  await expectAccessible(sheet);
  await screenshot(sheet, "worx-effect-editor");
  await edit.click();
  await expect(sheet).toContainText("target: −2d on defences until the next round ends");
  await screenshot(sheet, "worx-path-read");
});
