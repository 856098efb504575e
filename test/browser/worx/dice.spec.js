import {
  expect,
  expectAccessible,
  fixDice,
  lastCard,
  notifications,
  openSheet,
  read,
  say,
  screenshot,
  setTheme,
  test,
  cards,
} from "../support/table.js";
import {
  cardOn,
  choose,
  createExalt,
  expectStacks,
  posting,
  raise,
  rollButton,
  unfoldTray,
  WORX_WORLD,
} from "./play-support.js";

test.use(WORX_WORLD);

const ANJA = {
  stats: { body: 4, coordination: 3, sense: 2, knowledge: 2, command: 3, charm: 3 },
  essence: 3,
  motes: { value: 10 },
  paths: { solar: 2 },
  skills: { athletics: { rating: 4, excellency: { solar: 2 } }, dodge: 3, lie: 2, fight: 3, awareness: 2 },
};

async function seated(gm, player, changes = {}) {
  const uuid = await createExalt(gm, player, { ...ANJA, ...changes });
  return { uuid, sheet: await openSheet(player, uuid) };
}

const outcome = (card) => card.locator(".eh-outcome");
const chance = (sheet, action) => rollButton(sheet, action).locator(".eh-chance");

test(
  "a skill's card shows its sets as stacks, widest first, with the waste beside them",
  { tag: "@installed" },
  async ({ gm, player }) => {
    const { sheet } = await seated(gm, player);
    await expect(chance(sheet, "skill:athletics")).toHaveText("98%");
    await expect(chance(sheet, "skill:awareness")).toHaveText("50%");
    const { id } = await posting(player, rollButton(sheet, "skill:athletics"), [9, 4, 2, 4, 9, 7, 4, 1]);

    for (const page of [player, gm]) {
      const card = cardOn(page, id);
      await expect(outcome(card)).toHaveText("Success 3×4");
      await expectStacks(card, ["3×4", "2×9"]);
      const [wide, narrow] = await card.locator(".eh-ore-pile").all();
      await expect(wide.locator(".eh-d10")).toHaveText(["4", "4", "4"]);
      await expect(card.getByRole("img", { name: "Waste: 7, 2, 1" })).toBeVisible();
      const [first, second, waste, die] = await Promise.all(
        [wide, narrow, card.locator(".eh-ore-waste .eh-d10").first(), wide.locator(".eh-d10").first()].map(
          (part) => part.boundingBox(),
        ),
      );
      expect(first.height).toBeGreaterThan(second.height);
      expect([first.x < second.x, second.x < waste.x, waste.width < die.width]).toEqual([true, true, true]);
    }
  },
);

test("the tray moves the odds, shows the ten steps, and is paid for and cleared by the roll", async ({
  gm,
  player,
}) => {
  const { uuid, sheet } = await seated(gm, player, { paths: { solar: 2, exalted: 3 } });
  await raise(sheet, "Difficulty", 6);
  await expect(chance(sheet, "skill:athletics")).toHaveText("61%");
  await raise(sheet, "Stunt", 2);
  await raise(sheet, "Excellency", 2);
  await raise(sheet, "Bonus", 2);
  await raise(sheet, "Penalty", 3);
  await sheet.getByRole("button", { name: /show the steps for Athletics/ }).click();
  await expect(sheet.locator(".eh-ore-ladder li b")).toHaveText("8 12 10 10 8 8 8 8 8 8".split(" "));
  await expect(sheet.locator(".eh-ore-ladder")).toContainText("Normal 7, Excellency 1");
  for (const theme of ["light", "dark"]) {
    await setTheme(player, theme);
    await expectAccessible(sheet);
    await screenshot(sheet, `worx-skills-${theme}`);
  }

  const card = await posting(player, rollButton(sheet, "skill:athletics"), [1, 1, 3, 5, 6, 7, 8]);
  await expect(outcome(card)).toHaveText("Success 2×8");
  await expect(card).toContainText("spends 2 motes");
  await expect.poll(() => read(gm, uuid, "system.motes.value"), "2 spent, and 4 back for the stunt").toBe(12);
  await expect(chance(sheet, "skill:athletics")).toHaveText("98%");
  await expectAccessible(card);
  await screenshot(card, "worx-roll-card");
  await card.getByRole("button", { name: "Undo all" }).click();
  await expect.poll(() => read(gm, uuid, "system.motes.value")).toBe(10);
});

test("master and lunar dice come placed, and can be moved and given to actions", async ({ gm, player }) => {
  const skills = { athletics: 4, dodge: { rating: 3, excellency: { lunar: 1 } } };
  const { sheet } = await seated(gm, player, { skills });
  await raise(sheet, "Excellency");
  await choose(sheet, "action2", "Dodge");
  await unfoldTray(sheet);
  await raise(sheet, "Master dice");
  await raise(sheet, "Stunt");
  const card = await posting(player, rollButton(sheet, "skill:athletics"), [3, 3, 8, 6]);
  await expect(outcome(card)).toHaveText("2 of 2 actions succeed");
  await expectStacks(card, ["3×8", "2×3"]);
  await expect(cardOn(gm, card.id).getByLabel("Master die")).toBeVisible();
  await screenshot(card, "worx-placing-card");
  await expectAccessible(card);

  await card.getByLabel("Master die").selectOption({ label: "3" });
  await expectStacks(card, ["3×3", "2×8"]);
  await card.getByLabel("Set for Dodge").selectOption({ label: "3×3" });
  await expect(cardOn(gm, card.id).locator(".eh-ore-turns li")).toHaveText([
    "Athletics 2×8",
    "Dodge 3×3, 3 gobble dice",
  ]);
  await card.getByRole("button", { name: "Best placement" }).click();
  await expectStacks(card, ["3×8", "2×3"]);
});

test("a set takes one discipline's alteration, and the waste counts as one set", async ({
  gm,
  player,
  player2,
}) => {
  const { sheet } = await seated(gm, player, { paths: { solar: 2, cunning: 2 }, primaryVirtue: "cunning" });
  await raise(sheet, "Bonus");
  await unfoldTray(sheet);
  await raise(sheet, "Squish points");
  const card = await posting(player, rollButton(sheet, "skill:lie"), [5, 5, 5, 9, 7, 1]);
  const options = (on) => on.locator(".eh-ore-offer .eh-chip");
  await expect(outcome(card)).toHaveText("Success 3×5");
  await expect(options(card)).toHaveCount(0);
  await card.getByRole("button", { name: "Alter a set" }).click();
  await expect(options(card)).toHaveText(["3×5 → 4×4", "3×5 → 2×6", "waste → 2×7"]);
  await expect(cardOn(player2, card.id).getByRole("button", { name: "Alter a set" })).toHaveCount(0);
  await card.getByRole("button", { name: "waste → 2×7" }).click();
  await expectStacks(card, ["3×5", "2×7"]);
  await card.getByRole("button", { name: "3×5 → 2×6" }).click();
  await expectStacks(cardOn(player2, card.id), ["2×7", "2×6"]);
  await expect(options(cardOn(player2, card.id))).toHaveText(["3×5 → 2×6", "waste → 2×7"]);
  await expectAccessible(card);
  await screenshot(card, "worx-altered-card");
  await card.getByRole("button", { name: "3×5 → 2×6" }).click();
  await expectStacks(card, ["3×5", "2×7"]);
});

test("/ore rolls any pool from the chat box, and says what it cannot read", async ({ gm, player }) => {
  await fixDice(player, [2, 7, 9]);
  await say(player, "/ORE 3d  master 1 expert 10 curse=1 diff 5 # Locks & <b>bars</b>");
  await expect(lastCard(gm).locator(".eh-card-title")).toHaveText("Locks & <b>bars</b>");
  await expectStacks(lastCard(gm), ["2×10"]);
  await lastCard(player).getByLabel("Master die").selectOption({ label: "2" });
  await expect(outcome(lastCard(gm))).toHaveText("Failure no set is high and wide enough");
  await say(player, "/ore lots");
  await expect(notifications(player)).toContainText('cannot read "lots"');
  await expect(cards(gm)).toHaveCount(1);
});
