import { expect, test } from "vitest";
import { DESSA, openCircle, rowOn, scoring, TAMSIN } from "../support.js";

async function battleOf(tab) {
  await tab.finish(tab.module("common/battle/open.ts").openBattle());
  return tab.openWindow("Battle");
}

/** The order is Dessa, Tamsin, fifty bandits and their chief. */
async function openFight() {
  const circle = await openCircle();
  const { gm, table, dessa, tamsin } = circle;
  const foe = (name, system) => table.createActor({ name, type: "reincarnated-foe", system });
  const pools = [{ name: "Spear", dice: 5, isWeapon: true }];
  const band = await foe("Bandits", { pools, people: 50, figures: { health: 8 } });
  const chief = await foe("Chief", { pools, isLesser: false, actions: 2 });
  const { enlist } = await gm.module("common/battle/enlist.ts");
  await gm.finish(enlist([dessa, tamsin, band, chief].map((uuid) => gm.actor(uuid))));
  const { combat } = gm.game;
  for (const [n, uuid] of [dessa, tamsin, band, chief].entries())
    await gm.update(combat.combatants.find(({ actor }) => actor.uuid === uuid).uuid, { initiative: 9 - n });
  const battle = await battleOf(gm);
  await battle.click("Start round 1");
  return { ...circle, band, chief, combat, battle, order: () => [...combat.turns.map(({ name }) => name)] };
}

test("actions are counted by their cards, held until a trigger, and given as aid", async () => {
  const { gm, player, player2, dessa, tamsin, band, chief, combat, battle, attack, state } =
    await openFight();
  const [own, hers] = [await battleOf(player), await battleOf(player2)];

  const maneuver = await player.roll(dessa, attack("maneuver", dessa, "Maul"), { faces: scoring(4, 10) });
  expect(own.text).toContain("Actions left: 0 of 1");
  await (await rowOn(player, maneuver, "uses an action")).click("Undo");
  expect([own.text.includes("Actions left: 1 of 1"), ...state(dessa, "impulse")]).toEqual([true, 3]);

  player.answer("The chief shows himself");
  await own.click("Hold an action");
  expect(hers.within(".eh-battle-row", DESSA).text).toMatch(/Holding an action.*Impulse 1/);
  await own.click("End turn");
  player2.answer("Anyone runs");
  await hers.click("Hold an action");
  await hers.click("End turn");

  expect(battle.within(".eh-battle-row", "Bandits").text).toContain("18 / 18");
  expect(battle.text).toContain("9d");
  await battle.click("Aid Chief: +5 Impulse");
  expect([gm.read(chief, "system.impulse"), combat.combatant.name]).toEqual([7, "Chief"]);
  await expect(gm.roll(chief, "aid", { targets: [band] })).rejects.toThrow("Only a Lesser Foe");
  await expect(gm.roll(band, "aid", { targets: [] })).rejects.toThrow("Target the one ally");

  const held = await player.roll(dessa, attack("maneuver", dessa, "Maul"), {
    faces: scoring(4, 10),
    targets: [band],
  });
  await (await rowOn(gm, held, "Health")).click("Apply");
  expect(gm.read(band, "system.bars.health.value")).toBe(16);
  expect(state(dessa, "held.isHeld", "impulse")).toEqual([false, 5]);

  await gm.finish(combat.nextTurn());
  await gm.finish(combat.nextTurn());
  expect([...state(dessa, "impulse"), ...state(tamsin, "held.isHeld", "impulse")]).toEqual([5, false, 3]);
  expect([...gm.notifications, ...player.notifications, ...player2.notifications]).toEqual([]);
});

test("an Exalt uses a Power from the battle window, on the suggested foe", async () => {
  const { player, table, dessa, state } = await openFight();
  await table.addItem(dessa, "reincarnated-powers", "Keep Your Heads Down");
  const own = await battleOf(player);
  await own.click("Keep Your Heads Down");
  expect((await player.card()).text).toMatch(/(Bandits|Chief).*−2 dice/);
  expect([own.text.includes("Actions left: 0 of 1"), ...state(dessa, "motes.personal")]).toEqual([true, 4]);
});

test("the order follows an ambush, its undo, and initiative that was bought", async () => {
  const { gm, player, player2, dessa, tamsin, combat, order, state } = await openFight();
  const sheet = await player.sheet(dessa, { tab: "combat" });
  await sheet.enter("Ambushed", true);
  expect([order().at(-1), ...state(dessa, "impulse")]).toEqual([DESSA, 0]);
  await sheet.click('[data-do="recentChanges"]');
  await (await player.openWindow(player.windows.at(-1))).click("Undo", { nth: 0 });
  expect([order()[0], ...state(dessa, "impulse")]).toEqual([DESSA, 3]);

  const hers = await battleOf(player2);
  for (let count = 0; count < 2; count++) await hers.click("Act sooner");
  expect([order()[0], ...state(tamsin, "impulse")]).toEqual([DESSA, 1]);
  expect(hers.within(".eh-battle-row", TAMSIN).text).toContain("Initiative +2 next round");
  await gm.finish(combat.nextRound());
  expect([order()[0], combat.combatant.name]).toEqual([TAMSIN, TAMSIN]);
  await gm.finish(combat.delete());
  expect(state(tamsin, "order.next")).toEqual([0]);
});

test("turning the tracker back and on again ends nothing and gives nothing twice", async () => {
  const { gm, player, player2, table, dessa, tamsin, combat, state } = await openFight();
  await table.addItem(tamsin, "reincarnated-powers", "Never Stop Running");
  await player2.roll(tamsin, `power:${gm.actor(tamsin).items.getName("Never Stop Running").id}`);
  await expect(player2.roll(tamsin, "holdAction")).rejects.toThrow("only on their own turn");
  player.answer("The chief shows himself");
  await player.roll(dessa, "holdAction");
  for (const step of ["nextTurn", "previousTurn", "nextTurn"]) await gm.finish(combat[step]());
  expect([...state(dessa, "held.isHeld"), ...state(tamsin, "impulse")]).toEqual([true, 4]);
  await gm.finish(combat.nextRound());
  await gm.finish(combat.nextTurn());
  expect([...state(dessa, "held.isHeld"), ...state(tamsin, "impulse")]).toEqual([false, 5]);
});

test("what lasts a round ends although its maker has left the fight", async () => {
  const { gm, table, dessa, chief, combat, state } = await openFight();
  await table.addItem(chief, "reincarnated-powers", "Keep Your Heads Down");
  const { id } = gm.actor(chief).items.getName("Keep Your Heads Down");
  await (await gm.card(await gm.roll(chief, `power:${id}`, { targets: [dessa] }))).click("Apply");
  await gm.finish(combat.combatants.find(({ actor }) => actor.uuid === chief).delete());
  await gm.finish(combat.nextTurn());
  expect(Object.keys(state(dessa, "imposed")[0])).toHaveLength(1);
  await gm.finish(combat.nextRound());
  expect(state(dessa, "imposed")).toEqual([{}]);
});

test("an unlinked Group's aid and held action give no secret away, and undo whole", async () => {
  const { gm, player, table, dessa, foe } = await openCircle();
  const [riders, captain] = [await foe("Salt Pan Riders"), await foe("Wyld Hunt Captain")];
  const combat = gm.document(await table.startCombat([riders, captain, await table.placeToken(dessa)]));
  await gm.update(combat.uuid, { turn: combat.turns.findIndex(({ actor }) => actor.uuid === riders.actor) });
  await gm.update(captain.token, { hidden: true });
  const stored = () =>
    [riders, captain].map(({ actor }) =>
      ["impulse", "acted", "held"].map((path) => gm.read(actor, `system.${path}`)),
    );
  const before = stored();

  const aid = await gm.roll(riders.actor, "aid", { targets: [captain] });
  gm.answer("The archer stands up");
  const hold = await gm.roll(riders.actor, "holdAction");
  expect(gm.read(captain.actor, "system.impulse")).toBeGreaterThan(before[1][0]);
  for (const message of [hold, aid]) {
    expect((await player.card(message)).html).not.toMatch(/Captain|archer/);
    await (await gm.card(message)).click(/^Undo/, { nth: 0 });
  }
  expect(stored()).toEqual(before);
});

test("with no GM online, a held action that is never taken gives its Impulse back once", async () => {
  const { gm, player, dessa, state } = await openFight();
  await gm.close();
  player.answer("The chief shows himself");
  await player.roll(dessa, "holdAction");
  expect(state(dessa, "held.isHeld", "impulse")).toEqual([true, 1]);
  await player.finish(player.game.combat.nextRound());
  expect(state(dessa, "held.isHeld", "impulse")).toEqual([false, 3]);
});

test("the markup of a graze does not tell a player the foe's DV", async () => {
  const shown = [];
  for (const evasion of [2, 3]) {
    const { gm, player, dessa, foe, attack } = await openCircle();
    const { actor } = await foe("Legion Soldier");
    await gm.update(actor, { "system.figures": { evasion, soak: 0, health: 20 } });
    await player.roll(dessa, attack("maneuver", dessa, "Maul"), { faces: scoring(6, 12), targets: [actor] });
    shown.push({ told: (await gm.card()).text, html: (await player.card()).html });
  }
  expect(shown[0].told).not.toBe(shown[1].told);
  expect(shown[0].html).toBe(shown[1].html);
});
