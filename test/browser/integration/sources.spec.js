import {
  expect,
  expectAccessible,
  importActor,
  openSheet,
  read,
  screenshot,
  setTheme,
  test,
  update,
} from "../support/table.js";

test("a GM shares a move, and a player takes a later edit to it", async ({ gm, player }) => {
  const hero = await importActor(gm, "world-characters", "Harrow of the Dawn", { owner: player });
  const move = await gm.evaluate(
    async () => (await Item.implementation.create({ type: "move", name: "Hawk" })).uuid,
  );
  const moveSheet = await openSheet(gm, move);
  await expect(moveSheet).toContainText("Players cannot see or choose Hawk.");
  await expectAccessible(moveSheet);
  await setTheme(gm, "light");
  await screenshot(moveSheet, "sources-hidden");
  await moveSheet.getByRole("button", { name: "Share with players" }).click();
  await expect.poll(() => read(player, move, "visible")).toBe(true);

  await player.evaluate(
    async ([uuid, data]) => void (await (await fromUuid(uuid)).createEmbeddedDocuments("Item", [data])),
    [hero, { type: "move", name: "Hawk" }],
  );
  const sheet = await openSheet(player, hero);
  await update(gm, move, { "system.trigger": "When you loose the hawk" });
  await expect(sheet).toContainText("There is a newer version of Hawk.");
  await expectAccessible(sheet);
  await sheet.getByRole("button", { name: "Review the update" }).click();
  await expect(player.getByText("Hawk changes in: trigger.")).toBeVisible();
  await screenshot(player, "sources-update");
  await player.getByRole("button", { name: "Yes", exact: true }).click();
  await expect(sheet.locator('[data-tooltip-text="When you loose the hawk"]')).toHaveCount(1);
  await expect(sheet).not.toContainText("newer version");
});
