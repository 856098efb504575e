/** Takes the pictures that the README uses. */
import { fileURLToPath } from "node:url";
import {
  button,
  expect,
  fixDice,
  importActor,
  lastCard,
  openSheet,
  openTab,
  placeToken,
  setSetting,
  setTheme,
  settle,
  target,
  test,
  update,
} from "../browser/support/table.js";

const SCENES = {
  world: { hero: 0, theme: "dark", roll: "Smite A Foe", faces: [4, 2] },
  worx: { hero: -1, theme: "light", roll: "Fight", faces: [7, 7, 7, 3, 3, 9, 1] },
  second: { hero: 0, theme: "dark", roll: "Melee", faces: [10, 9, 8, 7, 7, 5, 4, 3, 2, 1] },
  reincarnated: { hero: 0, theme: "light", roll: "Close Combat", faces: [10, 10, 8, 7, 6, 4, 3, 2, 1] },
};

const charactersOf = (page, id) =>
  page.evaluate(
    (pack) =>
      game.packs
        .get(pack)
        .index.map(({ name }) => name)
        .sort(),
    `exalted-hacks.${id}-characters`,
  );

async function photograph(page, name, subject = page) {
  await settle(page);
  await page.evaluate(() => (document.activeElement.blur(), document.fonts.ready));
  await page.mouse.move(0, 767);
  await subject.screenshot({
    path: fileURLToPath(new URL(`../../docs/pictures/${name}.png`, import.meta.url)),
  });
}

for (const [game, { hero, theme, roll, faces }] of Object.entries(SCENES)) {
  test(game, async ({ gm, player }) => {
    await setSetting(gm, "game", game);
    await setTheme(player, theme);
    const names = await charactersOf(gm, game);
    const uuid = await importActor(gm, `${game}-characters`, names.at(hero), { owner: player });
    await placeToken(gm, uuid);
    await target(player, await placeToken(gm, await importActor(gm, "demons", "Farisyya")));
    const sheet = await openSheet(player, uuid);
    await fixDice(player, faces);
    await sheet.locator('[data-do="roll"]', { hasText: roll }).first().click();
    await expect(lastCard(player).locator(".eh-card")).toBeVisible();
    await photograph(player, game);
  });
}

async function withParty(gm, player, theme) {
  await setSetting(gm, "game", "second");
  for (const page of [gm, player]) await setTheme(page, theme);
  const party = [];
  for (const name of await charactersOf(gm, "second"))
    party.push(await importActor(gm, "second-characters", name, { owner: player }));
  return party;
}

test("forecast", async ({ gm, player }) => {
  await withParty(gm, player, "light");
  await button(await openTab(gm, "Actors"), "Bestiary").click();
  for (const foe of ["Huntmaster of the Wyld Hunt", "Wyld Hunt Outrider", "Wyld Hunt Outrider"])
    await button(gm, `Gather ${foe}`).first().click();
  await button(gm, "Forecast").click();
  await photograph(gm, "forecast", gm.locator(".application:has(.eh-forecast)"));
});

test("battle", async ({ gm, player }) => {
  await withParty(gm, player, "dark");
  for (const foe of ["Huntmaster of the Wyld Hunt", "Immaculate of the Hunt", "Outcaste Sellsword"])
    await placeToken(gm, await importActor(gm, "second-npcs", foe));
  await button(await openTab(gm, "Combat"), "Battle window").click();
  const battle = gm.locator(".application:has(.eh-battle)");
  await button(battle, "Add the party").click();
  await button(battle, "Add the map's foes").click();
  await expect(battle.locator(".eh-battle-row")).toHaveCount(7);
  for (const name of await charactersOf(gm, "second"))
    await button(battle.getByRole("listitem", { name }), "Join Battle").click();
  await battle.locator(".eh-battle-attack.is-primary").click();
  await expect(battle.locator(".eh-battle-card")).toBeVisible();
  await photograph(gm, "battle", battle);
});

test("tree", async ({ gm, player }) => {
  const [hero] = await withParty(gm, player, "light");
  await update(gm, hero, { "system.ledger.first": { kind: "award", amount: 30 } });
  const sheet = await openSheet(player, hero);
  await sheet.getByRole("tab", { name: "Experience" }).click();
  await sheet.locator('.eh-browser [data-local$=".category"]').selectOption({ label: "Charms" });
  await button(sheet, "Tree").click();
  await sheet.locator('.eh-browser [data-local$=".group"]').selectOption({ label: "Melee" });
  await button(sheet, /^Five Strokes of the Bell/).click();
  await sheet.locator(".eh-browser").evaluate((browser) => browser.scrollIntoView());
  await photograph(player, "tree", sheet);
});
