import {
  cards,
  dragFromCompendium,
  expect,
  openSheet,
  openTab,
  read,
  setMessageMode,
  test,
} from "../support/table.js";
import {
  button,
  expectDice,
  chip,
  createSpirit,
  diceOn,
  edit,
  enter,
  give,
  holding,
  lookAt,
  pick,
  posted,
  sameCard,
  unfold,
  warned,
} from "./support.js";

const CHAINS = "Break Every Chain";
const physical = (sheet) => sheet.locator('[data-roll="pool:physical"]');
const names = (sheet) => sheet.getByRole("region", { name: "Principles" }).locator(".eh-entry-name");

for (const seat of ["player", "gm"]) {
  test.describe(`as the ${seat}`, () => {
    let page, actor, sheet;
    test.beforeEach(async ({ table, gm }) => {
      page = seat === "gm" ? gm : await table.join(seat);
      actor = await createSpirit(gm, "Wren", page);
      sheet = await openSheet(page, actor);
    });

    test("channelling adds dice once per dot, undoes, and returns with a new story", async () => {
      await give(page, actor, "principles", "My Homeland");
      const row = holding(sheet, "My Homeland");
      await pick(chip(sheet, "channel"), "My Homeland +2 (2 left)");
      await expectDice(physical(sheet), 8);
      const first = await posted(physical(sheet));
      await expect(diceOn(first)).toHaveCount(8);
      await expect(row).toContainText("1 of 2 channels left");
      await expect(chip(sheet, "channel")).toHaveValue("");
      await button(first, "Undo").click();
      await expect(row).not.toContainText("channels left");

      await unfold(row);
      for (const left of [1, 0]) {
        await button(row, "Channel it on the next roll").click();
        await posted(physical(sheet));
        await expect(row).toContainText(`${left} of 2 channels left`);
      }
      await expect(sheet.locator(".eh-tray")).not.toContainText("My Homeland");
      const story = await posted(button(sheet, "End the story"));
      await expect(chip(sheet, "channel")).toContainText("My Homeland +2 (2 left)");
      await button(story, "Undo").click();
      await expect(row).toContainText("0 of 2 channels left");
    });

    test("a degeneration roll leads to acting or suppressing, and suppressions are counted", async () => {
      await give(page, actor, "principles", CHAINS);
      await give(page, actor, "principles", "My Homeland");
      const row = holding(sheet, CHAINS);
      await expect(button(holding(sheet, "My Homeland"), /^Defy/)).toHaveCount(0);
      await expect(button(row, /^Defy/)).toContainText("87%");

      const quiet = await posted(button(row, /^Defy/), [1, 3, 5, 6]);
      await expect(quiet).toContainText("You may go on");
      await expect(button(quiet, "Suppress it")).toHaveCount(0);

      const card = await posted(button(row, /^Defy/), [2, 7, 10, 4]);
      await expect(card).toContainText("It compels you");
      await lookAt(card, "degeneration");
      await button(card, "Suppress it").click();
      await expect(row).toContainText("Suppressed this scene · Suppressions: 1");
      await expect(button(row, /^Defy/)).toHaveCount(0);

      await button(card, "Suppress it").click();
      await button(card, "Act as it demands").click();
      await expect(row).not.toContainText("Suppress");

      await button(await posted(button(row, /^Defy/), [7, 7, 7, 7]), "Suppress it").click();
      await expect(row).toContainText("Suppressed this scene");
      await posted(button(sheet, "End the scene"));
      await expect(row).not.toContainText("Suppressed this scene");
      await expect(row).toContainText("Suppressions: 1");
    });

    test("one-dot Principles end with the scene unless kept, and undo brings them back", async () => {
      for (const name of ["Smitten", "Downcast"]) await give(page, actor, "principles", name);
      await button(sheet, "Keep Smitten").click();
      await expect(button(sheet, "Keep Smitten")).toHaveCount(0);
      const card = await posted(button(sheet, "End the scene"));
      await expect(names(sheet)).toContainText(["Survive", "Smitten"]);
      await expect(holding(sheet, "Downcast")).toHaveCount(0);
      await button(card, "Undo").click();
      await expect(holding(sheet, "Downcast")).toContainText("For this scene");
    });

    test("Survive is free, and is there once", async () => {
      await expect(names(sheet)).toHaveText(["SurviveFree"]);
      await dragFromCompendium(page, "principles", "Survive", names(sheet));
      await expect(button(sheet, "Post Survive to chat")).toBeVisible();
      await dragFromCompendium(page, "principles", "Survive", names(sheet));
      await warned(page, "Everyone has Survive only once");
      await expect(names(sheet)).toHaveText(["SurviveFree"]);
    });
  });
}

test("a player writes a Principle, and its Virtue tag sets the Virtue", async ({ gm, player }) => {
  const sheet = await openSheet(player, await createSpirit(gm, "Wren", player));
  await edit(sheet);
  await button(sheet, "Add a Principle").click();
  const own = player.locator('.application[id^="ExaltedItemSheet"]');
  await enter(own.getByLabel("Name"), "<i>Hold</i> the Bridge");
  await own.getByLabel("Counts as the Virtue").selectOption("Valour");
  await button(own, "Rating 4").click();
  await lookAt(own, "principle-edit");
  await expect(sheet).toContainText("Compassion 2 · Conviction 2 · Temperance 2 · Valour 4");
  await expect(holding(sheet, "<i>Hold</i> the Bridge")).toHaveCount(1);
});

test("influence creates no more than its means allows, and waits for the target's player", async ({
  gm,
  player,
  player2,
}) => {
  const sheet = await openSheet(player, await createSpirit(gm, "Wren", player));
  const other = await openSheet(player2, await createSpirit(gm, "Ash", player2));
  await button(sheet, "Instil…").click();
  const form = player.locator('.application[id^="exalted-hacks-instil"]');
  const ratings = form.getByLabel("Rating").locator("option");
  await button(form, "Instil it").click();
  await warned(player, "Say what the Principle is first.");
  await expect(ratings).toHaveText(["1"]);
  await button(form, /^Great magic/).click();
  await expect(ratings).toHaveText(["1", "2", "3"]);
  await form.getByLabel("Rating").selectOption("3");
  await button(form, /^Magical influence/).click();
  await expect(form.getByLabel("Rating")).toHaveValue("2");
  await form.getByLabel("Principle").fill("Trust Wren");
  await form.getByLabel("In whom").selectOption("Ash");
  await lookAt(form, "instil");

  const card = await posted(button(form, "Instil it"));
  await expect(button(card, "Apply")).toHaveCount(0);
  await openTab(player2, "Chat");
  const theirs = await sameCard(player2, card);
  await button(theirs, "Apply").click();
  await expect(holding(other, "Trust Wren").getByRole("img", { name: "Trust Wren: 2 of 5" })).toBeVisible();
  await button(theirs, "Undo").click();
  await expect(holding(other, "Trust Wren")).toHaveCount(0);
});

test("the GM ends the scene for everyone without naming their own actors to players", async ({
  gm,
  player,
}) => {
  const [wren, lurker] = [await createSpirit(gm, "Wren", player), await createSpirit(gm, "Lurker")];
  for (const actor of [wren, lurker]) await give(gm, actor, "principles", "Shaken");
  await button(await openTab(gm, "Actors"), "GM's screen").click();
  await button(gm, "New scene").click();
  for (const actor of [wren, lurker]) await expect.poll(() => read(gm, actor, "items.size")).toBe(0);
  await openTab(player, "Chat");
  await expect(cards(player)).toHaveCount(1);
  await expect(cards(player)).toContainText("Wren");
  await expect(cards(player)).not.toContainText("Lurker");
});

test("after three suppressions the GM, and only the GM, is offered to lower the Principle", async ({
  gm,
  player,
}) => {
  const actor = await createSpirit(gm, "Wren", player);
  const principle = await give(gm, actor, "principles", CHAINS);
  const [sheet, players] = [await openSheet(gm, actor), await openSheet(player, actor)];
  await edit(sheet);
  await unfold(holding(sheet, CHAINS));
  await enter(sheet.getByLabel("Suppressions"), 3);
  await expect(holding(players, CHAINS)).toContainText("Suppressions: 3");
  await expect(button(players, "Lower it a dot")).toHaveCount(0);
  await button(sheet, "Lower it a dot").click();
  await expect(holding(players, CHAINS)).not.toContainText("Suppressions");
  await expect.poll(() => read(gm, principle, "system.rating")).toBe(3);
});

test("a blind degeneration roll shows its roller nothing", async ({ gm, player }) => {
  const actor = await createSpirit(gm, "Wren", player);
  const sheet = await openSheet(player, actor);
  await setMessageMode(player, "blind");
  const card = await posted(button(sheet, /^Defy Survive/), [8, 8, 8, 8, 8]);
  await openTab(gm, "Chat");
  await expect(await sameCard(gm, card)).toContainText("It compels you");
  await expect(card).not.toContainText(/compels|Suppress/);
});
