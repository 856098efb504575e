import { createActor, expect, openSheet, read, test, update } from "../support/table.js";

test("a sheet keeps Tab from Foundry, redraws during a redraw, and submits only its portrait", async ({
  gm,
  player,
}) => {
  const uuid = await createActor(gm, { name: "Ada", type: "demon" }, { owner: player });
  const sheet = await openSheet(player, uuid);
  // Foundry stores a choice of sheet by this name, so the build must keep it.
  expect(await player.evaluate((id) => fromUuidSync(id).sheet.constructor.name, uuid)).toBe(
    "ExaltedActorSheet",
  );
  const editSwitch = sheet.getByRole("switch", { name: "Edit" });

  await player.evaluate(() => addEventListener("keydown", (event) => event.preventDefault()));
  await editSwitch.focus();
  await player.keyboard.press("Tab");
  await expect(editSwitch).not.toBeFocused();

  await editSwitch.evaluate(async (control, id) => {
    const app = fromUuidSync(id).sheet;
    app._renderHTML = async () => {
      delete app._renderHTML;
      const stale = await app._renderHTML();
      control.click();
      await new Promise((resolve) => setTimeout(resolve));
      return stale;
    };
    await app.render();
  }, uuid);
  await expect(editSwitch).toBeChecked();

  // An open editor keeps the text that it started with.
  await sheet.getByRole("button", { name: "Edit text" }).click();
  await update(gm, uuid, { "system.description": "<p>The GM's.</p>" });
  await sheet.locator("img[data-edit]").click();
  await player.getByRole("textbox", { name: "Path or address of the image" }).fill("icons/svg/sun.svg");
  await player.getByRole("dialog").last().locator("button[type=submit]").click();
  await expect.poll(() => read(gm, uuid, "img")).toBe("icons/svg/sun.svg");
  await expect.poll(() => read(gm, uuid, "system.description")).toBe("<p>The GM's.</p>");
});
