/** Users who are quicker than a slow network. */
import {
  button,
  countWrites,
  expect,
  importActor,
  notifications,
  openSheet,
  openTab,
  read,
  settle,
  test,
  update,
} from "../support/table.js";

test.use({ lag: 150, settings: { "exalted-hacks.game": "second" } });

async function ishara(gm, player) {
  const uuid = await importActor(gm, "second-characters", "Ishara Vey", { owner: player });
  return { uuid, sheet: await openSheet(player, uuid) };
}

test("every press of an arrow key in a number counts", async ({ gm, player }) => {
  const { uuid, sheet } = await ishara(gm, player);
  const motes = () => read(gm, uuid, "system.pools.peripheral.value");
  const before = await motes();
  for (let count = 0; count < 8; count++)
    await sheet.getByLabel("Peripheral motes").press("ArrowDown", { delay: 60 });
  await expect.poll(motes).toBe(before - 8);
  await expect(sheet.getByLabel("Peripheral motes")).toHaveValue(String(before - 8));
});

test("boxes that are ticked in a rush are all kept", async ({ gm, player }) => {
  const { sheet } = await ishara(gm, player);
  await sheet.getByRole("tab", { name: "Charms" }).click();
  await sheet.getByRole("switch", { name: "Edit" }).click();
  await button(sheet, "New Combo").click();
  const combo = player.locator(".application", { hasText: "Combo: Combo" });
  for (const name of ["Five Strokes of the Bell", "First Excellency (Melee)"])
    await combo.getByLabel(name).check();
  await expect(combo).toContainText("10m or more, 1wp");
});

test("Begin a battle, pressed twice, begins one", async ({ gm }) => {
  await button(await openTab(gm, "Combat"), "Battle window").click();
  await button(gm, "Begin a battle").focus();
  for (const key of ["Enter", "Enter"]) await gm.keyboard.press(key);
  await expect(button(gm, "End the battle")).toBeVisible();
  await settle(gm);
  expect(await gm.evaluate(() => game.combats.size)).toBe(1);
});

test("text in an open editor is saved when Edit goes off, or the sheet closes", async ({ gm, player }) => {
  const uuid = await importActor(gm, "demons", "Farisyya", { owner: player });
  const sheet = await openSheet(player, uuid);
  const editSwitch = sheet.getByRole("switch", { name: "Edit" });
  for (const [text, exit] of [
    ["Switched off.", editSwitch],
    ["Closed.", button(sheet, "Close")],
  ]) {
    await editSwitch.click();
    await button(sheet, "Edit text").first().click();
    await sheet.locator("prose-mirror").getByRole("textbox").fill(text);
    await exit.click();
    await expect.poll(() => read(gm, uuid, "system.description")).toContain(text);
    await expect(sheet.locator("prose-mirror")).toHaveCount(0);
  }
});

test("an editor saves nothing if it was only opened, or its actor is deleted", async ({ gm, player }) => {
  const uuid = await importActor(gm, "demons", "Farisyya", { owner: player });
  await update(gm, uuid, { "system.description": "" });
  const sheet = await openSheet(player, uuid);
  const editSwitch = sheet.getByRole("switch", { name: "Edit" });
  await editSwitch.click();
  await button(sheet, "Edit text").first().click();
  await update(gm, uuid, { "system.description": "<p>The GM's.</p>" });
  expect(await countWrites(gm, () => editSwitch.click())).toBe(0);

  await editSwitch.click();
  await button(sheet, "Edit text").first().click();
  await sheet.locator("prose-mirror").getByRole("textbox").fill("Too late.");
  await gm.evaluate(async (id) => void (await fromUuidSync(id).delete()), uuid);
  await expect(sheet).toHaveCount(0);
  await settle(player);
  await expect(notifications(player)).toHaveCount(0);
});
