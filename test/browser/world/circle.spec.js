import { endTheNight } from "../night/support.js";
import * as table from "../support/table.js";
import { aimAt, button, EMBERS, exalt, HARROW, posting, REEDS, roll, showTab } from "./support.js";

const { expect, openTab, setMessageMode, settle, test } = table;

async function openCircle(page) {
  await button(await openTab(page, "Actors"), "The Circle").click();
  await openTab(page, "Chat");
  return page.locator("#exalted-hacks-circle .eh");
}

test("a private roll changes nothing in the Circle until it is revealed", async ({ gm, player, player2 }) => {
  const reeds = await exalt(gm, player, REEDS);
  const harrow = await exalt(gm, player2, HARROW);
  await table.placeToken(gm, await table.importActor(gm, "world-npcs", "Imperial Knight"));
  await table.setSetting(gm, "automaticApply", true);
  await showTab(harrow.sheet, "Intimacy");
  const circle = await openCircle(player2);
  await expect(circle.getByRole("table")).toContainText(REEDS);
  const seen = () => Promise.all([circle, harrow.sheet.locator(".eh-body")].map((part) => part.innerHTML()));
  const before = await seen();

  const cards = [];
  for (const mode of ["blind", "gm"]) {
    await setMessageMode(player, mode);
    await aimAt(reeds.sheet, HARROW);
    cards.push(await roll(player, reeds.sheet, "Rose-Lipped", [6, 6]));
    await aimAt(reeds.sheet, "Imperial Knight (1)");
    const demand = await roll(player, reeds.sheet, "Demand Obedience", [3, 3]);
    await demand(gm).locator(".eh-option").first().click();
    await expect(demand(gm).locator(".eh-change")).toContainText("Disadvantage");
    cards.push(demand);
    await settle(gm);
    expect(await seen(), mode).toEqual(before);
  }

  for (const card of cards.slice(0, 2)) await card(gm).locator(`[data-do="reveal"]`).click();
  await expect(circle).toContainText("Disadvantage");
  await button(cards[0](player2), "Apply").dispatchEvent("click");
  await expect(circle.getByRole("row", { name: new RegExp(`^${REEDS}`) })).toContainText("1");
});

test("an Exalt that no player knows of is owed nothing", async ({ gm, player }) => {
  const { sheet } = await exalt(gm, player);
  await table.importActor(gm, "world-characters", EMBERS);
  const circle = await openCircle(gm);
  await expect(circle).toContainText(HARROW);
  await expect(circle).not.toContainText(EMBERS);

  await endTheNight(gm);
  const night = player.locator('.application[id^="exalted-hacks-night"]');
  await expect(night).toContainText("nothing more to give");
  await posting(player, button(night, "Close the night"));
  await expect(sheet).not.toContainText("The game night is ending");
});
