import * as table from "../support/table.js";
import { button, exalt, posting, showTab } from "./support.js";

const { expect, expectAccessible, setTheme, test, update } = table;

async function expectAccessibleInBothThemes(window) {
  for (const theme of ["light", "dark"]) {
    await setTheme(window.page(), theme);
    await expectAccessible(window);
  }
}

/** Presses Tab until the control has the focus. */
async function tabTo(control) {
  for (let presses = 0; presses < 60; presses++) {
    if (await control.evaluate((element) => element === document.activeElement)) break;
    await control.page().keyboard.press("Tab");
  }
  await expect(control).toBeFocused();
}

test("both windows of advances work by keyboard alone, and axe finds nothing", async ({ gm, player }) => {
  const { uuid, sheet } = await exalt(gm, player);
  await update(gm, uuid, { "system.unspentAdvances": 6 });
  await showTab(sheet, "Advances");

  await button(sheet, "Take: Learn a move of any").first().press("Enter");
  const moves = player.locator(".application", { has: player.locator(".eh-browser") });
  await moves.getByRole("searchbox").fill("Iron Kettle Body");
  await expect(moves).toContainText("Roll + Unyielding");
  await expectAccessibleInBothThemes(moves);
  await moves.getByRole("searchbox").fill("Blossom Hides");
  await expect(moves).not.toContainText("Iron Kettle Body");
  await tabTo(button(moves, "Buy Blossom Hides Thorns"));
  await player.keyboard.press("Enter");
  await expect(moves).toHaveCount(0);
  await expect(sheet.locator(".is-marked")).toContainText("Blossom Hides Thorns");
  await expect(sheet.locator(":focus")).toHaveCount(1);

  for (const stat of ["Wrathful", "Commanding", "Cunning", "Eldritch"])
    await posting(player, button(sheet, `Take: +1 ${stat}`));
  await button(sheet, "Take: Change Your Great Curse").press("Enter");
  const enlightenment = player.locator(".application", { has: button(player, "Take this advance") });
  await expectAccessibleInBothThemes(enlightenment);
  for (const [index, answer] of ["When you shield a child", "Smothering care"].entries()) {
    await tabTo(enlightenment.getByRole("textbox").nth(index));
    await player.keyboard.type(answer);
  }
  await expect(button(enlightenment, "Take this advance")).toBeEnabled();
  await player.keyboard.press("Tab");
  await player.keyboard.press("Enter");
  await expect(enlightenment).toHaveCount(0);
  await expect(sheet.locator(":focus")).toHaveCount(1);
  await sheet.getByRole("tab", { name: "Moves" }).press("Enter");
  await expect(sheet.locator('[data-chip="excellency"]')).toContainText("When you shield a child");
});
