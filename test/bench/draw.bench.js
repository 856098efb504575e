/** The first draw of a sheet, against the same templates compiled in the browser. */
import { untilReady } from "../browser/support/table.js";
import { useBaseline } from "./baseline.js";
import { median, record } from "./figures.js";
import { ask, forEachGame, profiled, serveStopwatch } from "./support.js";

const RUNS = 5;

async function coldDraw(page, url, uuid, game, isBaseline) {
  await useBaseline(page, isBaseline);
  await page.goto(url);
  await untilReady(page);
  // A user takes a moment to find their character.
  await page.waitForTimeout(1000);
  return profiled(page, `${game} ${isBaseline ? "baseline" : "first draw"}`, () =>
    ask(page, "firstDraw", uuid),
  );
}

/** A reloaded tab keeps what the browser has compiled and loaded, and a new one has nothing. */
async function inNewTab(gm, ...details) {
  const page = await gm.context().newPage();
  await serveStopwatch(page);
  const time = await coldDraw(page, ...details);
  await page.close();
  return time;
}

forEachGame("draw", async (gm, uuid, { game }) => {
  for (const [size, draw] of [
    ["reloaded", coldDraw],
    ["new", inNewTab],
  ]) {
    const [ours, baseline] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      baseline.push(await draw(gm, gm.url(), uuid, game, true));
      ours.push(await draw(gm, gm.url(), uuid, game, false));
    }
    for (const [row, draws] of [
      ["The whole", ours],
      ["The whole, with templates compiled in the browser", baseline],
    ])
      record({ table: "draw", row, column: game, size, value: median(draws) });
  }
});
