import {
  addItem,
  button,
  cardFrom,
  createActor,
  detach,
  expect,
  importActor,
  openSheet,
  placeToken,
  read,
  screenshot,
  test,
  update,
} from "../support/table.js";

test("a sheet minimises to its title, and detached keeps its editor, links and dialogs", async ({
  gm,
  player,
}) => {
  const uuid = await importActor(gm, "demons", "Farisyya", { owner: player });
  await addItem(gm, uuid, "armoury", "Daiklave");
  const attached = await openSheet(player, uuid);
  await attached.locator(".window-title").dblclick();
  expect((await attached.boundingBox()).height).toBeLessThan(50);
  await attached.locator(".window-title").dblclick();

  const sheet = await detach(attached);
  const popup = sheet.page();
  await update(gm, uuid, { "system.description": "<p>[[/pool 3]]{Three dice}</p>" });
  const card = await cardFrom(button(sheet, "Three dice"), [7, 8, 1]);
  await expect(card).toContainText("2 successes");
  await expect(popup.getByRole("log")).toContainText("2 successes");

  await sheet.getByRole("switch", { name: "Edit" }).click();
  await button(sheet, "Edit text").click();
  await sheet.locator("prose-mirror").getByRole("textbox").fill("Written apart.");
  await button(sheet, "Save text").click();
  await expect.poll(() => read(gm, uuid, "system.description")).toBe("<p>Written apart.</p>");

  const opened = popup.waitForEvent("popup");
  await button(sheet, "Open Daiklave").click();
  await expect((await opened).getByRole("form", { name: "Daiklave" })).toBeVisible();
  await button(sheet, "Delete Daiklave").click();
  await expect(popup.getByRole("dialog")).toBeVisible();
  await screenshot(popup, "detached-dialog");
  await button(popup.getByRole("dialog"), "No").click();
  await expect(button(sheet, "Delete Daiklave")).toBeFocused();
});

test("every combat tracker shows Impulse, and keeps it current", async ({ gm }) => {
  const uuid = await createActor(gm, { name: "Ada", type: "reincarnated-exalt" });
  await placeToken(gm, uuid);
  await button(gm.locator("#tokens"), /combat/i).click();
  await gm.evaluate(async () => void (await ui.combat.renderPopout()));
  const popout = await detach(gm.locator("#combat-popout"));
  await expect(popout).toContainText("Impulse");
  await update(gm, uuid, { "system.impulse": 17 });
  for (const tracker of [popout, gm.locator("#combat")]) await expect(tracker).toContainText("17 Impulse");
});
