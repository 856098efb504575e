import {
  button,
  expect,
  expectAccessible,
  importActor,
  openSheet,
  openTab,
  placeToken,
  screenshot,
  setTheme,
  target,
  test,
} from "../support/table.js";

test.use({ settings: { "exalted-hacks.game": "second" } });

test("the GM reads a forecast, and a player sees typical odds against the same foe", async ({
  gm,
  player,
}) => {
  const ishara = await importActor(gm, "second-characters", "Ishara Vey", { owner: player });
  await importActor(gm, "second-characters", "Sefa Nine-Ledgers", { owner: player });
  await button(await openTab(gm, "Actors"), "Bestiary").click();
  await button(gm, "Gather Farisyya").click();
  await button(gm, "Forecast").click();

  const forecast = gm.locator(".eh-forecast");
  await expect(forecast.getByRole("heading", { name: "Deadly" })).toBeVisible();
  await expect(forecast).toContainText("fells Sefa Nine-Ledgers in one blow 33% of the time");
  for (const theme of ["dark", "light"]) {
    await setTheme(gm, theme);
    await expectAccessible(forecast);
    await screenshot(forecast, `forecast-${theme}`);
  }
  await button(forecast, "Every attack").press("Enter");
  await expect(forecast).toContainText("Thorn-lance (otherwise)");

  await target(player, await placeToken(gm, await importActor(gm, "demons", "Farisyya")));
  const sheet = await openSheet(player, ishara);
  await sheet.getByRole("tab", { name: "Combat" }).click();
  await expect(sheet.locator('[data-roll^="attack:"]').first()).toContainText(
    /DV 3 \d+% DV 5 \d+% DV 7 \d+%/,
  );
  await expectAccessible(sheet);
  await screenshot(sheet, "forecast-typical");
});
