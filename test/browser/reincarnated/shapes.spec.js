import {
  closeWindows,
  expect,
  expectAccessible,
  importActor,
  lastCard,
  openSheet,
  screenshot,
  setTheme,
  test,
} from "../support/table.js";
import {
  answer,
  button,
  named,
  posting,
  press,
  readyMade,
  seed,
  select,
  showTab,
  TAMSIN,
} from "./support.js";

test.use({ seed });

test("a great foe's Powers are on its sheet and in the battle window", async ({ gm }) => {
  const name = "Lord Ninepence";
  const sheet = await openSheet(gm, await importActor(gm, "reincarnated-foes", name));
  await expect(sheet).toContainText(/2 actions.*Over the Side.*Tactics/s);
  await expectAccessible(sheet);
  await screenshot(sheet, "reincarnated-great-foe");
  await importActor(gm, "reincarnated-characters", TAMSIN, { owner: "player" });
  await button(sheet, "Battle window").click();
  const battle = gm.locator(".eh-battle");
  await press(gm, button(battle, "Add the party"));
  await select(battle, "Add a fighter", name);
  await expect(battle.locator(".eh-battle-row")).toHaveCount(2);
  await press(gm, button(battle, "Start round 1"));
  await press(gm, button(battle, `Act for ${name}`));
  await posting(gm, button(battle, "Nobody Crosses for Nothing"));
  await expect(lastCard(gm)).toContainText(/Tamsin.*Impulse/s);
  await screenshot(battle, "reincarnated-foe-turn");
});

test("a Lunar changes shape, breaks, and holds an action", async ({ gm, player }) => {
  const { sheet } = await readyMade(gm, player, TAMSIN);
  await posting(player, button(sheet, "Take shape: Heron"));
  await expect(sheet.locator(".eh-re-shape")).toContainText("In Heron shape");
  await expectAccessible(sheet);
  await sheet.locator(".eh-re-shapes .eh-hint").scrollIntoViewIfNeeded();
  await screenshot(sheet, "reincarnated-shapes");
  await setTheme(player, "light");
  await button(sheet, "Explain the Abilities").click();
  await expect(sheet).toContainText("Call, calm and command wild animals");
  await screenshot(sheet, "reincarnated-meanings");
  await posting(player, named(sheet, "Limit 10"));
  await expect(lastCard(player).locator(".is-headline")).toContainText("Limit Break");
  await screenshot(lastCard(player), "reincarnated-limit-break");

  const foe = await openSheet(gm, await importActor(gm, "reincarnated-foes", "Legion Soldier"));
  await button(foe, "Battle window").click();
  const battle = gm.locator(".eh-battle");
  await press(gm, button(battle, "Add the party"));
  await select(battle, "Add a fighter", "Legion Soldier");
  await expect(battle.locator(".eh-battle-row")).toHaveCount(2);
  await press(gm, button(battle, "Start round 1"));
  if (await battle.locator(".is-up", { hasText: "Legion" }).count())
    await press(gm, button(battle, "Next turn"));
  await closeWindows(gm);

  await showTab(sheet, "Combat");
  await button(sheet, "Battle window").click();
  const own = player.locator(".eh-battle");
  await select(own, "Change shape", "Own body");
  await expect(own).toContainText("Javelin");
  await button(own, "Hold an action").click();
  await answer(player, "He turns his back");
  await expect(own.locator(".eh-battle-row.is-up")).toContainText("Holding an action");
  await expectAccessible(own);
  await screenshot(own, "reincarnated-held-action");
});
