import {
  expect,
  expectAccessible,
  importActor,
  notifications,
  openTab,
  placeToken,
  screenshot,
  setSetting,
  setTheme,
  settle,
  test,
  update,
} from "../support/table.js";

const button = (scope, name) => scope.getByRole("button", { name });
const SUGGESTED = ".eh-battle-attack.is-primary";

async function openBattle(page) {
  await button(await openTab(page, "Combat"), "Battle window").click();
  const battle = page.locator(".application:has(.eh-battle)");
  await expect(battle).toBeVisible();
  return battle;
}

async function placeFoes(gm, names) {
  const actors = new Map();
  for (const name of names) {
    if (!actors.has(name)) actors.set(name, await importActor(gm, "demons", name));
    await placeToken(gm, actors.get(name));
  }
}

/** Counts the user's real clicks, and notes any that falls outside the battle window. */
const countClicks = (page) =>
  page.evaluate(() => {
    globalThis.clicks = [];
    const note = ({ target }) => globalThis.clicks.push(Boolean(target.closest(".eh-battle")));
    document.addEventListener("pointerdown", note, true);
  });

/** The player answers what waits for them, and acts when they are up. Returns whether they did anything. */
async function playFor(own) {
  const [answered] = await own
    .locator(".eh-battle-card.is-mine")
    .evaluateAll((all) => all.map((card) => card.dataset.shownCard));
  const [endTurn, waits] = [
    own.locator('[data-do="endTurn"].is-primary'),
    own.getByText("Not their turn yet"),
  ];
  if (answered) {
    const card = own.locator(`.is-mine[data-shown-card="${answered}"]`);
    await card.locator(".is-primary").first().click();
    await expect(card).toHaveCount(0);
  } else if (await endTurn.count()) {
    await endTurn.click();
    await expect(waits).toBeVisible();
  } else if (await own.locator(SUGGESTED).count()) {
    await own.locator(SUGGESTED).click();
    await expect(endTurn.or(waits)).toBeVisible();
  } else return false;
  return true;
}

async function attackWithFoe(battle) {
  const foe = await battle.locator(".eh-battle-turn").getAttribute("data-fighter");
  await battle.locator(SUGGESTED).click();
  await expect(battle.locator(`.eh-battle-turn[data-fighter="${foe}"]`)).toHaveCount(0);
}

const FIGHTS = {
  second: {
    hero: ["second-characters", "Ishara Vey"],
    sturdy: { "system.wounds.lethal": 0, "system.wounds.bashing": 0 },
    start: (_battle, own) => button(own, "Join Battle").click(),
  },
  reincarnated: {
    hero: ["reincarnated-characters", "Dessa of the Broken Gate"],
    sturdy: { "system.damage": 0 },
    start: (battle) => button(battle, "Start round 1").click(),
  },
};

for (const [id, { hero, sturdy, start }] of Object.entries(FIGHTS)) {
  test.describe(id, () => {
    test.use({ seed: { settings: { game: id }, actors: [] } });

    test("twelve foe actions take the GM at most 15 clicks, in one window", async ({ gm, player }) => {
      test.slow();
      const uuid = await importActor(gm, ...hero, { owner: player });
      await placeFoes(gm, Array(8).fill("Kordroma"));
      const [battle, own] = [await openBattle(gm), await openBattle(player)];
      await button(battle, "Add the party").click();
      await button(battle, "Add the map's foes").click();
      await expect(battle.locator(".eh-battle-row")).toHaveCount(9);
      await settle(gm);

      await countClicks(gm);
      await start(battle, own);
      await expect(own.locator(".eh-battle-turn")).toBeVisible();
      await battle.getByRole("switch", { name: "Foes answer by themselves" }).click();
      const foeActions = () =>
        gm.evaluate((pc) => game.messages.filter(({ system }) => system.targets?.includes(pc)).length, uuid);
      for (let steps = 0; (await foeActions()) < 12; steps++) {
        expect(steps).toBeLessThan(60);
        await settle(player);
        if ((await playFor(own)) || !(await battle.locator(SUGGESTED).count())) continue;
        // The hero must last the twelve blows, whatever the dice do.
        await update(gm, uuid, sturdy);
        await attackWithFoe(battle);
        await settle(player);
      }
      const clicks = await gm.evaluate(() => globalThis.clicks);
      expect(clicks.length).toBeLessThanOrEqual(15);
      expect(clicks).not.toContain(false);
      await expect(gm.locator(".application.exalted-hacks")).toHaveCount(1);
      for (const page of [gm, player]) await expect(notifications(page)).toHaveCount(0);
      await expectAccessible(own);
      await screenshot(player, `battle-${id}-player`);
      await screenshot(gm, `battle-${id}-typical`);
    });
  });
}

const CROWDS = {
  second: ["Ishara Vey", "Oru Three-Winters", "Sefa Nine-Ledgers", "Juniper of the Ninth Wing"],
  worx: ["Odo Marrowgate", "Peleps Tamsa", "Rook-in-the-Reeds", "Ysane of the Ninth Ford"],
  reincarnated: [
    "Dessa of the Broken Gate",
    "Pell the Unremembered",
    "Tamsin Reed-Walker",
    "Yarrow Glass-Tongue",
  ],
};

test.use({ seed: { settings: { game: "second" }, actors: [] } });

test("twelve fighters fit a laptop's screen in every game, and pass axe in both themes", async ({
  gm,
  player,
}) => {
  test.slow();
  await placeFoes(gm, [...Array(5).fill("Kordroma"), ...Array(3).fill("Farisyya")]);
  for (const [id, names] of Object.entries(CROWDS)) {
    await setSetting(gm, "game", id);
    for (const name of names) await importActor(gm, `${id}-characters`, name, { owner: player });
    const battle = await openBattle(gm);
    await screenshot(gm, `battle-${id}-empty`);
    await button(battle, "Add the party").click();
    await button(battle, "Add the map's foes").click();
    await expect(battle.locator(".eh-battle-row")).toHaveCount(12);
    await settle(gm);
    await screenshot(gm, `battle-${id}-gathering`);
    if (id !== "second") await button(battle, "Start round 1").click();
    else
      for (const name of names) await button(battle.getByRole("listitem", { name }), "Join Battle").click();
    await settle(gm);
    for (const theme of ["light", "dark"]) {
      await setTheme(gm, theme);
      await expect(battle.locator(".eh-battle-row").last()).toBeInViewport({ ratio: 0.9 });
      await expectAccessible(battle);
      await screenshot(gm, `battle-${id}-${theme}`);
    }
    if (id === "worx") {
      await button(battle, "Declare all of mine").click();
      await expect(button(battle, /^Declare$/)).toHaveCount(0);
      await button(battle, "Roll together").click();
      await expect(battle.locator(".eh-ore-rolled")).toHaveCount(8);
      await screenshot(gm, "battle-worx-rolled");
    }
    await gm.evaluate(() => game.combat.delete().then(() => null));
  }
});
