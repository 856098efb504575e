/** Every other window, and the macro calls that play, in an ordinary world and a large one. */
import { addItem, button, closeWindows, openSheet, update } from "../browser/support/table.js";
import { forEachGame, growWorld, placeFoe, WORLDS, stopwatchFor } from "./support.js";

const windowOf = (id) => `.application[id^="exalted-hacks-${id}"]`;
const sidebarButton = (label) => `#sidebar [data-opens$="${label}"]`;
const SCREEN = sidebarButton("EH.Screen.Title");

/** By title: the control that opens it, and the start of its id. */
const FROM_SIDEBAR = {
  "GM's screen": [SCREEN, "screen"],
  Bestiary: [sidebarButton("EH.Bestiary.Title"), "bestiary"],
  "Battle window": [sidebarButton("EH.Battle.Open"), "battle"],
};
const FROM_SCREEN = {
  "End the night": ['[data-do="endNight"]', "end-the-night"],
  Downtime: ['[data-do="openDowntime"]', "downtime"],
  Prompts: ['[data-do="openPrompts"]', "prompts"],
};

/** The rite that a sorcerer summons with, and the tab that shows their grimoire. */
const SORCERERS = {
  world: { rite: ["world-moves", "Demon-Binding Redemption"], tab: "Legend" },
  worx: { rite: ["worx-spells", "Writ of the Lesser Demon"], tab: "Magic" },
  second: { rite: ["second-charms", "Writ of the First Gate"], tab: "Charms" },
  reincarnated: { rite: ["reincarnated-powers", "Knock at the Brass Door"], tab: "Powers" },
};

const closeAllBut = (page, id) =>
  page.evaluate(async (kept) => {
    for (const app of [...foundry.applications.instances.values()])
      if (app.id !== kept) await app.close({ animate: false });
  }, id);

async function timeWindows(page, time, uuid) {
  async function timeWindow(title, opener, selector) {
    await page.locator(opener).first().waitFor({ state: "attached" });
    await time(`${title}: opening`, "opening", opener, selector);
    const id = await page.locator(selector).getAttribute("id");
    await closeAllBut(page, id);
    await time(`${title}: a change`, "afterChange", id, uuid);
    await closeWindows(page);
  }
  for (const [title, [opener, id]] of Object.entries(FROM_SIDEBAR))
    if (await page.locator(opener).count()) await timeWindow(title, opener, windowOf(id));
  for (const [title, [opener, id]] of Object.entries(FROM_SCREEN)) {
    await page.locator(SCREEN).dispatchEvent("click");
    await timeWindow(title, opener, windowOf(id));
  }

  await page.locator(FROM_SIDEBAR.Bestiary[0]).dispatchEvent("click");
  await button(page, "Gather Farisyya").first().click();
  await timeWindow("Forecast", '[data-do="openForecast"]', windowOf("forecast"));

  await openSheet(page, uuid);
  await timeWindow("Share or print", '[data-do="share"]', windowOf(""));
}

async function timeSummoning(page, time, uuid, { rite, tab }) {
  const sheet = await openSheet(page, uuid);
  await sheet.getByRole("tab", { name: tab }).click();
  if (
    !(await page.evaluate(([id, name]) => Boolean(fromUuidSync(id).items.getName(name)), [uuid, rite[1]]))
  ) {
    await addItem(page, uuid, ...rite);
    await sheet.getByRole("combobox", { name: "Teach a breed" }).selectOption({ label: "Ibbrit" });
  }
  await button(sheet, "Summon Ibbrit").waitFor();
  await time("Summoning: its first card", "posting", '[data-do="summonBreed"]');
  await closeWindows(page);
}

const affordable = (page, uuid) =>
  page.evaluate(async (id) => {
    const offers = await game.system.api.offers(id);
    return offers.find(({ violations }) => !violations.length).offer;
  }, uuid);

async function timeMacros(page, time, uuid, { game, purse }) {
  const five = (...args) => Array(5).fill(args);
  await update(page, uuid, { system: purse });
  await time("`offers`", "macro", "offers", five(uuid));
  await time("`buy`", "macro", "buy", [[uuid, await affordable(page, uuid)]]);
  if (game !== "world") await time("`award`", "macro", "award", five([uuid], { xp: 3 }));
  await time("`forecast`", "macro", "forecast", five(uuid, (await placeFoe(page)).actor));
  await time("`exportText`", "macro", "exportText", five(uuid, "markdown"));
}

forEachGame("windows", async (gm, uuid, play) => {
  for (const [size, counts] of WORLDS) {
    const timeIn = (table) => stopwatchFor(gm, { table, column: play.game, size });
    await growWorld(gm, uuid, play, counts);
    await timeWindows(gm, timeIn("windows"), uuid);
    await timeMacros(gm, timeIn("macros"), uuid, play);
    await timeSummoning(gm, timeIn("windows"), uuid, SORCERERS[play.game]);
  }
});
