/** When a clinch, a guard and a stun end, and what a clinch forbids. */
import { expect, test } from "vitest";
import { beginBattle, clickOn, createSolar, facesFor, idOf, openSecond } from "../support.js";

async function duel(items = []) {
  const seats = await openSecond();
  const { table, gm, player, player2 } = seats;
  const aata = await createSolar(table, player, items);
  const balan = await createSolar(table, player2, [], {}, "Balan");
  async function announce(change) {
    await gm.finish(gm.module("rolls/notice.ts").announce(undefined, { title: "Fate", changes: [change] }));
    return gm.lastMessage;
  }
  return { ...seats, aata, balan, announce };
}

test("a fall ends a clinch and a Defend Other for good, unless it is undone", async () => {
  const bolt = { name: "Bolt", type: "spell", system: { use: "attack", harm: { amount: 3 } } };
  const { gm, player, player2, aata, balan, announce } = await duel([bolt]);
  const fall = () =>
    announce(gm.module("games/second/changes/harm.ts").suffer.on(aata, { levels: 7, kind: "bashing" }));
  const heal = () =>
    announce(gm.module("games/second/changes/deeds.ts").mend.on(aata, { amount: 7, worst: "bashing" }));
  const isHeld = () => gm.module("common/second-combat/plights.ts").isIn(gm.actor(balan), "clinched");
  const ward = () => gm.module("common/second-combat/shelter.ts").wardOf(gm.actor(aata));
  const grab = async () =>
    clickOn(
      player2,
      await player.roll(aata, "attack:clinch", { targets: [balan], faces: facesFor(9, 8) }),
      "Parry",
    );

  await player.roll(aata, "deed:defend", { targets: [balan] });
  expect(ward()).toBe(balan);
  await fall();
  await heal();
  expect(ward()).toBe("");

  await grab();
  await expect(
    player.roll(aata, `spell:${idOf(gm, aata, "Bolt")}`, { targets: [balan] }),
  ).rejects.toMatchObject({ key: "EH.Fight.Error.Holding" });
  const felled = await fall();
  expect(isHeld()).toBe(false);
  await clickOn(gm, felled, "Undo");
  expect(isHeld()).toBe(true);
  await fall();
  await heal();
  expect([gm.read(aata, "system.isDown"), isHeld()]).toEqual([false, false]);
  await grab();
  expect(isHeld()).toBe(true);
});

test("a second stun never cuts the first short", async () => {
  const { gm, player, aata, announce } = await duel();
  await beginBattle(gm, [player, aata, 3]);
  const { inflict } = gm.module("common/second-combat/plight-changes.ts");
  const ends = [];
  for (const until of [6, 3, 8]) {
    await announce(inflict.on(aata, { plight: "stunned", battle: gm.game.combat.id, until }));
    ends.push(gm.read(aata, "system.plights.stunned.until"));
  }
  expect(ends).toEqual([6, 6, 8]);
});
