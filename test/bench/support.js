/** What the parts of the benchmark share: a GM's page with the stopwatch in it, and worlds of known sizes. */
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { macroRoll, PLAYED } from "../browser/faults/games.js";
import * as table from "../browser/support/table.js";
import { PLAYED as PAID } from "../unit/writer/games.js";
import { FOLDER, record } from "./figures.js";

export const SIZES = {
  ordinary: { items: 30, actors: 50, pcs: 4, cards: 200, combatants: 4 },
  large: { items: 300, actors: 500, pcs: 12, cards: 2000, combatants: 40 },
};

/** The sizes that this run times, as `[name, counts]`. */
export const WORLDS = Object.entries(SIZES).filter(([name]) => name === (process.env.WORLD ?? name));

const PROFILED = process.env.PROFILE && new RegExp(process.env.PROFILE, "i");

/** Calls a function of `page/` inside a page. */
export const ask = (page, name, ...args) =>
  page.evaluate(async ([call, values]) => (await import("/bench/index.js"))[call](...values), [name, args]);

export const serveStopwatch = (page) =>
  page.route("**/bench/*.js", (route) => {
    const name = route.request().url().split("/").at(-1);
    return route.fulfill({ path: fileURLToPath(new URL(`page/${name}`, import.meta.url)) });
  });

/** Saves a CPU profile of the job, if `PROFILE` matches its name. */
export async function profiled(page, name, job) {
  if (!PROFILED || !PROFILED.test(name)) return job();
  const session = await page.context().newCDPSession(page);
  await session.send("Profiler.enable");
  await session.send("Profiler.setSamplingInterval", { interval: 250 });
  await session.send("Profiler.start");
  const result = await job();
  const { profile } = await session.send("Profiler.stop");
  writeFileSync(new URL(`${name.replace(/\W+/g, "-")}.cpuprofile`, FOLDER), JSON.stringify(profile));
  await session.detach();
  return result;
}

/** Returns `time(row, name, ...args)`, which records what that function of `page/` measures. */
export const stopwatchFor =
  (page, place) =>
  async (row, name, ...args) => {
    const title = [place.column, place.size, row].filter(Boolean).join(" ");
    const [value, note] = [await profiled(page, title, () => ask(page, name, ...args))].flat();
    record({ ...place, row, value, note });
  };

/** Declares a part for each game. It is given the GM's page and one of the game's ready-made characters. */
export function forEachGame(part, run) {
  for (const play of PLAYED) {
    table.test(`${part}: ${play.game}`, async ({ gm }) => {
      await serveStopwatch(gm);
      const { names, paid, readiness: refill } = PAID.find(({ game }) => game === play.game);
      await table.setSetting(gm, "game", play.game);
      const uuid = await table.importActor(gm, `${play.game}-characters`, names[0], { owner: "player" });
      await table.update(gm, uuid, { system: play.readiness ?? {} });
      await run(gm, uuid, { ...play, shop: undefined, paid, refill });
    });
  }
}

export async function reload(page) {
  await page.reload();
  await table.untilReady(page);
}

/** Reloads, and waits for the log's first batch. A world that has just been filled has drawn every card. */
export async function reopenWorld(page) {
  await reload(page);
  const count = await page.evaluate(() => Math.min(game.messages.size, CONFIG.ChatMessage.batchSize));
  await table.expect(table.cards(page)).toHaveCount(count);
}

export const placeFoe = async (page) =>
  table.placeToken(page, await table.importActor(page, "demons", "Farisyya"));

/** Plays some cards, and then fills the world to a size. */
export async function growWorld(page, uuid, play, size) {
  if (!(await page.evaluate(() => game.messages.size)))
    await ask(page, "playCards", uuid, play, (await placeFoe(page)).token, SIZES.ordinary.cards);
  await ask(page, "grow", uuid, size);
  await reopenWorld(page);
}

/** Leaves a card that has wounded a demon at the end of the log. */
export async function woundFoe(page, uuid, { attack, best, readiness = {} }) {
  await table.target(page, await placeFoe(page));
  await table.update(page, uuid, { system: readiness });
  await table.fixDice(page, best);
  const declares = await page.evaluate(
    async (actor) => (await game.system.api.chips(actor)).some(({ id }) => id === "declare"),
    uuid,
  );
  const { id, refusal } = await macroRoll(page, uuid, attack, declares ? { declare: false } : {});
  table.expect(refusal).toBeUndefined();
  await table.expect(table.lastCard(page)).toHaveAttribute("data-message-id", id);
  await table.lastCard(page).locator('.is-primary[data-do="amend"], [data-do="apply"]').first().click();
  await table
    .lastCard(page)
    .locator('[data-change-id][data-state="applied"]', { hasText: "Farisyya" })
    .first()
    .waitFor();
  await table.fixDice(page, []);
}
