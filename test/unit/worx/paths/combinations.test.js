/** Ranks that meet a shape, a second action, a casting or their user's fall. */
import { expect, test } from "vitest";
import { createExalt, openWorx, weaponOf } from "../table.js";

const diceOf = (message) => message.rolls[0].dice[0].number;
const armed = (...ids) => Object.fromEntries(ids.map((id) => [`technique-${id}`, true]));

async function openLunar(paths, changes) {
  const opened = await openWorx();
  const { player, table } = opened;
  const anja = await createExalt(opened, {
    ...{
      kind: "lunar",
      paths: { lunar: 3, ...paths },
      motes: { value: 30 },
      gear: ["Dagger", "Mail Hauberk"],
    },
    skills: { fight: 5, dodge: 3, intimidate: 1, medicine: 5, vigor: 3 },
    ...changes,
  });
  await table.addItem(anja, "worx-shapes", "Bear");
  return { ...opened, opened, anja, bear: player.actor(anja).items.getName("Bear").id };
}

test("a rank that rolls Body uses the shape's, and a change of shape lends a roll no rank", async () => {
  const { gm, player, anja, bear } = await openLunar({ betweenTwoSkins: 3, cleanBlood: 3 });
  const sapped = { name: "Sapped", does: "penalty", amount: 2, lasting: true };
  await gm.update(anja, { "system.fortunes.sapped": sapped });
  const shifting = { chips: { action2: `shape:${bear}` }, faces: [9, 9, 1] };
  expect(diceOf(await player.roll(anja, "skill:dodge", shifting))).toBe(3);
  const chips = { ...armed("betweenTwoSkins-3"), "fortune-sapped": false };
  expect(diceOf(await player.roll(anja, "skill:intimidate", { chips }))).toBe(9);
});

test("in a round, a new body meets no blow that the board gave to the old one", async () => {
  const { gm, player, table, opened, anja, bear } = await openLunar();
  const foe = await createExalt(opened, { name: "Bram", owner: [], skills: { fight: 1 }, gear: ["Dagger"] });
  await table.startCombat([await table.placeToken(anja), await table.placeToken(foe)]);
  await gm.finish(gm.game.combat.startCombat());
  const chips = { action2: `shape:${bear}` };
  await player.roll(anja, "declared:skill:dodge", { chips, faces: [9, 9, 9, 9, 1] });
  await gm.roll(foe, `declared:${weaponOf(gm, foe)}`, { targets: [anja], faces: [8, 8, 8, 1] });
  const { combat } = gm.game;
  const { settleRound } = gm.module("games/worx/combat/round-actions.ts");
  await gm.finish(settleRound(combat, `${combat.id}-${combat.round}`));
  expect(gm.read(anja, "system")).toMatchObject({ shape: { id: bear }, wounds: { killing: 1 } });
});

test("a healing rank beside an attack is for the patient, and a swept maneuver fells all that it hits", async () => {
  const { gm, player, opened, anja } = await openLunar(
    { healer: 3, bannerOfTheSoul: 4 },
    { wounds: { killing: 3 }, sustained: { anima: true, "bannerOfTheSoul-4": true } },
  );
  const targets = [];
  for (const name of ["Bram", "Cy"])
    targets.push(await createExalt(opened, { name, owner: [], wounds: { killing: 2 } }));
  const chips = { ...armed("healer-3"), action2: "task:treat", maneuver: "pin" };
  const message = await player.roll(anja, "attack:unarmed", { chips, targets, faces: [9, 9, 4, 4, 1] });
  await (await gm.card(message)).click("Apply all");
  const each = (path) => [anja, ...targets].map((uuid) => gm.read(uuid, `system.${path}`));
  expect(each("wounds.killing")).toEqual([0, 2, 2]);
  expect(each("plights.pinned")).toEqual([false, true, true]);
});

test("someone who is down can rest, but cannot fight, treat, brace, cast or change shape", async () => {
  const { gm, player, anja } = await openLunar({ oxBody: 3, devonian: 1 }, { wounds: { shock: 16 } });
  for (const action of ["attack:unarmed", "skill:dodge", "task:treat"])
    await expect(player.roll(anja, action)).rejects.toThrow("Anja is down");
  for (const [tab, control] of [
    ["shapes", "Take · 3 motes"],
    ["combat", '[data-do="brace"]'],
    ["magic", '[data-do="improvise"]'],
  ])
    await (await player.sheet(anja, { tab })).click(control);
  expect(player.notifications).toEqual(Array(3).fill(expect.stringContaining("Anja is down")));
  await player.roll(anja, "task:rest", { faces: [5, 5, 1, 2] });
  expect(gm.read(anja, "system.wounds.shock")).toBe(14);
});

test("a casting has no difficulty to wager, and a rank's harm and tics are told as what they are", async () => {
  const { player, table, anja } = await openLunar({ gambler: 5, healer: 5, devonian: 3 }, { essence: 5 });
  await player.finish(
    player.actor(anja).createEmbeddedDocuments("Item", [{ name: "Spark", type: "worx-spell" }]),
  );
  const spell = `spell:${player.actor(anja).items.getName("Spark").id}`;
  await player.roll(anja, spell, { chips: armed("gambler-2"), faces: [10, 2, 3, 4, 5, 6] });
  expect(player.read(anja, "system.motes.value")).toBe(27);

  await player.target(await table.placeToken(anja));
  const powers = (await player.sheet(anja, { tab: "paths" })).within('[data-key="powers"]');
  await powers.click("Ace in the Sleeve");
  expect((await player.card()).text).toContain("marks 1 tic of the Great Curse");
  await powers.click("Not Today");
  expect((await player.card()).text).toMatch(/takes 2 shock past armour(?! \()/);
});

test("two ranks in one roll move no more shock than there is", async () => {
  const { gm, player, opened, anja } = await openLunar(
    { avenger: 4, closedAccount: 2 },
    { essence: 4, wounds: { shock: 5 } },
  );
  const bram = await createExalt(opened, { name: "Bram", owner: [] });
  const chips = { ...armed("avenger-4", "closedAccount-2"), maneuver: "feint" };
  const message = await player.roll(anja, "attack:unarmed", { chips, targets: [bram], faces: [9, 9, 1] });
  await (await gm.card(message)).click("Apply all");
  expect([anja, bram].map((uuid) => gm.read(uuid, "system.wounds.shock"))).toEqual([0, 5]);
});
