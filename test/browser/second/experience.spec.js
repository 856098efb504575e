import {
  expect,
  findOffer,
  importActor,
  lastCard,
  notifications,
  openSheet,
  read,
  test,
} from "../support/table.js";
import { button, click, enter, inspect, showTab, toggleEdit, windowNamed } from "./character-support.js";

test.use({ seed: { settings: { game: "second" } } });
test.slow();

const itemsOf = (page, uuid, name) =>
  page.evaluate(
    ([uuid, name]) =>
      foundry.utils
        .fromUuidSync(uuid)
        .items.filter((item) => item.name === name)
        .map((item) => item.system.toObject()),
    [uuid, name],
  );

test("awards, purchases, part payments, training, debt and refunds", async ({ gm, player }) => {
  const uuid = await importActor(gm, "second-characters", "Ishara Vey", { owner: player });
  await importActor(gm, "second-characters", "Oru Three-Winters", { owner: "player2" });
  const [mine, theirs] = [await openSheet(player, uuid), await openSheet(gm, uuid)];
  for (const sheet of [mine, theirs]) await showTab(sheet, "Experience");
  const totals = (...figures) => expect(mine.locator(".eh-ledger-totals b")).toHaveText(figures.map(String));
  const order = async (sheet, name, price, way) => {
    const row = await findOffer(sheet, name);
    await expect(button(row, `Buy ${name} for ${price} XP`)).toBeVisible();
    if (way !== "Buy") await row.locator('[aria-expanded="false"]').click();
    if (way) await click(row, way === "Buy" ? `Buy ${name} for ${price} XP` : way);
  };
  const goal = mine.locator(".eh-goal");

  await enter(theirs, "Story", "The Road to Rathess");
  await enter(theirs, "XP", 12);
  await enter(theirs, "Reason", "Showing up");
  await click(theirs, "Award");
  await totals(12, 0, 12);

  await test.step("a favoured Ability comes at once, and undo takes back both dot and price", async () => {
    await order(mine, "Ranged 3", 3, "Buy");
    await totals(12, 3, 9);
    await expect.poll(() => read(gm, uuid, "system.abilities.ranged")).toBe(3);
    await lastCard(player).getByRole("button", { name: /^Undo/ }).click();
    await totals(12, 0, 12);
    await expect.poll(() => read(gm, uuid, "system.abilities.ranged")).toBe(2);
    await order(mine, "Melee 6", 9);
    await expect(mine).toContainText("Melee stops at 5");
    await expect(button(mine, "Ask the GM's leave")).toBeVisible();
  });

  await click(theirs, "Party table");
  const party = windowNamed(gm, "Party table");

  await test.step("training starts before payment, lapses, and is done again", async () => {
    await order(mine, "First Excellency (Athletics)", 8, "Train first");
    await enter(mine, "XP to pay towards First Excellency (Athletics)", 2);
    await click(goal, "Pay");
    await click(party, "Pass 1 day");
    await expect(goal).toContainText("2 of 8 XP paid · trained; lapses in 6 months");
    for (const time of ["3 months", "3 months", "1 day"]) await click(party, `Pass ${time}`);
    await expect(goal).toContainText("lapsed");
    await click(goal, "Pay");
    await expect(goal).toContainText("8 of 8 XP paid");
    await expect(button(goal, "Complete")).toHaveCount(0);
    await click(goal, "Train");
    await expect(button(goal, "Train")).toHaveCount(0);
    await enter(party, "Game day", 172);
    await click(goal, "Complete");
    await expect
      .poll(() => itemsOf(gm, uuid, "First Excellency (Athletics)"))
      .toMatchObject([{ trait: "athletics" }]);
    await totals(12, 8, 4);
  });

  await test.step("the party table files an award to one character under its story", async () => {
    await enter(party, "Story", "The Odyssey");
    await enter(party, "Game night", 2);
    await enter(party, "XP", 5);
    await enter(party, "Reason", "A three-die stunt");
    await party.getByLabel("Oru Three-Winters").uncheck();
    await click(party, "Award");
    await expect(party.locator(".is-story")).toHaveText([
      /The Road to Rathess\s*12 \(12 so far\)\s*0 \(0 so far\)/,
      /The Odyssey\s*5 \(17 so far\)\s*0 \(0 so far\)/,
    ]);
    await inspect(party, "party");
    await party.getByRole("button", { name: "Close" }).click();
  });

  await test.step("the GM grants on credit and for free, and refunds", async () => {
    await order(theirs, "Essence 3", 16);
    await button(theirs, "Grant on credit").click();
    await button(gm.getByRole("dialog").filter({ hasText: "7 XP would be owed" }), "Yes").click();
    await totals(17, 17, 0, 7);
    await click(goal, "Pay");
    await expect(notifications(player).last()).toContainText("needs 1 XP and has 0");
    await order(theirs, "Toil and Labour Style 3", 1, "Grant free");
    await expect.poll(() => itemsOf(gm, uuid, "Toil and Labour Style")).toMatchObject([{ rank: 3 }]);
    await order(theirs, "Wits 4", 12);
    await inspect(theirs, "experience");

    await toggleEdit(theirs);
    for (const name of ["Essence 3", "Toil and Labour Style 3", "First Excellency (Athletics)"])
      await click(theirs, `Refund ${name}`);
    await totals(17, 0, 17);
    await expect.poll(() => read(gm, uuid, "system.essence")).toBe(2);
    await expect.poll(() => itemsOf(gm, uuid, "Toil and Labour Style")).toMatchObject([{ rank: 2 }]);
    await expect.poll(() => itemsOf(gm, uuid, "First Excellency (Athletics)")).toEqual([]);
  });

  await test.step("anything else is named and priced by the player", async () => {
    await order(mine, "Something else", 0);
    await enter(mine, "Price", 3);
    await button(mine, "Buy Something else for 3 XP").click();
    await player.getByRole("dialog").getByRole("textbox").fill("High Holy Speech");
    await button(player.getByRole("dialog"), "Confirm").click();
    await totals(17, 3, 14);
  });
});
