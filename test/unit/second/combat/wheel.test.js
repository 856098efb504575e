import { expect, test } from "vitest";
import { beginBattle, charm, createSolar, idOf, openSecond, spentBy, wheelOf } from "../support.js";

const parryOn = (sheet) => sheet.within('[data-figure="parry"] b').text;

async function skirmish(items) {
  const seats = await openSecond();
  const { table, gm, player, player2 } = seats;
  const aata = await createSolar(table, player, items);
  const balan = await createSolar(table, player2, [], {}, "Balan");
  await beginBattle(gm, [player, aata, 3], [player2, balan, 2]);
  const [hers, his] = [
    await player.sheet(aata, { tab: "combat" }),
    await player2.sheet(balan, { tab: "combat" }),
  ];
  return { ...seats, aata, balan, hers, his };
}

test("a fallen fighter who is healed acts on the current tick", async () => {
  const { gm, balan, hers, his } = await skirmish();
  await gm.update(balan, { "system.wounds.lethal": 7 });
  for (const move of ["Guard", "Dash", "Aim"]) await hers.click(move);
  await his.click("Clear the lightest wound");
  expect(wheelOf(gm)).toEqual(["Balan 9", "Aata 9"]);
  await his.click("Guard");
  expect(wheelOf(gm)).toEqual(["Aata 9", "Balan 12"]);
});

test("two users' nudges both count", async () => {
  const { gm, player2, balan } = await skirmish();
  const nudge = (tab) => tab.module("games/second/combat/moves.ts").nudgeFighter(tab.actor(balan), 1);
  await gm.finish(Promise.all([nudge(gm), nudge(player2)]));
  expect(wheelOf(gm)).toEqual(["Aata 0", "Balan 3"]);
});

test("a Charm of one action works until its user's tick comes round, and commits nothing", async () => {
  const stance = charm("Flowing Guard", 3, "simple", [{ kind: "parry", amount: 2 }], {
    duration: "One action",
  });
  const { gm, player, aata, hers, his } = await skirmish([stance]);
  await player.roll(aata, `charm:${idOf(gm, aata, stance.name)}`);
  expect(parryOn(hers)).toBe(`${6 + 2 - 1}`);
  expect([spentBy(gm, aata).motes, gm.read(aata, "system.sustained")]).toEqual([3, {}]);
  await his.click("Guard");
  await his.click("Guard");
  expect(hers.text).toContain("your action");
  expect(parryOn(hers)).toBe("6");
  await hers.click("Guard");
  expect(parryOn(hers)).toBe("6");
});

test("outside a battle, a Charm of one action is paid for with each roll that it helps", async () => {
  const { table, gm, player } = await openSecond();
  const insight = charm("Insight", 2, "supplemental", [{ kind: "dice", amount: 2 }], {
    duration: "Until next action",
  });
  const aata = await createSolar(table, player, [insight]);
  const diceOf = async (chips) => (await player.roll(aata, "roll:lore", { chips })).rolls[0].formula;
  expect(await diceOf({ [`charm-${idOf(gm, aata, insight.name)}`]: true })).toBe("6d10");
  expect(await diceOf()).toBe("4d10");
  expect(spentBy(gm, aata).motes).toBe(2);
});

test("nobody joins twice, an action out of turn keeps its DV penalty, and a demon's words take time", async () => {
  const { table, gm, player } = await openSecond();
  const aata = await createSolar(table, player);
  const demon = await table.placeToken(await table.importActor("demons", "Kordroma"));
  await table.startCombat([demon.token]);
  await player.roll(aata, "joinBattle", { faces: [8, 8, 8, 3, 3] });
  expect(wheelOf(gm)).toEqual(["Aata 0", "Kordroma (1) 1"]);
  await expect(player.roll(aata, "joinBattle")).rejects.toThrow("Aata has already joined this battle");

  const sheet = await player.sheet(aata, { tab: "combat" });
  await sheet.click("Dash");
  expect(parryOn(sheet)).toBe("4");
  await sheet.click("Guard");
  expect((await gm.card()).text).toContain("Out of turn. Acts on tick 3: Speed 3");
  expect(sheet.text).toContain("you act on 6");
  expect(parryOn(sheet)).toBe("4");

  await gm.roll(demon.actor, "influence:social");
  expect((await gm.card()).text).toContain("Acts on tick 1: Speed 4, DV −2");
  expect(parryOn(sheet)).toBe("6");
});
