import { expect, test } from "vitest";
import { DESSA, openCircle, rowOn, scoring } from "../support.js";

async function openFight(foeName, settings) {
  const circle = await openCircle(settings);
  const { gm, player, table, dessa, tamsin, attack } = circle;
  const tokens = [await table.placeToken(dessa), await table.placeToken(tamsin), await circle.foe(foeName)];
  const combat = gm.document(await table.startCombat(tokens));
  for (const [n, combatant] of combat.combatants.contents.entries())
    await gm.update(combatant.uuid, { initiative: 9 - n });
  await gm.update(combat.uuid, { turn: 0 });
  const maneuver = (feat, target, successes) =>
    player.roll(dessa, attack("maneuver", dessa, "Maul"), {
      faces: scoring(successes, 12),
      targets: [target],
      chips: { feat },
    });
  const tracker = await circle.player2.sidebar("Combat");
  const labels = () =>
    tracker.all(".eh-re-impulse").map(({ textContent }) => textContent.replace(/\s/g, " "));
  return { ...circle, combat, enemy: tokens[2].actor, maneuver, labels };
}

test("the effects of a Maneuver last until its maker's next turn", async () => {
  const { gm, player2, dessa, tamsin, enemy, combat, maneuver, labels, state } =
    await openFight("Wyld Hunt Captain");
  const impose = async (feat, target) =>
    (await rowOn(gm, await maneuver(feat, target, 4), "for a round")).click("Apply");

  const sheet = await player2.sheet(tamsin);
  expect(sheet.text).toContain("DV 4");
  await impose("guard", tamsin);
  expect(sheet.text).toContain("DV 5");

  await impose("disarm", enemy);
  await expect(gm.roll(enemy, "strike:0")).rejects.toThrow("is disarmed");
  await impose("hold", enemy);
  await expect(gm.roll(enemy, "disengage")).rejects.toThrow("is held in place");
  await (await gm.sheet(enemy)).click("Remove Held");

  await impose("pace", enemy);
  expect((await gm.card(await gm.roll(enemy, "disengage"))).text).toContain(`${DESSA} keeps pace`);
  for (const [successes, verdict] of [
    [2, "gets away"],
    [3, "is followed"],
  ]) {
    const chase = await player2.roll(tamsin, "pursue:athletics", {
      faces: scoring(successes, 9),
      targets: [enemy],
    });
    expect((await player2.card(chase)).text).toContain(verdict);
  }

  await gm.finish(combat.nextTurn());
  await gm.finish(combat.nextTurn());
  expect(labels()).toEqual(["19 Impulse", "3 Impulse · Guarded", "Disarmed · Followed"]);
  await gm.finish(combat.nextTurn());
  expect(labels()).toEqual(["19 Impulse", "3 Impulse"]);
  expect(state(dessa, "motes.personal")).toEqual([3]);
});

test("a private Maneuver shows nothing in the tracker until it is revealed", async () => {
  const { gm, player, dessa, enemy, maneuver, labels } = await openFight("Road Bandit", {
    automaticApply: true,
  });
  const messages = [];
  for (const mode of ["blind", "gm"]) {
    await player.setMessageMode(mode);
    messages.push(await maneuver("disarm", enemy, 2));
    expect((await rowOn(gm, messages.at(-1), "−1 Personal")).text).toContain("Applied");
    expect(labels()).toEqual(["3 Impulse", "3 Impulse"]);
  }
  await (await gm.card(messages[0])).click("Reveal");
  expect(labels()).toEqual(["5 Impulse", "3 Impulse", "Disarmed"]);
  await gm.update(dessa, { "system.damage": 50 });
  expect(labels()[0]).toContain("Incapacitated");
});

test("joining and leaving a fight are recorded changes, and an idle turn is not", async () => {
  const { gm, dessa, combat, state } = await openFight("Road Bandit");
  const { ownReceipts } = await gm.module("rolls/receipts.ts");
  await gm.finish(combat.nextRound());
  await gm.finish(combat.delete());
  expect(state(dessa, "impulse")).toEqual([0]);
  expect(ownReceipts(gm.actor(dessa)).map(({ title }) => title)).toEqual([
    "Joining the fight",
    "Leaving the fight",
  ]);
});

test("a hidden pursuer is not named on a public card", async () => {
  const { gm, player2, dessa, enemy, player } = await openFight("Road Bandit");
  await gm.update(dessa, { "system.binds.pace": enemy });
  await gm.update(gm.actor(enemy).token.uuid, { hidden: true });
  const { text } = await player2.card(await player.roll(dessa, "disengage"));
  expect(text).toContain("Someone unseen keeps pace");
  expect(text).not.toContain("Bandit");
});
