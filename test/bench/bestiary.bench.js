/** The bestiary's verdicts on all its foes, against a game's four ready-made characters. */
import { GAMES } from "../browser/support/games.js";
import { button, expect, openTab, test } from "../browser/support/table.js";
import { median, record } from "./figures.js";

const RUNS = 7;

/** Runs in the GM's page. The bestiary keeps its verdicts until the party changes, so `uuid` names a member to rename. */
async function timeRedraw([uuid, name]) {
  const app = foundry.applications.instances.get("exalted-hacks-bestiary");
  let start = performance.now();
  const isBusy = () => app.element.querySelector('[aria-busy="true"]');
  const drawn = new Promise((resolve) => app.addEventListener("render", () => isBusy() || resolve()));
  if (uuid) Hooks.once("updateActor", () => (start = performance.now()));
  await Promise.all([drawn, uuid ? fromUuidSync(uuid).update({ name }) : app.render()]);
  return performance.now() - start;
}

async function importParty(id) {
  const pack = game.packs.get(`exalted-hacks.${id}-characters`);
  const party = [];
  for (const { _id } of pack.index)
    party.push(await game.actors.importFromCompendium(pack, _id, { ownership: { default: 3 } }));
  return party[0].uuid;
}

for (const game of GAMES) {
  test.describe(() => {
    test.use({ settings: { "exalted-hacks.game": game } });

    test(`bestiary: ${game}`, async ({ gm }) => {
      const member = await gm.evaluate(importParty, game);
      await button(await openTab(gm, "Actors"), "Bestiary").click();
      const badges = gm.locator(".eh-breed .eh-verdict");
      await expect(gm.locator('.eh-bestiary [aria-busy="false"]')).toBeVisible();

      const place = { table: "bestiary", column: game };
      record({ ...place, row: "Foes", value: await badges.count() });
      for (const [row, uuid] of [
        ["Every verdict worked out anew, in the background", member],
        ["Verdicts kept"],
      ]) {
        const times = [];
        for (let run = 0; run < RUNS; run++) times.push(await gm.evaluate(timeRedraw, [uuid, `Hero ${run}`]));
        record({ ...place, row, value: median(times) });
      }
    });
  });
}
