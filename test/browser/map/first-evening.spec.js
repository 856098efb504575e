import { welcomeOf } from "../launch/support.js";
import * as table from "../support/table.js";
import { setScene } from "./support.js";

const { button, expect, openTab, postedBy, test, tokenStrip } = table;

test.use({ settings: {} });

/** Each game's tile, and the tab and action of an attack. */
const GAMES = [
  { game: "Exalted World", move: (sheet) => button(sheet, /^Smite A Foe/) },
  { game: "WORX", tab: "Combat", move: (sheet) => sheet.locator('[data-roll^="attack:"]') },
  { game: "Second Edition", tab: "Combat", move: (sheet) => sheet.locator('[data-roll^="attack:"]') },
  { game: "Exalted Reincarnated", tab: "Combat", move: (sheet) => sheet.locator('[data-roll^="maneuver:"]') },
];

for (const { game, tab, move } of GAMES) {
  test(
    `${game}: from an empty world to a player's blow on the map`,
    { tag: "@installed" },
    async ({ gm, player }) => {
      test.slow();
      const welcome = welcomeOf(gm);
      await welcome.getByRole("button", { name: new RegExp(`^${game}`) }).click();
      await button(welcome, "Import the starter").click();
      await button(welcome, "Deal them out").click();
      await button(welcome, "Show the map").click();
      await player.waitForFunction(() => globalThis.game.user.character);
      const name = await player.evaluate(() => globalThis.game.user.character.name);
      await expect(await openTab(gm, "Actors")).toContainText(name);
      await table.closeWindows(gm);
      await expect(button(tokenStrip(player), `Open ${name}`)).toBeVisible();
      await setScene(gm, { tokenVision: true });

      await table.dragFromCompendium(gm, "demons", "Farisyya", gm.locator("#board"));
      for (const who of [name, "Farisyya (1)"]) {
        await button(tokenStrip(gm), `${who} in combat`).click();
        await table.settle(gm);
      }
      const tracker = await openTab(gm, "Combat");
      await button(tracker, "Roll initiative for all").click();
      await expect(tracker.getByRole("spinbutton")).toHaveCount(2);

      await button(tokenStrip(player), "Target Farisyya (1)").click();
      await button(tokenStrip(player), `Open ${name}`).click();
      const sheet = player.locator(".application.sheet");
      if (tab) await sheet.getByRole("tab", { name: tab, exact: true }).click();
      const strike = async (window) => {
        const card = await postedBy(move(window).first());
        await expect(card(gm)).toContainText("against Farisyya (1)");
        await expect(card(gm)).not.toContainText("skipped");
      };
      await strike(sheet);
      await table.screenshot(player, `first-evening-${game}`);
      await strike(await table.detach(sheet));
      await expect(table.notifications(gm).and(gm.locator(".warning, .error"))).toHaveCount(0);
    },
  );
}
