import {
  expect,
  expectAccessible,
  notifications,
  openSheet,
  packUuid,
  screenshot,
  setTheme,
  settle,
  target,
  test,
} from "../support/table.js";
import { readSavedWorld } from "./worlds.js";

const savedWorld = readSavedWorld("format-1.json");
test.use({ savedWorld });

/** The world once the GM's client has brought it up to date. */
async function upToDate(table) {
  await expect.poll(() => table.world.settings["exalted-hacks.tokensUpgraded"]).toBeTruthy();
  return table.world;
}

const reportOf = (gm) => gm.locator("#exalted-hacks-self-check");

test("the macro passes, reports, and leaves a world in play as it was", async ({
  table,
  system,
  gm,
  player,
}) => {
  test.setTimeout(600_000);
  await player.evaluate(() => game.system.api.selfCheck());
  await expect(notifications(player)).toContainText("Only a GM");

  const [scene] = savedWorld.documents.Scene;
  await target(gm, `Scene.${scene._id}.Token.${scene.tokens[0]._id}`);
  const before = await upToDate(table);
  const macro = await openSheet(gm, await packUuid(gm, "macros", "Self-check"));
  await macro.getByRole("link", { name: "Execute macro" }).click();
  await expect(reportOf(gm).getByRole("button", { name: "Copy the report" })).toBeEnabled({
    timeout: 500_000,
  });
  await settle(gm);
  expect(table.world).toEqual(before);
  const posted = table.writes
    .filter(({ action, type }) => action === "create" && type === "ChatMessage")
    .flatMap(({ entries }) => entries);
  expect(posted.filter(({ whisper }) => !whisper.length)).toEqual([]);
  const rolled = posted.flatMap(({ rolls }) => rolls.map((json) => JSON.parse(json).class));
  expect(new Set(rolled)).toEqual(new Set(["MoveRoll", "SetRoll", "PoolRoll"]));

  await reportOf(gm).getByRole("button", { name: "Copy the report" }).click();
  await expect(notifications(gm).last()).toContainText("clipboard");
  const report = await gm.evaluate(() => navigator.clipboard.readText());
  expect(report.split("\n").filter((line) => line.startsWith("[FAILED]"))).toEqual([]);
  expect(report).toContain("[ok] Another user's client answers");
  const { documentTypes, packs } = system.manifest;
  for (const { name } of packs) expect(report).toContain(`[ok] Pack exalted-hacks.${name}\n`);
  for (const type of Object.keys({ ...documentTypes.Actor, ...documentTypes.Item }))
    expect(report).toContain(`[ok] Sheet of ${type}\n`);
  const beings = await gm.evaluate(() =>
    Object.entries(CONFIG.Actor.dataModels).flatMap(([type, { isOffstage }]) => (isOffstage ? [] : type)),
  );
  for (const type of beings) expect(report).toContain(`[ok] Apply and undo on ${type}\n`);
  for (const theme of ["dark", "light"]) {
    await setTheme(gm, theme);
    await expectAccessible(reportOf(gm));
    await screenshot(reportOf(gm), `self-check-${theme}`);
  }
});

test("failed steps are named, and still nothing stays behind", async ({ table, gm }) => {
  test.setTimeout(600_000);
  const before = await upToDate(table);
  await gm.evaluate(async () => {
    // What a run in a tab that was closed would have left.
    const [type] = game.documentTypes.Actor;
    await Actor.implementation.create({
      name: "Self-check",
      type,
      flags: { [game.system.id]: { isScratch: true } },
    });
    Hooks.on("preUpdateActor", () => false);
    foundry.applications.sheets.ItemSheetV2.prototype._prepareContext = () =>
      Promise.reject(new Error("no item sheets"));
    await game.system.api.selfCheck();
  });
  await expect(reportOf(gm).getByRole("heading", { name: "Some checks failed" })).toBeVisible();
  await expect(reportOf(gm)).toContainText("[FAILED] Sheet of style: no item sheets");
  await expect(reportOf(gm)).toContainText("[FAILED] Apply and undo on demon:");
  await expect(reportOf(gm)).toContainText("nobody else is online");
  await expect(reportOf(gm)).toContainText("[ok] Every temporary document is removed");
  await settle(gm);
  expect(table.world).toEqual(before);
  expect(await gm.evaluate(() => foundry.applications.instances.size)).toBe(1);
});
