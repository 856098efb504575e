import {
  closeWindows,
  expect,
  expectAccessible,
  notifications,
  openSheet,
  packUuid,
  read,
  screenshot,
  setTheme,
  test,
} from "../support/table.js";
import { button, exalt, HARROW, moveButton, posting, roll, showTab } from "./support.js";

const group = (scope, name) => scope.getByRole("group", { name, exact: true });

async function inBothThemes(window, name) {
  for (const theme of ["light", "dark"]) {
    await setTheme(window.page(), theme);
    await expectAccessible(window);
    await screenshot(window, `world-${name}-${theme}`);
  }
}

async function type(field, text) {
  await field.fill(text);
  await field.press("Tab");
}

/** Starts a new move on the sheet, and returns its editor. */
async function writeMove(sheet, name) {
  await sheet.getByRole("switch", { name: "Edit" }).click();
  await button(sheet, "Write a move").click();
  const page = sheet.page();
  const editor = page.locator(".application", { has: page.getByRole("tab", { name: "Other moves" }) });
  await type(editor.getByLabel("Name", { exact: true }), name);
  return editor;
}

test("a group writes its own move, with choices, effects and a change to another move", async ({
  gm,
  player,
}) => {
  const { uuid, sheet } = await exalt(gm, player);
  const move = await writeMove(sheet, "Bite The Sun");
  const stat = move.getByRole("combobox", { name: /^Stat/ });
  await stat.selectOption("eldritch");
  await inBothThemes(move, "editor-basics");

  await showTab(move, "Results");
  await button(group(move, "7–9"), "Add a choice").click();
  await expect(notifications(player)).toContainText("First add an option");
  await button(move, "Add an option").click();
  await group(move, "Option 1").getByRole("textbox").first().fill("It burns.");
  await button(group(move, "7–9"), "Add a choice").click();
  await group(move, "7–9").getByLabel("Who chooses").selectOption("storyteller");
  await button(group(move, "Option 1"), "Add an effect").click();
  await type(group(move, "Option 1").getByLabel("Amount"), "2");
  await expect(move.locator(".eh-warning")).toHaveCount(0);
  await inBothThemes(move, "editor-results");

  await showTab(move, "Basics");
  await stat.selectOption("");
  await expect(notifications(player).last()).toContainText("need a roll");
  await expect(stat).toHaveValue("eldritch");

  await showTab(move, "Other moves");
  await button(move, "Change another move").click();
  await move.getByRole("combobox", { name: /^Changes/ }).selectOption({ label: "Smite A Foe" });
  await type(move.getByLabel("Bonus"), "1");
  await expect(moveButton(sheet, "Smite A Foe")).toContainText("Wrathful +3");
  await inBothThemes(move, "editor-changes");

  await move.getByRole("switch", { name: "Edit" }).click();
  const text = player.locator(".application", { hasText: "Changes Smite A Foe" });
  await expect(text).toContainText(/The Storyteller chooses 1.*It burns.*Take \+1 on the roll/s);
  await inBothThemes(text, "own-move");
  await closeWindows(player);
  await openSheet(player, uuid);

  const card = await roll(player, sheet, "Bite The Sun", [4, 4]);
  await button(card(gm), "It burns.").click();
  await expect.poll(() => read(gm, uuid, "system.harm")).toBe(2);
});

test("a move with no roll carries out its result, and its entry shows on the Legend tab", async ({
  gm,
  player,
}) => {
  const { uuid, sheet } = await exalt(gm, player);
  const move = await writeMove(sheet, "Swear An Oath");
  await type(move.getByLabel("Asks the roller to name"), "Name your oath");
  await showTab(move, "Results");
  await button(group(move, "When used"), "Add an effect").click();
  await move.getByRole("combobox", { name: /^Effect/ }).selectOption("record");
  await expect(move.getByLabel("Name of the entry")).toBeVisible();
  await inBothThemes(move, "editor-no-roll");
  await showTab(move, "Possessions");
  await button(move, "Add a possession").click();
  await inBothThemes(move, "editor-possessions");
  await closeWindows(player);
  await openSheet(player, uuid);
  await sheet.getByRole("switch", { name: "Edit" }).click();

  const card = await posting(player, moveButton(sheet, "Swear An Oath"));
  await type(card(player).getByLabel("Name your oath"), "No more burned villages");
  await showTab(sheet, "Legend");
  await expect(sheet.getByRole("region", { name: "Swear An Oath" })).toContainText("No more burned villages");
});

test("a move's text shows what it changes, and a borrowed Just As Planned has a place for its plan", async ({
  gm,
  player,
}) => {
  const { uuid, sheet } = await exalt(gm, player, HARROW, ["Just As Planned"]);
  await showTab(sheet, "Legend");
  const plan = sheet.getByRole("region", { name: "Just As Planned" });
  await type(plan.getByRole("textbox"), "Make the Empire pay for its own conquest");
  await expect
    .poll(() => read(gm, uuid, "system.answers.masterful-plans"))
    .toEqual(["Make the Empire pay for its own conquest"]);
  await inBothThemes(sheet, "borrowed-plan");

  await closeWindows(player);
  const text = await openSheet(player, await packUuid(player, "world-moves", "Authority-Radiating Stance"));
  await expect(text).toContainText(/Changes Demand Obedience.*Among your People.*Take \+1 on the roll/s);
  await inBothThemes(text, "move-text");
});
