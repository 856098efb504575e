/** The work that a long log costs, counted. `npm run bench` has the times. */
import { describe, expect, test, vi } from "vitest";
import { openTable, withTable } from "../support/table.js";
import { PLAYED } from "../writer/games.js";

/** Counts each message that a tab fetches or passes over from now on. */
function watchLog({ game: { messages } }) {
  const [fetches, scans] = [vi.spyOn(messages, "get"), vi.spyOn(messages, "values")];
  return () => fetches.mock.calls.length + scans.mock.calls.length * messages.size;
}

/** The ids of the drawn cards that a job makes a tab work out again. */
async function redrawnBy(tab, job) {
  const { redrawers } = tab.module("rolls/live-cards.ts");
  const [before, redrawn] = [[...redrawers], new Set()];
  for (const [id, redraw] of before) redrawers.set(id, () => (redrawn.add(id), redraw()));
  await tab.finish(job());
  for (const [id, redraw] of before) redrawers.set(id, redraw);
  return [...redrawn];
}

describe.each(PLAYED)("$game", ({ game, names, attack, best, paid, readiness }) => {
  async function played() {
    const { gm, table } = await openTable({ seats: ["gm"], settings: { game } });
    const hero = await table.importActor(`${game}-characters`, names[0]);
    const foe = await table.placeToken(await table.importActor("demons", "Farisyya"));
    if (readiness) await gm.update(hero, readiness);
    const check = await gm.roll(hero, paid[0]);
    const strike = (await gm.api.actions(hero)).find(({ action }) => action.startsWith(attack))?.action;
    const blow = await gm.roll(hero, strike ?? attack, { faces: best, targets: [foe.token] });
    return { gm, table, hero, foe, check, blow };
  }

  test("the work of drawing a log grows with its length, and the work of a roll does not", async () => {
    const { table, hero } = await played();
    async function readAmong(count) {
      const world = table.snapshot();
      const cards = world.documents.ChatMessage;
      const copy = (_, at) => ({ ...cards[at % cards.length], flags: {}, _id: `copy${at}`.padEnd(16, "x") });
      world.documents.ChatMessage = Array.from({ length: count }, copy);
      const read = {};
      await withTable({ world, seats: ["gm"] }, async ({ gm }) => {
        const total = watchLog(gm);
        for (const message of gm.messages) await gm.finish(message.renderHTML());
        // The first use of the log builds its index.
        await gm.finish(gm.api.roll(hero, paid[0]));
        read.toDraw = total();
        await gm.finish(gm.api.roll(hero, paid[0]));
        read.toRoll = total() - read.toDraw;
      });
      return read;
    }
    const [short, long] = [await readAmong(20), await readAmong(60)];
    expect(short.toDraw).toBeGreaterThan(0);
    expect(long.toDraw).toBeLessThan(short.toDraw * 3.3);
    expect(long.toRoll).toBe(short.toRoll);
  });

  test("a deletion redraws only the cards about whoever has gone", async () => {
    const { gm, table, foe, check, blow } = await played();
    const stranger = await table.importActor("demons", "Kordroma");
    const { token } = await table.placeToken(stranger);
    const [, card] = [await gm.card(check), await gm.card(blow)];
    const deleting = (uuid) => redrawnBy(gm, () => gm.document(uuid).delete());
    expect([await deleting(token), await deleting(stranger)]).toEqual([[], []]);

    expect(card.text).toContain("Farisyya");
    expect(await deleting(foe.token)).toEqual([blow.id]);
    expect(card.text).not.toContain("against Farisyya");
  });
});
