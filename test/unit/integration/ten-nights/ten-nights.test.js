/** Every kind of Exalt is built by the rules, and then spends ten nights' XP in the real shop without running dry. */
import { expect, test } from "vitest";
import { openTable } from "../../support/table.js";
import reincarnated from "./reincarnated.js";
import second from "./second.js";
import world from "./world.js";
import worx from "./worx.js";

const NIGHTS = 10;
const CHOICES = 3;

/** The builder is the judge of a legal start: its last step lists every broken rule. */
async function finishBuilding(tab, uuid) {
  const sheet = await tab.sheet(uuid);
  await sheet.click('[data-do="openBuilder"]');
  const builder = await tab.openWindow(tab.windows.at(-1));
  await sheet.close();
  await builder.click(".eh-steps button", { nth: -1 });
  const problems = builder.all(".eh-problems li").map(({ textContent }) => textContent);
  expect(problems, tab.actor(uuid).name).toEqual([]);
  await builder.click('[data-do="finish"]');
}

/** Buys the dearest choice until none can be paid for, and returns their names. */
async function spendAll(game, tab, uuid) {
  const bought = [];
  for (;;) {
    const balance = game.balanceOf(tab, uuid);
    if (!balance) return bought;
    const offers = await tab.finish(tab.api.offers(uuid));
    // An offer that only costs too much is still a choice: its buyer can save for it.
    const legal = offers.filter(({ price, violations }) => violations.length === Number(price > balance));
    const choices = game.choicesAmong(legal, bought);
    const names = new Set(choices.map(({ label }) => label));
    expect(names.size, `${tab.actor(uuid).name}, after ${bought.join(", ")}`).toBeGreaterThanOrEqual(CHOICES);

    const [dearest] = choices.filter(({ price }) => price <= balance).sort((a, b) => b.price - a.price);
    if (!dearest) return bought;
    await tab.finish(tab.api.buy(uuid, dearest.offer));
    expect(game.balanceOf(tab, uuid)).toBe(balance - dearest.price);
    bought.push(dearest.label);
  }
}

test.each([world, worx, second, reincarnated])(
  "every kind of Exalt in $title has three choices at each purchase of ten nights",
  async (game) => {
    const { table, gm } = await openTable({ settings: game.settings, seats: ["gm"] });
    for (const kind of game.kinds) {
      const uuid = await game.build({ table, tab: gm }, kind);
      await finishBuilding(gm, uuid);
      await gm.finish(gm.api.award([uuid], { xp: NIGHTS * game.xpPerNight }));
      expect((await spendAll(game, gm, uuid)).length, kind).toBeGreaterThanOrEqual(5);
    }
  },
  120_000,
);
