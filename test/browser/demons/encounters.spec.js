import readyWorld from "../../table/ready-world.json" with { type: "json" };
import { inBothThemes } from "../launch/support.js";
import * as table from "../support/table.js";
import { button, openBestiary } from "./helpers.js";

const { expect, test } = table;

test.use({ seed: readyWorld, settings: {} });

test("the GM gathers foes, starts, and answers a player's miss with a threat", async ({ gm, player }) => {
  test.slow();
  const bestiary = await openBestiary(gm);
  await button(bestiary, "Gather Skerrow").click();
  await button(bestiary, "Gather Farisyya").click();
  await button(bestiary, "One Farisyya more").press("Enter");
  await bestiary.getByLabel("Name of the line-up").fill("The thorn road");
  await bestiary.getByRole("button", { name: "Save", exact: true }).click();
  await expect(bestiary.getByRole("group", { name: "The thorn road" })).toContainText("Skerrow, Farisyya ×2");
  await inBothThemes(bestiary, "encounter");

  await button(bestiary, "Start without a map").click();
  const screen = gm.locator("#exalted-hacks-screen");
  await expect(screen.getByRole("group", { name: "Farisyya (2)" })).toContainText("Harm 0/4");
  await inBothThemes(screen, "encounter-screen");
  await table.closeWindows(gm);

  await table.openTab(gm, "Chat");
  await table.fixDice(player, [1, 1]);
  await player.evaluate(async () => {
    await game.system.api.roll(game.actors.getName("Harrow of the Dawn"), "move:unveil-animus");
  });
  const threat = button(table.lastCard(gm), "Spit you on a thorn");
  await expect(threat).toBeVisible();
  await inBothThemes(table.lastCard(gm), "hard-moves");
  await threat.click();
  await expect(table.lastCard(player)).toContainText(/Farisyya \(1\).*Grievous harm/s);
});

test("the masthead's tools cover nothing, on any sheet, wide or narrow", async ({ gm }) => {
  const demon = await table.importActor(gm, "demons", "Farisyya");
  const others = await gm.evaluate(() => [
    ...new Map(game.actors.map(({ type, uuid }) => [type, uuid])).values(),
  ]);
  for (const uuid of new Set([demon, ...others])) {
    const sheet = await table.openSheet(gm, uuid);
    await expect(button(sheet, "Recent changes")).toBeVisible();
    for (const width of [820, 640, 520]) {
      await gm.evaluate(
        ([id, wide]) => void fromUuidSync(id).sheet.setPosition({ width: wide }),
        [uuid, width],
      );
      const covered = await sheet.locator(".eh-masthead").evaluate((head) => {
        const tools = head.querySelector(".eh-masthead-tools").getBoundingClientRect();
        const meets = ({ left, right, top, bottom }) =>
          left < tools.right - 1 &&
          tools.left < right - 1 &&
          top < tools.bottom - 1 &&
          tools.top < bottom - 1;
        const parts = [...head.querySelectorAll(".eh-masthead-text *")];
        return parts.filter((part) => meets(part.getBoundingClientRect())).map((part) => part.outerHTML);
      });
      expect(covered, `${uuid} at ${width}`).toEqual([]);
      if (uuid === demon && width === 640) await table.screenshot(sheet, "demon-world-640");
    }
    await table.closeWindows(gm);
  }
});
