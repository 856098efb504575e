import * as table from "../support/table.js";
import { fromScreen } from "./support.js";

const { expect, expectAccessible, importActor, openSheet, screenshot, test } = table;
const button = (scope, name) => scope.getByRole("button", { name, exact: true });

async function inspect(page, window, name) {
  for (const theme of ["dark", "light"]) {
    await table.setTheme(page, theme);
    await expectAccessible(window);
    await screenshot(window, `${name}-${theme}`);
  }
}

test.use({ settings: { "exalted-hacks.game": "second" } });

test("a player copies and prints a character", async ({ gm, player }) => {
  const hero = await importActor(gm, "second-characters", "Ishara Vey", { owner: player });
  await button(await openSheet(player, hero), "Share or print").click();
  const window = player.locator('.application[id^="exalted-hacks-share"]');
  await expect(window.getByRole("article")).toContainText("Noon");
  await inspect(player, window, "share");

  await button(window, "Print").click();
  const paper = player.frameLocator(".eh-print-frame").locator(".eh-page");
  await expect(paper).toContainText("Daiklave");
  await expect(paper).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await expect(paper.locator(".eh-page-columns")).toHaveCSS("column-count", "2");

  await window.getByRole("tab", { name: "BBCode" }).click();
  await expect(window.getByRole("textbox")).toHaveValue(/^\[size=5\]\[b\]Ishara Vey/);
  await screenshot(window, "share-bbcode");
});

test("the GM makes an NPC from prompts, and ends the night", async ({ gm, player }) => {
  await importActor(gm, "second-characters", "Ishara Vey", { owner: player });
  const prompts = await fromScreen(gm, "Prompts", "prompts");
  await inspect(gm, prompts, "prompts");
  const name = await prompts.locator(".eh-prompts p").first().textContent();
  await prompts.getByRole("button", { name: "Champion" }).click();
  await expect(gm.getByRole("heading", { name, exact: true }).last()).toBeVisible();
  await gm.evaluate(async (npc) => {
    await game.actors.getName(npc).sheet.close();
    await foundry.applications.instances.get("exalted-hacks-prompts").close();
  }, name);

  const night = await fromScreen(gm, "End the night", "end-the-night");
  await night.getByRole("combobox", { name: "Roleplay" }).selectOption("2");
  await expect(night.getByRole("cell", { name: "6 XP", exact: true })).toBeVisible();
  await inspect(gm, night, "nights-end");
  await button(night, "End the night").click();
  await expect(table.lastCard(player)).toContainText("+6 XP");
  await expect(gm.getByText("Ishara Vey · 6 XP")).toBeVisible();
});
