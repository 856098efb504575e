/** A writer that is cut off after any of its writes leaves a step that the next one finishes, exactly once. */
import { describe, expect, test } from "vitest";
import { withTable } from "../support/table.js";
import { actionOf, PLAYED, playState, seat } from "./support.js";

const passDay = (gm) => gm.finish(gm.module("common/gm-screen/passage.ts").passTime("day"));

/** Plays an action through, then again from the same start with the GM cut off after each write in turn. */
async function expectFinishedOnce(world, act) {
  const play = (writes) =>
    withTable({ world, seats: ["gm", "player"] }, async (seats) => {
      const { gm, table } = seats;
      const before = table.writes.length;
      if (writes) table.dropAfter(gm, writes);
      await act(seats);
      const made = table.writes.slice(before).filter(({ userId }) => userId === gm.user.id).length;
      const returned = await gm.reload();
      return { made, state: playState(returned), cards: returned.messages.length };
    });
  const { made, ...expected } = await play(0);
  expect(made).toBeGreaterThan(1);
  for (let writes = 1; writes < made; writes++)
    expect(await play(writes), `cut off after ${writes} of ${made}`).toMatchObject(expected);
  return expected.state;
}

describe.each(PLAYED)("$game", (played) => {
  test("a new day, and its undo", async () => {
    const { gm, table, heroes, foe } = await seat(played);
    for (const actor of [...heroes, foe])
      await gm.finish(gm.actor(actor).modifyTokenAttribute("bars.health", -1, true));
    const wounded = playState(gm);
    expect((await expectFinishedOnce(table.snapshot(), ({ gm }) => passDay(gm))).time).toBe(24 * 3600);

    await passDay(gm);
    const undoAll = async ({ gm }) => {
      const card = await gm.card();
      await card.click(
        ['[data-key="undo-all"]', '[data-do="undo"]', '[data-key="clock"]'].find((one) => card.has(one)),
      );
    };
    expect(await expectFinishedOnce(table.snapshot(), undoAll)).toEqual(wounded);
  });
});

test("an attack that the GM's client answers and lands by itself", async () => {
  const played = PLAYED.find(({ game }) => game === "second");
  const { player, table, hero, foe } = await seat(played, { settings: { automaticApply: true } });
  const attack = await actionOf(player, hero, played.attack);
  const start = playState(player);
  const state = await expectFinishedOnce(table.snapshot(), async ({ gm, player }) => {
    gm.fixDice(played.best);
    await player.roll(hero, attack, { faces: played.best, targets: [foe] });
  });
  expect(state[foe.actor]).not.toEqual(start[foe.actor]);
});

test("a step whose later write is vetoed takes back its earlier ones", async () => {
  const { gm, heroes } = await seat(PLAYED.find(({ game }) => game === "world"));
  for (const hero of heroes) await gm.update(hero, { "system.harm": 2 });
  const start = playState(gm);
  gm.window.Hooks.on("preUpdateActor", ({ uuid }) => uuid !== heroes[1]);
  await expect(passDay(gm)).rejects.toThrow("Something refused");
  expect([playState(gm), gm.messages.length]).toEqual([start, 0]);
});

test("the same key twice does nothing, even at another writer", async () => {
  const { gm, player, hero } = await seat(PLAYED.find(({ game }) => game === "world"));
  const harm = await player.module("rolls/change.ts").findChangeKind("world.harm");
  const ask = () =>
    player.finish(player.module("rolls/intents.ts").makeChanges("Hurt", [harm.on(hero)], "sameKey"));
  await Promise.all([ask(), ask()]);
  await gm.close();
  await ask();
  expect(player.read(hero, "system.harm")).toBe(1);
});
