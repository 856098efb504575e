import { expect, test } from "vitest";
import { createExalt, openWorx, placeFoe, weaponOf } from "../table.js";

const FENCER = { skills: { fight: 4, dodge: 4, medicine: 2 }, gear: ["Dagger"] };
const MOB_HITS = [9, 9, 9, 1, 2, 3, 4, 5];
const ANJA_HITS = [6, 6, 1, 2, 3, 4, 5];

async function boardOf(tab) {
  await tab.finish(tab.module("common/battle/open.ts").openBattle());
  return tab.openWindow("Battle");
}

async function skirmish(changes, foeChanges) {
  const opened = await openWorx();
  const { gm, player, table } = opened;
  const anja = await createExalt(opened, { ...FENCER, ...changes });
  const mob = await placeFoe(opened, "Road Bandits", foeChanges);
  await table.startCombat([await table.placeToken(anja), mob]);
  const [board, own] = [await boardOf(gm), await boardOf(player)];
  return {
    ...{ ...opened, opened, anja, mob, board, own },
    wounds: () => player.read(anja, "system.wounds"),
    declare: (action = weaponOf(player, anja), chips = {}) =>
      player.roll(anja, action, { targets: [mob], chips }),
    async mobAttacks(faces = MOB_HITS) {
      await gm.roll(mob, "attack:mob", { targets: [anja] });
      await board.click("Roll together", { faces });
    },
    async resolve() {
      if (board.text.includes("Everyone rolls") || board.text.includes("Declare from")) gm.answer(true);
      await board.click("Resolve the round");
      return gm.messages.findLast(({ type }) => type === "worx-round");
    },
  };
}

const rollsIn = (tab) => tab.messages.filter(({ type }) => type === "worx-roll");
const EXCELLENT = { paths: { solar: 2 }, skills: { fight: { rating: 4, excellency: { solar: 2 } } } };

test("when both press Roll there is one roll, paid for once, and its player cannot delete it", async () => {
  const { gm, player, anja, board, own, declare } = await skirmish(EXCELLENT);
  await declare(undefined, { excellency: 2 });
  await Promise.all([own.click("Roll my dice"), board.click("Roll together"), own.click("Roll my dice")]);
  expect([rollsIn(gm).length, gm.read(anja, "system.motes.value")]).toEqual([1, 8]);
  expect([...gm.notifications, ...player.notifications]).toEqual([]);

  await gm.finish(rollsIn(gm)[0].delete());
  await own.click("Roll my dice");
  await player.finish(rollsIn(player)[0].delete());
  expect(player.notifications.at(-1)).toContain("Only a GM can delete a roll");
  expect([rollsIn(gm).length, own.has("Roll my dice")]).toEqual([1, false]);
});

test.each([1, 2, 3, 4, 5])(
  "a GM who reloads %i writes into resolving deals the damage once",
  async (writes) => {
    const { gm, table, board, wounds, mobAttacks } = await skirmish();
    await mobAttacks();
    gm.answer(true);
    table.dropAfter(gm, writes);
    await board.click("Resolve the round");
    const again = await gm.reload();
    await (await boardOf(again)).click('[data-do="settle"]');
    expect([wounds().killing, again.game.combat.round]).toEqual([3, 2]);
    expect(again.messages.filter(({ type }) => type === "worx-round")).toHaveLength(1);
  },
);

test("a round is resolved once, until its card is undone", async () => {
  const { gm, board, wounds, mobAttacks, resolve } = await skirmish();
  await mobAttacks();
  gm.answer(true, true);
  await Promise.all([board.click("Resolve the round"), board.click("Resolve the round")]);
  expect([wounds().killing, gm.game.combat.round]).toEqual([3, 2]);
  const first = await gm.card(gm.messages.findLast(({ type }) => type === "worx-round"));
  await gm.finish(gm.game.combat.previousRound());
  expect(board.has("Resolve the round")).toBe(false);
  await first.click("Undo");
  await resolve();
  await first.click("Apply");
  expect(gm.notifications.at(-1)).toContain("That round is over");
  expect(wounds().killing).toBe(3);
});

test("undoing the round that felled someone takes its dying box too", async () => {
  const { gm, wounds, mobAttacks, resolve } = await skirmish({
    paths: { exalted: 2 },
    wounds: { killing: 7 },
  });
  await mobAttacks();
  const card = await gm.card(await resolve());
  expect(wounds()).toMatchObject({ killing: 10, dying: 1 });
  await card.click("Undo all");
  expect(wounds()).toMatchObject({ killing: 7, dying: 0 });
});

test("a roll whose excellency dice are refunded does nothing, and is not refunded once it has acted", async () => {
  const { gm, player, anja, mob, board, own, declare, resolve } = await skirmish(EXCELLENT);
  await declare(undefined, { excellency: 2 });
  await own.click("Roll my dice", { faces: [6, 6, 1, 2, 3] });
  const card = await player.card();
  await card.click("Undo");
  expect([board.all(".eh-ore-tile").length, own.has("Roll my dice")]).toEqual([0, false]);
  await card.click("Apply");
  await resolve();
  await card.click("Undo");
  expect(player.notifications.at(-1)).toContain("has been resolved");
  expect([gm.read(anja, "system.motes.value"), gm.read(mob, "system.members.value")]).toEqual([8, 7]);
});

test("a blind attack's damage and place wait for the GM's reveal", async () => {
  const { gm, player, own, wounds, declare, mobAttacks, resolve } = await skirmish();
  await declare();
  await own.click("Roll my dice", { faces: ANJA_HITS });
  await gm.setMessageMode("blind");
  await mobAttacks();
  expect(own.text).not.toMatch(/3×9|spoiled|torso/);
  const message = await resolve();
  expect([(await player.card(message)).text, wounds().killing, gm.game.combat.round]).toEqual(["", 0, 2]);
  await (await gm.card(message)).click("Reveal");
  expect(wounds().killing).toBe(3);
});

test("players read nothing of a hidden fighter's declaration, roll or upkeep", async () => {
  const { gm, player, mob, own, wounds, mobAttacks, resolve } = await skirmish(
    { wounds: { shock: 2 } },
    { hidden: true },
  );
  await mobAttacks();
  const shown = [own.text];
  await (await gm.card(await resolve())).click("Apply");
  await gm.update(mob, { "system.fortunes.hex": { name: "Hex", curse: 1 } });
  await gm.finish(gm.game.combat.delete());
  for (const message of player.messages) shown.push((await player.card(message)).text);
  expect(shown.join(" ")).not.toMatch(/Bandits|Knives|3×9|torso|shakes off/);
  expect(wounds()).toMatchObject({ killing: 3, shock: 1 });
});

test("Resolve asks before it leaves out anyone who has not rolled", async () => {
  const { gm, board, wounds, mobAttacks } = await skirmish();
  await mobAttacks();
  gm.answer(false);
  await board.click("Resolve the round");
  expect([wounds().killing, gm.game.combat.round]).toEqual([0, 1]);
});

test("the board and the round's card lead with the same damage", async () => {
  const { gm, board, mobAttacks, resolve } = await skirmish({ gear: ["Mail Hauberk"] });
  await mobAttacks();
  expect(board.text).toContain("Anja: 1 killing");
  expect((await gm.card(await resolve())).text).toContain("takes 1 killing to the torso (from 3 killing)");
});

test("a second click changes the declaration, and Fight at a target attacks", async () => {
  const { gm, mob, own, declare, resolve } = await skirmish();
  await declare("skill:dodge");
  await declare("skill:fight");
  expect(rollsIn(gm)).toEqual([]);
  expect(own.text).toContain("Dagger at Road Bandits");
  await own.click("Roll my dice", { faces: ANJA_HITS });
  await resolve();
  expect(gm.read(mob, "system.members.value")).toBe(7);
});

test("Treat wounds aims at the healer and not at a foe, alone or beside an attack", async () => {
  const { player, table, opened, anja, own, wounds, resolve } = await skirmish({ wounds: { killing: 2 } });
  const seat = own.within(".eh-battle-row", "Sense 3");
  await seat.enter("Action", "Treat wounds");
  expect(seat.value("Target")).toBe(anja);
  await seat.click("Declare");
  await own.click("Roll my dice", { faces: [6, 6, 1, 2] });
  await resolve();
  expect(wounds()).toMatchObject({ killing: 1, shock: 1 });

  const foe = await createExalt(opened, { name: "Bram", owner: [], wounds: { killing: 2 } });
  await table.placeToken(foe);
  const chips = { action2: "task:treat", declare: false, bonus: 1 };
  await player.roll(anja, weaponOf(player, anja), { targets: [foe], chips, faces: [6, 6, 4, 4] });
  expect(wounds()).toMatchObject({ killing: 0, shock: 2 });
  expect((await player.card()).within(".eh-change", "Bram").text).toContain("takes 2 killing");
});

test("a declared weapon that is deleted is named, not its id", async () => {
  const { player, anja, own, declare } = await skirmish();
  await declare();
  await player.finish(player.actor(anja).items.getName("Dagger").delete());
  await own.click("Roll my dice");
  expect(player.notifications.at(-1)).toMatch(/can no longer do what was declared \(Dagger at Road Bandits/);
});

test("a fighter who is hit chooses which set loses the die, and clearing the chat loses no declaration", async () => {
  const { gm, board, own, declare, mobAttacks } = await skirmish();
  await mobAttacks();
  await declare(undefined, { action2: "skill:dodge" });
  await gm.finish(gm.lastMessage.delete());
  await own.click("Roll my dice", { faces: [6, 6, 2, 2, 1, 3] });
  expect(own.text).toMatch(/hits Anja.*hits Road Bandits.*spoiled/);
  await own.click("Lose dice here", { nth: 0 });
  expect(board.text).toMatch(/hits Anja.*spoiled.*2 gobble dice/);
});

test("a caster channels in a fight only if the set outlasts the hits", async () => {
  const castings = { fire: { name: "Fire", wyld: 4, skill: "fight" } };
  const { gm, anja, own, declare, mobAttacks, resolve } = await skirmish({ essence: 2, castings });
  const round = async (faces) => {
    await mobAttacks([3, 3, 1, 2, 4, 5, 6, 7]);
    await declare("channel:fire-ten");
    await own.click("Roll my dice", { faces });
    await resolve();
    return gm.read(anja, "system.castings.fire.tens");
  };
  expect([await round([1, 1, 2, 3, 4, 5]), await round([9, 9, 2, 3, 4, 5])]).toEqual([0, 1]);
});

test("the dying lose a box each round, and nothing of a fight outlives it", async () => {
  const fortunes = {
    pin: { name: "Pin", hinder: 2 },
    story: { name: "Story", difficulty: 1, lasting: true },
  };
  const { gm, table, opened, anja, board } = await skirmish({
    wounds: { shock: 5 },
    fortunes,
    plights: { prone: true },
  });
  const dying = await createExalt(opened, { name: "Bram", paths: { exalted: 2 }, wounds: { killing: 10 } });
  await table.startCombat([await table.placeToken(dying)], { begin: false });
  await board.click("Next round");
  expect(gm.read(dying, "system.wounds.dying")).toBe(1);
  await gm.finish(gm.game.combat.delete());
  expect(gm.read(anja, "system")).toMatchObject({ wounds: { shock: 2 }, plights: { prone: false } });
  expect(Object.keys(gm.read(anja, "system.fortunes"))).toEqual(["story"]);
});

test("a fighter hidden only in the tracker is still hidden in the upkeep after the fight", async () => {
  const { gm, player, mob } = await skirmish();
  await gm.update(mob, { "system.fortunes.hex": { name: "Hex", curse: 1 } });
  await gm.finish(
    gm.game.combat.combatants.find(({ actor }) => actor.uuid === mob.actor).update({ hidden: true }),
  );
  await gm.finish(gm.game.combat.delete());
  expect([gm.read(mob, "system.fortunes"), (await player.card()).text]).toEqual([{}, ""]);
});
