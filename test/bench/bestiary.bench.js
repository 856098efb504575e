/** The bestiary's verdicts on all its foes, against a game's four ready-made characters. */
import { GAMES } from "../browser/support/games.js";
import { button, expect, openTab, test } from "../browser/support/table.js";

const RUNS = 7;

/** Runs in the GM's page. The bestiary keeps its verdicts until the party changes, so `uuid` names a member to rename. */
async function timeRedraw([uuid, name]) {
  const app = foundry.applications.instances.get("exalted-hacks-bestiary");
  let start = performance.now();
  const drawn = new Promise((resolve) => app.addEventListener("render", resolve, { once: true }));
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

    test(`${game}, forecasts`, async ({ gm }) => {
      const member = await gm.evaluate(importParty, game);
      await button(await openTab(gm, "Actors"), "Bestiary").click();
      const badges = gm.locator(".eh-breed .eh-verdict");
      await expect(badges.first()).toBeVisible();

      // A busy machine slows the clock's figure, and hardly the processor's.
      const browser = await gm.context().newCDPSession(gm);
      await browser.send("Performance.enable", { timeDomain: "threadTicks" });
      const worked = async () => {
        const { metrics } = await browser.send("Performance.getMetrics");
        return 1000 * metrics.find(({ name }) => name === "ThreadTime").value;
      };
      async function medians(uuid) {
        const runs = [];
        for (let run = 0; run < RUNS; run++) {
          const before = await worked();
          runs.push({
            clock: await gm.evaluate(timeRedraw, [uuid, `Hero ${run}`]),
            processor: (await worked()) - before,
          });
        }
        const median = (name) => Math.round(runs.map((run) => run[name]).sort((a, b) => a - b)[RUNS >> 1]);
        return { clock: median("clock"), processor: median("processor") };
      }
      console.log(
        `\n${game}: a redraw of the bestiary, with ${await badges.count()} verdicts. Medians in ms.`,
      );
      console.table({ "verdicts worked out anew": await medians(member), "verdicts kept": await medians() });
    });
  });
}
