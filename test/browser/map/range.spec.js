import { createSolar, openTab, rollButton, unfold } from "../second/play-support.js";
import * as table from "../support/table.js";
import * as worx from "../worx/play-support.js";
import { moveTo, placeFrom, setScene } from "./support.js";

const { addItem, button, expect, notifications, openSheet, placeToken, postedBy, target, test, update } =
  table;

const rangeOf = (sheet) => sheet.locator('select[data-chip="range"]');
const shownRange = (sheet) => rangeOf(sheet).locator("option:checked");
const modifiersOf = async (control) => (await postedBy(control))(control.page()).locator(".eh-modifiers");

async function expectTooFar(control) {
  await control.click();
  await expect(notifications(control.page()).last()).toContainText("cannot reach that far");
}

test("Second Edition: distance costs a bow successes, in the scene's own units", async ({ gm, player }) => {
  await table.setSetting(gm, "game", "second");
  const aata = await createSolar(gm, player, []);
  await addItem(gm, aata, "armoury", "Long Bow");
  const demon = await placeFrom(gm, "demons", "Farisyya");
  await moveTo(gm, demon, 250);
  await target(player, demon);
  const sheet = await openSheet(player, aata);
  await openTab(sheet, "Combat");
  const bow = rollButton(sheet, "Long Bow");
  await expect(await modifiersOf(bow), "without a token").not.toContainText(/Range\b/);

  await placeToken(gm, aata);
  await expect(shownRange(sheet)).toHaveText("250 yd on the map");
  await table.screenshot(sheet, "map-range-second");
  await expect(await modifiersOf(bow)).toContainText(/Range\s*−1/);
  await expect(await modifiersOf(rollButton(sheet, "Daiklave"))).not.toContainText(/Range\b/);

  await moveTo(gm, demon, 601);
  await expect(shownRange(sheet)).toHaveText("601 yd on the map");
  await expectTooFar(bow);
  await rangeOf(sheet).selectOption("triple");
  await expect(await modifiersOf(bow)).toContainText(/Range\s*−2/);

  await setScene(gm, { grid: { units: "ft" } });
  await expect(shownRange(sheet)).toHaveText("201 yd on the map");
  await update(gm, demon.token, { hidden: true });
  await unfold(sheet);
  await expect(shownRange(sheet)).toHaveText("In range");
});

test("WORX: a band past the bow's own adds difficulty", async ({ gm, player }) => {
  await table.setSetting(gm, "game", "worx");
  const anja = await worx.createExalt(gm, player, { skills: { fight: 3 }, gear: ["Shortbow", "Longbow"] });
  await placeToken(gm, anja);
  const demon = await placeFrom(gm, "demons", "Farisyya");
  await moveTo(gm, demon, 150);
  await target(player, demon);
  const sheet = await openSheet(player, anja);
  await worx.showTab(sheet, "Combat");
  const weapon = (name) => sheet.locator('[data-do="roll"]', { hasText: name });
  const difficultyOf = async (name) =>
    table.read(gm, `ChatMessage.${(await postedBy(weapon(name))).id}`, "system.difficulty");
  await expect(shownRange(sheet)).toHaveText("Long, 200 yd");
  expect([await difficultyOf("Shortbow"), await difficultyOf("Longbow")]).toEqual([3, 1]);

  await moveTo(gm, demon, 201);
  await expect(shownRange(sheet)).toHaveText("Extreme, 400 yd");
  await expectTooFar(weapon("Shortbow"));
  await rangeOf(sheet).selectOption("medium");
  expect(await difficultyOf("Shortbow")).toBe(1);
});

test("Reincarnated: Close range arms itself, and a shot reaches Medium", async ({ gm }) => {
  const soldier = await placeFrom(gm, "reincarnated-foes", "Legion Soldier");
  const bandit = await placeFrom(gm, "reincarnated-foes", "Road Bandit");
  await moveTo(gm, bandit, 5);
  await target(gm, bandit);
  const sheet = await openSheet(gm, soldier.actor);
  const javelin = sheet.locator('[data-roll="maneuver:1"]');
  await expect(button(sheet, "Close range")).toHaveAttribute("aria-pressed", "true");
  await expect(await modifiersOf(javelin)).toContainText(/Close range\s*−2/);

  await moveTo(gm, bandit, 6);
  await expect(button(sheet, "Close range")).toHaveAttribute("aria-pressed", "false");
  await moveTo(gm, bandit, 83);
  await expect(button(sheet, "Beyond Medium range")).toContainText("76 m");
  await expectTooFar(javelin);
  await button(sheet, "Beyond Medium range").click();
  await expect(await modifiersOf(javelin)).not.toContainText("Close range");
});

test("an aura and its dread find who is within them", async ({ gm, player }) => {
  await table.setSetting(gm, "game", "second");
  const aata = await createSolar(gm, player, []);
  const blade = await addItem(gm, aata, "artifacts", "Daiklave of Conquest");
  await update(gm, blade, {
    system: { bond: "attuned", powers: { dread: { on: true }, banner: { on: true } } },
  });
  await placeToken(gm, aata);
  const [near, far] = [await placeFrom(gm, "demons", "Farisyya"), await placeFrom(gm, "demons", "Farisyya")];
  await moveTo(gm, near, 10);
  await moveTo(gm, far, 11);

  const own = await openSheet(player, aata);
  await openTab(own, "Combat");
  const { id } = await postedBy(rollButton(own, "Unsheathed Dread"));
  expect(await table.read(gm, `ChatMessage.${id}`, "system.targets")).toEqual([near.actor]);

  const sheet = await openSheet(gm, far.actor);
  const dread = button(sheet, "Unsheathed Dread");
  await expect(button(sheet, "Banner of Victory")).toHaveAttribute("aria-pressed", "true");
  await expect(dread).toHaveCount(0);
  await unfold(sheet);
  await expect(dread).toContainText("too far away");
  await dread.click();
  await expect(await modifiersOf(sheet.locator('[data-roll^="attack:"]').first())).toContainText(
    "Unsheathed Dread",
  );
  await expect(dread).toHaveAttribute("aria-pressed", "false");
  await moveTo(gm, far, 9);
  await expect(dread).toHaveAttribute("aria-pressed", "true");
});
