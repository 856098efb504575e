import {
  addItem,
  expect,
  expectAccessible,
  lastCard,
  openSheet,
  screenshot,
  setTheme,
  test,
} from "../support/table.js";
import { button, createSolar, openTab, seed, stateOf, unfold } from "./play-support.js";

test.use({ seed });

const CHARMS = [
  "Borrow the Ox's Shoulders",
  "Hold On to Something",
  "The Wrist Forgets Its Task",
  "Victory Is Breakfast",
  "The Ground Tells Tales",
  "I Read That Somewhere",
  "The Look That Ends the Argument",
];

test("Charms lay boons, say what they do, question the GM and can be edited", async ({ gm, player }) => {
  const aata = await createSolar(gm, player, []);
  for (const name of CHARMS) await addItem(gm, aata, "second-charms", name);
  const sheet = await openSheet(player, aata);
  await unfold(sheet);
  await expect(sheet.locator(".eh-tray")).toContainText("On a hit, the target drops their weapon");
  await screenshot(sheet, "second-charm-chips");

  await openTab(sheet, "Charms");
  await button(sheet, "Use Borrow the Ox's Shoulders").click();
  await button(sheet, "Use Hold On to Something").click();
  await expect(button(sheet, "End Hold On to Something")).toBeVisible();
  await expect.poll(async () => Object.keys((await stateOf(gm, aata)).boons)).toHaveLength(3);

  await button(sheet, "Use I Read That Somewhere").click();
  const answer = lastCard(gm).getByLabel("Your answer");
  await answer.fill("They call it the Widow's Comb.");
  await answer.press("Enter");
  await expect(lastCard(player)).toContainText("They call it the Widow's Comb.");
  await expectAccessible(lastCard(gm));
  await expectAccessible(sheet);
  await screenshot(player, "second-charms-dark");
  await setTheme(player, "light");
  await screenshot(player, "second-charms-light");

  const uuid = await gm.evaluate(
    async ([actor, name]) =>
      (await foundry.utils.fromUuid(actor)).items.find((item) => item.name === name).uuid,
    [aata, CHARMS.at(-1)],
  );
  const editor = await openSheet(gm, uuid);
  await editor.getByText("Edit", { exact: true }).click();
  const moment = editor.getByLabel(/^\s*When/);
  await moment.scrollIntoViewIfNeeded();
  await expect(moment).toHaveValue("failure");
  await expectAccessible(editor);
  await screenshot(gm, "second-charm-editor");
});
