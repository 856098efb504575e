/** The first draw of a sheet, against the same templates compiled in the browser. */
import { useBaseline } from "./baseline.js";
import { median, record } from "./figures.js";
import { ask, forEachGame, profiled, reload } from "./support.js";

const RUNS = 5;

async function coldDraw(page, uuid, game, isBaseline) {
  await useBaseline(page, isBaseline);
  await reload(page);
  // A user takes a moment to find their character.
  await page.waitForTimeout(1000);
  return profiled(page, `${game} ${isBaseline ? "baseline" : "first draw"}`, () =>
    ask(page, "firstDraw", uuid),
  );
}

forEachGame("draw", async (gm, uuid, { game }) => {
  const [ours, baseline] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    baseline.push(await coldDraw(gm, uuid, game, true));
    ours.push(await coldDraw(gm, uuid, game, false));
  }
  for (const [row, draws] of [
    ["The whole", ours],
    ["The whole, with templates compiled in the browser", baseline],
  ])
    record({ table: "draw", row, column: game, value: median(draws) });
});
