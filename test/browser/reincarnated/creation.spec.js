import { endTheNight } from "../night/support.js";
import builds from "../../fixtures/reincarnated-builds.json" with { type: "json" };
import {
  closeWindows,
  createActor,
  expect,
  expectAccessible,
  fixDice,
  importActor,
  openSheet,
  openTab,
  placeToken,
  read,
  screenshot,
  setTheme,
  takeOffer,
  target,
  test,
} from "../support/table.js";
import {
  Builder,
  arm,
  button,
  change,
  chip,
  enter,
  gmWindow,
  meter,
  named,
  notified,
  posting,
  press,
  rolling,
  row,
  scoring,
  seed,
  showTab,
} from "./support.js";

test.use({ seed });
test.describe.configure({ timeout: 300_000 });

const [solar, lunar] = builds.legal;
const newExalt = (gm, owner) => createActor(gm, { name: "Nameless", type: "reincarnated-exalt" }, { owner });

async function expectSheet(page, uuid, { expected }) {
  const sheet = await openSheet(page, uuid);
  const { health, personalMotes, peripheralMotes, dv, evasion, soak, resolve, guile, initiative } =
    expected.staticValues;
  await expect(sheet.locator("dl.eh-facts > :not(.eh-re-essence) b")).toHaveText(
    [dv, evasion, soak, resolve, guile, initiative].map(String),
  );
  await expect(sheet.locator(".eh-gauge b")).toHaveText([health, personalMotes, peripheralMotes].map(String));
  await expect(meter(sheet, "Health")).toHaveValue(`${health}`);
  await expect.poll(() => read(page, uuid, "system.attributes")).toEqual(expected.attributes);
  const abilities = await read(page, uuid, "system.abilities");
  for (const [key, rating] of Object.entries(expected.abilities))
    expect(abilities[key] ?? 0, key).toBe(rating);
  await showTab(sheet, "Combat");
  for (const { name, accuracy, baseDamage, attackPool } of expected.weapons) {
    const weapon = sheet.locator(".eh-re-attacks > li", {
      has: page.getByRole("button", { name: `Strike: ${name}` }),
    });
    await expect(weapon.locator(".eh-explained b")).toHaveText([`${accuracy}`, `${baseDamage}`]);
    await expect(button(weapon, "Strike")).toContainText(`${attackPool}d`);
  }
  await showTab(sheet, "Powers");
  await expect(sheet.locator(".eh-holding", { hasNotText: "Caste power" })).toHaveCount(expected.powerCount);
  await showTab(sheet, "Merits");
  await expect(sheet.locator(".eh-track", { hasText: "Resources" }).locator("b")).toHaveText(
    `${expected.resourcesUnspent}`,
  );
  await expect(sheet.getByText("Keystone debt: 1")).toHaveCount(expected.keystoneDebt);
  await showTab(sheet, "Advance");
  await expect(sheet).toContainText(`${expected.xpUnspent} XP to spend 0 XP earned in play`);
  return sheet;
}

test("a Solar goes from creation, through a fight, to Essence 3 and a Greater Power @installed", async ({
  gm,
  player,
}) => {
  const uuid = await newExalt(gm, player);
  const builder = await Builder.open(player, uuid);
  await builder.fill(solar.input);
  await builder.expectProblems();

  await test.step("each illegal variant is stopped by its own rule", async () => {
    await builder.click("Buy Contacts");
    await builder.expectProblems("The merits are over the budget of Resources by 1.");
    await builder.click("Remove Contacts");
    await builder.go("Attributes");
    await builder.rate("Intelligence", 2);
    await expect(builder.problems).toHaveText(["Attributes take exactly 16 dots, and 17 are spent."]);
    await builder.expectProblems(/exactly 16 dots/);
    await builder.go("Attributes");
    await builder.rate("Intelligence", 1);
    await builder.go("Abilities");
    await builder.rateAll({ integrity: 0, awareness: 3 });
    await builder.expectProblems("Integrity is Favored, so it needs at least 1 dot.");
    await builder.go("Abilities");
    await builder.rateAll({ integrity: 1, awareness: 2 });
    await builder.expectProblems();
  });
  await builder.finish();
  const sheet = await expectSheet(player, uuid, solar);

  await test.step("the fight", async () => {
    await placeToken(gm, uuid);
    const foe = await placeToken(gm, await importActor(gm, "reincarnated-foes", "Wyld Hunt Captain"));
    for (const name of ["Dessa", "Wyld Hunt"]) await press(gm, button(gm, new RegExp(`${name}.*combat`)));
    await expect(meter(sheet, "Impulse")).toHaveValue("3");
    await showTab(sheet, "Combat");
    await rolling(player, button(sheet, "Roll initiative"), [6]);
    const tracker = await openTab(gm, "Combat");
    await rolling(gm, button(tracker, /Roll initiative for Wyld/), [5]);
    await press(gm, button(tracker, "Begin combat"));
    // Both have 9, and the tie goes to the player.
    await expect(tracker.locator(".combatant")).toHaveText([/Dessa.*3\sImpulse/, /Wyld Hunt.*4\sImpulse/]);
    await expect((await openTab(player, "Combat")).locator(".eh-re-impulse")).toHaveText(["3 Impulse"]);
    for (const page of [gm, player]) await openTab(page, "Chat");

    await target(player, foe.token);
    const maul = row(sheet, "Maul").first();
    await arm(sheet, "Stunt");
    await expect(button(maul, "Maneuver")).toContainText("12d");
    await rolling(player, button(maul, "Maneuver"), scoring(5, 12));
    await expect(meter(sheet, "Impulse")).toHaveValue("8");

    await arm(sheet, "Gatebreaker Swing");
    await expect(button(maul, "Strike").locator(".eh-chance")).toHaveCount(0);
    await expect(button(maul, "Strike")).toContainText(/DV 2 .*DV 4 .*DV 6 /);
    const strike = await rolling(player, button(maul, "Strike"), scoring(3, 10));
    await expect(strike(player)).toContainText("Miss");
    await expect(strike(player)).not.toContainText("DV 4");
    await expect(meter(sheet, "Impulse")).toHaveValue("6");
    await expect(meter(sheet, "Personal")).toHaveValue("5");
    await press(player, button(strike(player), "Excellency +5"));
    await expect(strike(gm)).toContainText(/Hit.*8 successes.*DV 4/s);
    await expect(sheet.getByRole("group", { name: "Limit: 1 of 10" })).toBeVisible();
    await fixDice(player, [10, 10, 7, 7, 1, 1, 1, 1]);
    await press(player, button(strike(player), "Roll damage (8)"));
    await expect(meter(sheet, "Impulse")).toHaveValue("0");
    await expect(change(strike(player), "−11 Health")).toContainText("Waiting for the GM");
    await press(gm, button(change(strike(gm), "−11 Health"), "Apply"));
    await expect.poll(() => read(gm, foe.actor, "system.bars.health.value")).toBe(5);
    await screenshot(player, "reincarnated-fight");
    await expectAccessible(strike(gm));

    await enter(player, meter(sheet, "Impulse"), 4);
    await button(await openTab(gm, "Combat"), "End combat").click();
    await press(gm, named(gm, "Yes"));
    await expect(meter(sheet, "Impulse")).toHaveValue("0");
  });

  await test.step("the road to Essence 3", async () => {
    await showTab(sheet, "Advance");
    await named(sheet, "Powers").click();
    await takeOffer(sheet, "Avalanche in One Blow");
    await notified(player, "Avalanche in One Blow needs Essence 3.");
    await closeWindows(gm);
    await endTheNight(gm);
    const awards = await gmWindow(gm, "Awards");
    await posting(gm, button(awards, "Award 2 XP"));
    await expect(sheet).toContainText("5 XP earned in play");
    await closeWindows(gm);
    const theirs = await openSheet(gm, uuid);
    await showTab(theirs, "Advance");
    await named(theirs, "Ledger").click();
    await enter(gm, theirs.getByRole("spinbutton", { name: "XP" }), 45);
    await enter(gm, theirs.getByRole("textbox", { name: "Reason" }), "A long road");
    await posting(gm, named(theirs, "Award"));
    await expect(sheet.locator(".eh-re-essence b")).toHaveText("3");
    await expect(meter(sheet, "Health")).toHaveValue("21");
    await expect(meter(sheet, "Personal")).toHaveValue("9");

    const purchase = await posting(player, button(sheet, "Buy Avalanche in One Blow"));
    await expect(sheet).toContainText("44 XP to spend");
    await showTab(sheet, "Combat");
    await expect(chip(sheet, "Avalanche in One Blow")).toBeVisible();
    await press(player, button(purchase(player), "Undo"));
    await expect(chip(sheet, "Avalanche in One Blow")).toHaveCount(0);
    await showTab(sheet, "Advance");
    await expect(sheet).toContainText("50 XP to spend");
    await posting(player, button(sheet, "Buy Avalanche in One Blow"));
    await takeOffer(sheet, "Not Today");
    await notified(player, "Not Today needs Essence 5.");
    await expect.poll(() => read(gm, uuid, "system.resources")).toBe(3);
  });
});

test("a Lunar is built across a break, with the Storyteller's leave for a four-dot merit", async ({
  gm,
  player,
}) => {
  const uuid = await newExalt(gm, player);
  let builder = await Builder.open(player, uuid);
  await builder.tell(lunar.input);
  await closeWindows(player);
  builder = await Builder.open(player, uuid);
  await expect(builder.body.locator(".eh-title")).toHaveText("Attributes");
  for (const part of ["train", "spend", "equip"]) await builder[part](lunar.input);
  await builder.expectProblems("Contacts needs the Storyteller's permission to start at four dots.");
  await expect(builder.body.getByRole("checkbox", { name: /Storyteller allows/ })).toBeDisabled();
  const overseer = await Builder.open(gm, uuid);
  await overseer.body.getByRole("checkbox", { name: /Storyteller allows/ }).click();
  await builder.expectProblems();

  await builder.go("Abilities");
  await builder.rateAll({ integrity: 4, socialize: 1 });
  await builder.expectProblems("Integrity is not Favored, so it cannot start above 3.");
  await builder.go("Abilities");
  await builder.rateAll({ integrity: 3, socialize: 2 });
  await builder.go("Experience");
  await builder.click("Give back a dot of Insight");
  await builder.click(/^Powers$/);
  await takeOffer(builder.body, "Run Up the Rain");
  await builder.expectProblems("Run Up the Rain needs Essence 3.");
  await builder.go("Experience");
  await builder.click("Remove Run Up the Rain");
  await builder.click(/^Traits$/);
  await builder.click("Raise Insight");

  for (const [n, step] of [
    "Exaltation",
    "Great Curse",
    "Abilities",
    "Lesser Powers",
    "Experience",
    "Arms and armour",
    "Merits",
  ].entries()) {
    await setTheme(player, n % 2 ? "light" : "dark");
    await builder.go(step);
    await expectAccessible(builder.root);
    await screenshot(builder.root, `reincarnated-builder-${n}`);
  }
  await builder.expectProblems();
  await builder.finish();
  await expect(overseer.root).toHaveCount(0);
  await expectSheet(player, uuid, lunar);
});
