import readyWorld from "../../table/ready-world.json" with { type: "json" };
import * as table from "../support/table.js";

const { button, expect, lastCard, openTab, read, test } = table;

test.use({ seed: readyWorld, settings: {} });

test("the README's way to play works as written, and a player can choose their character", async ({
  table: { url, pages },
  player,
}) => {
  test.slow();
  await player.goto(url);
  await player.getByRole("link", { name: /^Player 1/ }).click();
  await table.untilReady(player);
  await button(await openTab(player, "Actors"), "Harrow of the Dawn").click();
  const sheet = player.locator(".application.sheet");
  const target = sheet.getByRole("combobox", { name: "Target" });
  await expect(target).toContainText("Imperial Knight");
  const offered = await target.locator("option").allTextContents();
  expect(offered.sort()).toEqual(["Harrow of the Dawn", "Imperial Knight", "No target", "Seven Reeds"]);
  await target.selectOption("Imperial Knight");
  const knight = await target.inputValue();
  await table.postedBy(button(sheet, /^Smite A Foe/).first(), [6, 6]);
  await openTab(player, "Chat");
  await expect(lastCard(player)).toContainText("against Imperial Knight");

  await table.screenshot(player, "readme-path");
  await button(sheet, "Close window").click();
  const opened = player.context().waitForEvent("page");
  await player.getByRole("link", { name: /Gamemaster/ }).click();
  const gm = await opened;
  await table.untilReady(gm);
  pages.push(gm);
  const { value: whole } = await read(gm, knight, "system.bars.health");
  await button(lastCard(gm), /^Apply/).click();
  await expect(lastCard(player)).toContainText("Applied");
  expect(await read(gm, knight, "system.bars.health.value")).toBeLessThan(whole);

  const choice = player.getByLabel("Your character");
  await expect(choice.locator(":checked")).toContainText("Harrow of the Dawn");
  const other = choice.locator("option", { hasText: "WORX" });
  const [name] = (await other.textContent()).split(" (");
  await choice.selectOption(await other.getAttribute("value"));
  await table.settle(player);
  await table.screenshot(player, "choose-character");
  await table.say(player, "/act skill:fight");
  await expect(lastCard(gm).locator(".message-header")).toContainText(name);
});
