/** The first draw of a sheet, against the same templates compiled in the browser. */
import { readdirSync, readFileSync } from "node:fs";
import { median, record } from "./figures.js";
import { clockTemplates } from "./page/template-clock.js";
import { ask, forEachGame, profiled, reload } from "./support.js";

const RUNS = 5;

const folder = new URL("../../templates/", import.meta.url);
const sources = Object.fromEntries(
  readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(".hbs"))
    .map((file) => [file.slice(0, -4).replaceAll("\\", "/"), readFileSync(new URL(file, folder), "utf8")]),
);

async function coldDraw(page, uuid, game, isBaseline) {
  await page.evaluate((value) => sessionStorage.setItem("isBaseline", value), isBaseline);
  await reload(page);
  // A user takes a moment to find their character.
  await page.waitForTimeout(1000);
  return profiled(page, `${game} ${isBaseline ? "baseline" : "first draw"}`, () =>
    ask(page, "firstDraw", uuid),
  );
}

forEachGame("draw", async (gm, uuid, { game }) => {
  await gm.addInitScript(clockTemplates, sources);
  const [ours, baseline] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    baseline.push(await coldDraw(gm, uuid, game, true));
    ours.push(await coldDraw(gm, uuid, game, false));
  }
  for (const [row, draws, part] of [
    ["The whole", ours, "whole"],
    ["The whole, with templates compiled in the browser", baseline, "whole"],
    ["Templates' share", ours, "templates"],
    ["Templates' share, compiled in the browser", baseline, "templates"],
  ])
    record({ table: "draw", row, column: game, value: median(draws.map((draw) => draw[part])) });
});
