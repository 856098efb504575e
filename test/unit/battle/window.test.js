import { expect, test } from "vitest";
import { DESSA, openCircle, scoring, TAMSIN } from "../reincarnated/support.js";
import { createSolar, facesFor, openSecond } from "../second/support.js";

async function battleOf(tab) {
  await tab.finish(tab.module("common/battle/open.ts").openBattle());
  return tab.openWindow("Battle");
}

const rowOf = (view, name) => view.within(".eh-battle-row", name);
const upIn = (view) => view.all(".eh-battle-row.is-up").map((row) => row.getAttribute("aria-label"));
const SUGGESTED = ".eh-battle-attack.is-primary";

test("Second Edition: the party joins, a foe attacks its suggested target, and each side answers", async () => {
  const { gm, player, player2, table } = await openSecond();
  const aata = await createSolar(table, player);
  const frail = await createSolar(table, player2, [], { abilities: { melee: 0 } }, "Balan");
  const demon = await table.placeToken(await table.importActor("demons", "Farisyya"));
  const hidden = await table.placeToken(await table.importActor("demons", "Kordroma"), { hidden: true });
  const [battle, own, balans] = [await battleOf(gm), await battleOf(player), await battleOf(player2)];
  await Promise.all([battle.click("Add the party"), battle.click("Add the party")]);
  expect([gm.game.combats.size, gm.game.combat.combatants.size]).toEqual([1, 2]);
  await battle.click("Add the map's foes (2)");
  await own.click("Join Battle", { faces: facesFor(5, 0) });
  await balans.click("Join Battle", { faces: facesFor(3, 0) });
  await rowOf(battle, "Kordroma").click("Act for");
  await battle.within(".eh-battle-turn").click("Take Kordroma (1) out");
  expect(gm.game.combat.combatants.size).toBe(3);
  await battle.enter("Add a fighter", "Kordroma (1)");
  await rowOf(battle, "Farisyya").click("Act for");

  expect(rowOf(battle, "Farisyya").text).toMatch(/Health \d+ \/ \d+.*DV \d+.*Soak \d+/);
  expect(rowOf(own, "Farisyya").text).not.toMatch(/Health|DV|Soak/);
  expect(own.html).not.toContain("Kordroma");
  expect(own.html).not.toContain(hidden.actor);
  expect(battle.within(".eh-battle-verdict").text).toMatch(/Deadly|Hard/);
  expect(own.all(".eh-battle-verdict")).toEqual([]);

  expect([upIn(battle), battle.value("Target")]).toEqual([["Farisyya (1)"], frail]);
  await battle.enter("Target", "Aata");
  expect(battle.within(SUGGESTED).text).toMatch(/Average wounds.*\d+%/);
  const before = gm.messages.length;
  await Promise.all([battle.click(SUGGESTED, { faces: facesFor(10, 9) }), battle.click(SUGGESTED)]);
  expect(gm.messages).toHaveLength(before + 1);
  expect(battle.within(".eh-battle-card").text).toContain("Waits for Aata");
  expect(own.within(".eh-battle-card").text).toMatch(/Your answer.*Parry, DV 6 · \d+%/);
  expect(balans.has("Parry, DV")).toBe(false);
  await own.click("Parry, DV 6", { faces: facesFor(20, 2) });
  expect(player.read(aata, "system.wounds.lethal")).toBe(2);
  expect(own.text).not.toContain("Your answer");

  // A player gets only typical odds against a foe whose numbers are hidden, and their tray arms the roll.
  expect(own.within(".eh-battle-attacks").text).toMatch(/DV 3.*%.*DV 5.*%.*DV 7.*%/);
  expect(own.text).not.toContain("Average wounds");
  await own.click("Raise Stunt");
  await own.click("Daiklave", { nth: 0 });
  expect(gm.lastMessage.system).toMatchObject({ stunt: 1, targets: [demon.actor] });
  await battle.click("Defend, DV");
  expect(gm.lastMessage.system.defences).toHaveLength(1);
  expect([...gm.notifications, ...player.notifications]).toEqual([]);
});

test("Reincarnated: an ambush, a great foe's actions, a Strike that its target takes, and the fallen", async () => {
  const { gm, player, dessa, tamsin, table } = await openCircle();
  const pools = [{ name: "Club", dice: 6, isWeapon: true, damage: 2 }];
  const figures = { health: 12, initiative: 6 };
  const ogre = await table.createActor({
    name: "Ogre",
    type: "reincarnated-foe",
    system: { pools, figures },
  });
  const [battle, own] = [await battleOf(gm), await battleOf(player)];
  await battle.click("Add the party", { faces: [1, 2] });
  gm.fixDice([10]);
  await battle.enter("Add a fighter", "Ogre");
  await rowOf(battle, "Ogre").enter("Actions per turn", "2 actions");
  await rowOf(battle, TAMSIN).enter("Ambushed", true);
  await battle.click("Start round 1");
  expect(rowOf(own, TAMSIN).text).toMatch(/Ambushed.*Impulse 0/);
  expect(rowOf(battle, "Ogre").text).toMatch(/2 actions.*Impulse 6/);
  expect(rowOf(own, "Ogre").text).not.toMatch(/Impulse|actions|Soak/);

  await battle.enter("Target", DESSA);
  expect(battle.within(SUGGESTED).text).toMatch(/Strike.*\d+%/);
  await battle.click(SUGGESTED, { faces: Array(6).fill(10) });
  expect([upIn(battle), battle.text.includes("Actions left: 1 of 2")]).toEqual([["Ogre"], true]);
  await own.click("Take the blow: 6 dice + 2", { faces: scoring(1, 6) });
  expect([gm.read(dessa, "system.damage"), gm.read(ogre, "system.impulse")]).toEqual([3, 0]);
  expect(battle.within(SUGGESTED).text).toContain("Maneuver");
  await battle.click(SUGGESTED, { faces: scoring(2, 6) });
  expect([upIn(own), gm.read(ogre, "system.impulse")]).toEqual([[DESSA], 2]);

  await gm.update(tamsin, { "system.damage": 99 });
  await own.click(".eh-battle-attack", { nth: 0 });
  expect(upIn(own)).toEqual([DESSA]);
  await Promise.all([own.click("End turn"), own.click("End turn")]);
  expect([gm.game.combat.round, upIn(battle)]).toEqual([2, ["Ogre"]]);
  expect([...gm.notifications, ...player.notifications]).toEqual([]);
});

test("Exalted World has no battle window, and a player cannot open a fight", async () => {
  const { gm, player, table } = await openSecond({ settings: { game: "world" } });
  await gm.finish(gm.module("common/battle/open.ts").openBattle());
  expect(gm.windows).not.toContain("Battle");
  const own = player.actor(await createSolar(table, player));
  await expect(player.module("common/battle/enlist.ts").enlist([own])).rejects.toThrow("The GM begins one");
});
