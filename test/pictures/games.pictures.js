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

/** Each shows another kind of Exalt, and so another accent. `arms` is a chip that is armed for the next roll. */
const SCENES = {
  world: { hero: "Harrow of the Dawn", theme: "dark", roll: "Smite A Foe", faces: [4, 2] },
  worx: { hero: "Peleps Tamsa", theme: "light", roll: "Fight", faces: [7, 7, 7, 3, 3, 9], arms: "Stunt" },
  second: {
    hero: "Juniper of the Ninth Wing",
    theme: "dark",
    roll: "Ranged",
    faces: [10, 9, 8, 7, 7, 5, 4, 3, 2, 1],
    arms: "First Excellency",
  },
  reincarnated: {
    hero: "Tamsin Reed-Walker",
    theme: "light",
    roll: "Athletics",
    faces: [10, 10, 8, 7, 6, 4, 3, 2, 1],
    arms: "Dice",
  },
};

/** The three windows stand side by side in the README, so they share one size. */
const WINDOW = { width: 1040, height: 816, top: 0 };

async function enlarge(window) {
  await window.page().setViewportSize({ width: 1366, height: WINDOW.height + 50 });
  await window.evaluate(
    ({ id }, position) => void foundry.applications.instances.get(id).setPosition(position),
    WINDOW,
  );
  return window;
}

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
  await page.mouse.move(1365, 300);
  await subject.screenshot({
    path: fileURLToPath(new URL(`../../docs/pictures/${name}.png`, import.meta.url)),
  });
}

for (const [game, { hero, theme, roll, faces, arms }] of Object.entries(SCENES)) {
  test(game, async ({ gm, player }) => {
    await setSetting(gm, "game", game);
    await setTheme(player, theme);
    const uuid = await importActor(gm, `${game}-characters`, hero, { owner: player });
    await placeToken(gm, uuid);
    await target(player, await placeToken(gm, await importActor(gm, "demons", "Farisyya")));
    const sheet = await openSheet(player, uuid);
    await fixDice(player, faces);
    await sheet.locator('[data-do="roll"]', { hasText: roll }).first().click();
    await expect(lastCard(player).locator(".eh-card")).toBeVisible();
    if (arms) {
      await button(sheet, `Raise ${arms}`).click();
      await expect(sheet.getByRole("group", { name: arms, exact: true })).toHaveClass(/is-armed/);
    }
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
  await photograph(gm, "forecast", await enlarge(gm.locator(".application:has(.eh-forecast)")));
});

const cycled = (faces) => Array.from({ length: 200 }, (_, at) => faces[at % faces.length]);

const HUNT = { "Huntmaster of the Wyld Hunt": 1, "Wyld Hunt Outrider": 2, "Realm Legionary": 4 };

test("battle", async ({ gm, player }) => {
  await withParty(gm, player, "dark");
  for (const [foe, count] of Object.entries(HUNT)) {
    const uuid = await importActor(gm, "second-npcs", foe);
    for (let placed = 0; placed < count; placed++) await placeToken(gm, uuid);
  }
  await button(await openTab(gm, "Combat"), "Battle window").click();
  const battle = await enlarge(gm.locator(".application:has(.eh-battle)"));
  await button(battle, "Add the party").click();
  // The dice are fixed, and the party's are the poorer, so that a foe always acts first.
  await fixDice(gm, cycled([10, 3, 8, 1, 7, 9, 2, 5, 4, 6, 8]));
  await button(battle, "Add the map's foes").click();
  await expect(battle.locator(".eh-battle-row")).toHaveCount(11);
  await settle(gm);
  await fixDice(gm, cycled([7, 2, 8, 4, 9, 1, 5]));
  for (const name of await charactersOf(gm, "second"))
    await button(battle.getByRole("listitem", { name }), "Join Battle").click();
  await battle.locator(".eh-battle-attack.is-primary").click();
  await expect(battle.locator(".eh-battle-card")).toBeVisible();
  await photograph(gm, "battle", battle);
});

test("tree", async ({ gm, player }) => {
  const [hero] = await withParty(gm, player, "light");
  await update(gm, hero, { "system.ledger.first": { kind: "award", amount: 30 } });
  const sheet = await enlarge(await openSheet(player, hero));
  await sheet.getByRole("tab", { name: "Experience" }).click();
  await sheet.locator('.eh-browser [data-local$=".category"]').selectOption({ label: "Charms" });
  await button(sheet, "Tree").click();
  await sheet.locator('.eh-browser [data-local$=".group"]').selectOption({ label: "Melee" });
  await button(sheet, /^Answering Edge/).click();
  await sheet.locator(".eh-browser").evaluate((browser) => {
    browser.style.scrollMarginTop = "12px";
    browser.scrollIntoView();
  });
  await photograph(player, "tree", sheet);
});
