/** How soon a player's own cost shows and is stored, when each message takes a while to reach the server. */
import {
  button,
  expect,
  importActor,
  lastCard,
  openSheet,
  setSetting,
  settle,
  test,
  update,
} from "../browser/support/table.js";
import { PLAYED } from "../unit/writer/games.js";
import { median, record } from "./figures.js";

const LAG = 150;
const RUNS = 3;
const ROWS = { shown: "Shown on the sheet", stored: "Stored", finished: "The roll finished" };

test.use({ lag: LAG });

/** Runs in the player's page: from the call to the sheet's redraw with the cost, to the stored cost, and to the end. */
async function timeRoll([uuid, action, chips, purse]) {
  const actor = fromUuidSync(uuid);
  const held = () => JSON.stringify(foundry.utils.getProperty(actor, purse));
  const [before, start, times] = [held(), performance.now(), {}];
  const note = (name) => (times[name] ??= performance.now() - start);
  const onRender = () => held() !== before && document.body.getBoundingClientRect() && note("shown");
  actor.sheet.addEventListener("render", onRender);
  Hooks.once("updateActor", () => note("stored"));
  await game.system.api.roll(actor, action, chips);
  note("finished");
  actor.sheet.removeEventListener("render", onRender);
  return times;
}

for (const { game, names, paid, purse, readiness } of PLAYED) {
  test(`lag: ${game}`, async ({ gm, player }) => {
    await setSetting(gm, "game", game);
    const uuid = await importActor(gm, `${game}-characters`, names[0], { owner: player });
    await openSheet(player, uuid);
    if (readiness) await update(gm, uuid, readiness);
    const runs = [];
    for (let run = 0; run < RUNS; run++) {
      runs.push(await player.evaluate(timeRoll, [uuid, ...paid, purse]));
      await button(lastCard(player), "Undo").first().click();
      await expect(lastCard(player)).toContainText("Undone");
      await settle(player);
    }
    for (const [name, row] of Object.entries(ROWS))
      record({ table: "lag", row, column: game, value: median(runs.map((run) => run[name])) });
  });
}
