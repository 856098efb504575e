import * as table from "../support/table.js";
import * as play from "./support.js";

const { expect, expectAccessible, screenshot, target, test } = table;
const { aimAt, button, choose, press, readyMade, rolling } = play;
const { scoring, select, DESSA, TAMSIN } = play;

test.use({ seed: play.seed });

const check = (sheet, id) => sheet.locator(`[data-roll="check:${id}"]`);
const verdict = (card) => card.locator(".eh-outcome > b");

test("a contest is answered on its card, and follows an Excellency", async ({ gm, player, player2 }) => {
  const dessa = await readyMade(gm, player, DESSA);
  const tamsin = await readyMade(gm, player2, TAMSIN);

  await aimAt(dessa.sheet, TAMSIN);
  await choose(dessa.sheet, "Kind of roll", "A contest");
  await expect(check(dessa.sheet, "athletics")).not.toContainText("%");
  const opening = await rolling(player, check(dessa.sheet, "athletics"), scoring(3, 6));
  await expect(verdict(opening(player))).toHaveText("Undecided");
  await expect(button(opening(player), "Answer")).toHaveCount(0);
  await expect(button(opening(player2), "Answer")).toContainText(/9d\s*\d+%/);
  await expectAccessible(opening(player2));
  await screenshot(opening(player2), "reincarnated-contest");

  const answer = await rolling(player2, button(opening(player2), "Answer"), scoring(4, 9));
  await expect(verdict(opening(player))).toHaveText("Loses");
  await expect(verdict(answer(player))).toHaveText("Wins");
  await expect(button(opening(player2), "Answer")).toHaveCount(0);

  await press(player, button(opening(player), "Excellency +3"));
  await expect(verdict(answer(player2))).toHaveText("Loses");
  await expect(answer(player2)).toContainText(`${DESSA} scores 6 successes.`);

  const bandit = await play.foeToken(gm, "Road Bandit");
  await target(player2, bandit);
  await choose(tamsin.sheet, "Kind of roll", "A contest");
  const sneak = await rolling(player2, check(tamsin.sheet, "subterfuge"), scoring(2, 8));
  await select(sneak(gm), "What to answer with", "Threaten");
  await expect(button(sneak(gm), "Answer")).toContainText("4d");
  await rolling(gm, button(sneak(gm), "Answer"), scoring(2, 4));
  await expect(verdict(sneak(player2))).toHaveText("Wins");
});
