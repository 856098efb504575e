import { cardFrom, createActor, detach, expect, HERO, openSheet, read, test, update } from "./tiny.js";

test("a sheet minimises, detaches, works there, and closes with its browser window", async ({ gm }) => {
  const hero = await createActor(gm, HERO);
  const attached = await openSheet(gm, hero);
  await attached.locator(".window-title").dblclick();
  await expect(attached.getByLabel("Health")).toBeHidden();
  await attached.locator(".window-title").dblclick();

  const sheet = await detach(attached);
  await expect(attached).toHaveCount(0);
  await expect(sheet.locator("h2")).toHaveCSS("margin-top", "0px");
  await expect(sheet.getByRole("button", { name: "Edit text" })).toBeVisible();
  await sheet.getByLabel("Health").fill("6");
  await sheet.getByLabel("Health").blur();
  await expect.poll(() => read(gm, hero, "system.health")).toBe(6);
  await expect(await cardFrom(sheet.getByRole("button", { name: "Roll" }), [6, 4])).toContainText("11");

  // This sheet redraws with `innerHTML`, so its custom elements are made by a document that lacks them.
  await update(gm, hero, { "system.health": 5 });
  await expect(sheet.getByLabel("Health")).toHaveValue("5");
  await expect(sheet.getByRole("button", { name: "Edit text" })).toHaveCount(0);

  await sheet.page().close({ runBeforeUnload: true });
  await expect.poll(() => gm.evaluate(() => foundry.applications.instances.size)).toBe(0);
});
