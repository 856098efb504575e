/** Seeded properties of the writer, over whatever each game's sheets and cards offer. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { withTable } from "../support/table.js";
import { CARD_CONTROLS, chooseControl, dismissDialogs, seeded } from "./careless.js";
import { actionOf, PLAYED, playState, seat, violationsOn } from "./support.js";

const RUNS = Number(process.env.PROPERTY_RUNS ?? 2);
const forSeeds = (check) =>
  fc.assert(fc.asyncProperty(fc.noBias(fc.integer({ min: 1, max: 1e6 })), check), {
    numRuns: RUNS,
    seed: 13,
    endOnFailure: true,
  });

/** A log of paid rolls, attacks both ways and a new day, as a snapshot. */
async function playedWorld(played) {
  const { gm, player, player2, table, heroes, foe } = await seat(played);
  const attack = async (tab, actor, target) =>
    tab.roll(actor, await actionOf(tab, actor, played.attack), { faces: played.best, targets: [target] });
  await player.roll(heroes[0], played.paid[0], { chips: played.paid[1] });
  await attack(player2, heroes[1], heroes[0]);
  await attack(player, heroes[0], foe);
  await gm.finish(gm.module("common/gm-screen/passage.ts").passTime("day"));
  return { world: table.snapshot(), hero: heroes[0] };
}

describe.each(PLAYED)("$game", (played) => {
  test("no order of apply, undo, amendment and deletion adds a violation", async () => {
    const { world } = await playedWorld(played);
    await forSeeds((seed) =>
      withTable({ world }, async ({ gm, player, player2, table }) => {
        const random = seeded(seed);
        const legal = await violationsOn(gm);
        for (let count = 0; count < 20; count++) {
          const tab = random.among([gm, gm, player, player2]);
          if (random.draw() < 0.1) await gm.finish(random.among(gm.messages)?.delete());
          else (await chooseControl(tab, undefined, "card", random))?.click();
          await table.settle();
          await dismissDialogs(tab);
          expect(legal).toEqual(expect.arrayContaining(await violationsOn(gm)));
        }
      }),
    );
  });

  test("clicks at the same moment end as they would one after the other, in some order", async () => {
    const { world, hero } = await playedWorld(played);
    const outcome = (seed, order) =>
      withTable({ world, seats: ["gm", "player"], shuffle: seed }, async ({ gm, player, table }) => {
        const { among } = seeded(seed);
        const clicks = [];
        // Both work on the same actor, and each sends what they saw before either clicked.
        for (const tab of [gm, player]) {
          tab.fixDice(played.best);
          const controls = [];
          for (const message of tab.messages)
            controls.push(
              ...(await tab.card(message))
                .all(`.eh-card ${CARD_CONTROLS}`)
                .filter(({ dataset }) => dataset.do !== "offer")
                .map((control) => [
                  message.id,
                  { ...control.closest("[data-seen]")?.dataset, ...control.dataset },
                ]),
            );
          const [id, data] = among(controls);
          const { cardActions } = tab.module("rolls/card-actions.ts");
          clicks.push(async () =>
            cardActions[data.do]?.({ subject: tab.module("rolls/card.ts").findCard(id) }, data),
          );
        }
        clicks.push(() => player.actor(hero).modifyTokenAttribute("bars.health", -1, true));
        gm.answer(false);
        const press = (index) => clicks[index]().catch(() => undefined);
        if (order) for (const index of order) await gm.finish(press(index));
        else await gm.finish(Promise.all([0, 1, 2].map(press)));
        await table.settle();
        return JSON.stringify(playState(gm));
      });
    const orders = [
      [0, 1, 2],
      [0, 2, 1],
      [1, 0, 2],
      [1, 2, 0],
      [2, 0, 1],
      [2, 1, 0],
    ];
    await forSeeds(async (seed) => {
      const together = await outcome(seed);
      for (const order of orders) if ((await outcome(seed, order)) === together) return true;
      return false;
    });
  });
});
