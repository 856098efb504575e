import { expect } from "@playwright/test";
import { mainPageOf, settle } from "./fixtures.js";
import { fixDice, packUuid } from "./world.js";

const byId = (page, id) => page.locator(`[id="${id}"]`);

export const cards = (page) => page.locator(".chat-log > .chat-message");
export const lastCard = (page) => cards(page).last();
export const cardById = (page, id) => page.locator(`.chat-log > [data-message-id="${id}"]`);
export const button = (scope, name) => scope.getByRole("button", { name });
export const tokenStrip = (page) => page.locator("#tokens");
export const notifications = (page) => page.locator("#notifications .notification");

/** Clicks a control that posts a card. Returns a function from any page to that card, with the card's `id`. */
export async function postedBy(control, faces) {
  const page = mainPageOf(control.page());
  await settle(page);
  const before = await page.evaluate(() => game.messages.size);
  if (faces) await fixDice(page, faces);
  await control.click();
  await page.waitForFunction((size) => game.messages.size > size, before);
  await settle(page);
  const id = await page.evaluate(() => game.messages.contents.at(-1).id);
  await expect(cardById(page, id)).toBeAttached();
  return Object.assign((viewer) => cardById(viewer, id), { id });
}

/** The same, for a test with one seat: shows the chat log, and returns the card there. */
export async function cardFrom(control, faces = []) {
  const card = await postedBy(control, faces);
  const page = mainPageOf(control.page());
  await openTab(page, "Chat");
  return card(page);
}

/** Opens a card's folded costs, so that each has a row of its own. */
export async function unfolded(card) {
  await card.locator('.is-bookkeeping [data-local="bookkeeping"]').click();
  await expect(card.locator(".is-bookkeeping")).toHaveCount(0);
  return card;
}

/** Shows a sidebar tab, such as "Actors", and returns its panel. */
export async function openTab(page, name) {
  const sidebar = page.locator("#sidebar");
  await sidebar.getByRole("tab", { name, exact: true }).click();
  return sidebar.getByRole("tabpanel", { name, exact: true });
}

export async function openSheet(page, uuid) {
  const open = async (id) => (await (await fromUuid(id)).sheet.render({ force: true })).id;
  return byId(page, await page.evaluate(open, uuid));
}

/** Moves a sheet or window into a browser window of its own, and returns its locator there. */
export async function detach(sheet) {
  const id = await sheet.getAttribute("id");
  const opened = sheet.page().context().waitForEvent("page");
  await button(sheet, "Toggle controls").click();
  await button(sheet, "Detach window").click();
  const moved = byId(await opened, id);
  await expect(moved).toBeVisible();
  return moved;
}

export async function closeWindows(page) {
  await page.evaluate(async () => {
    await Promise.all([...foundry.applications.instances.values()].map((app) => app.close()));
  });
}

export async function openCompendium(page, pack) {
  const open = async (name) =>
    (await game.packs.get(`${game.system.id}.${name}`, { strict: true }).render(true)).id;
  return byId(page, await page.evaluate(open, pack));
}

/** Drags with the mouse, from a compendium window that is moved clear of any sheet and closed afterwards. */
export async function dragFromCompendium(page, pack, name, destination) {
  const id = (await packUuid(page, pack, name)).split(".").at(-1);
  const compendium = await openCompendium(page, pack);
  const app = await compendium.evaluateHandle((element) => foundry.applications.instances.get(element.id));
  await app.evaluate((window) => window.setPosition({ left: innerWidth }));
  await compendium.locator(`[data-entry-id="${id}"] .entry-name`).dragTo(destination);
  await app.evaluate(async (window) => void (await window.close()));
  await settle(page);
}

export async function say(page, text) {
  const input = (await openTab(page, "Chat")).getByRole("textbox", { name: "Chat message" });
  await input.fill(text);
  await input.press("Enter");
  await settle(page);
}

export async function setMessageMode(page, mode) {
  await page.evaluate((value) => game.settings.set("core", "messageMode", value), mode);
}

export async function setTheme(page, theme) {
  await page.evaluate((value) => game.settings.set("table", "theme", value), theme);
}

/** Searches the browser of offers in a window, and gives the row of the one with this name. */
export async function findOffer(window, name) {
  await window.getByRole("searchbox", { name: "Search the offers" }).fill(name);
  await expect(window.locator(".eh-ware").first()).toContainText(name);
  await settle(window.page());
  return window.locator(".eh-ware").first();
}

export async function takeOffer(window, name) {
  await button(await findOffer(window, name), /^(Buy|Take) /).click();
  await settle(window.page());
}
