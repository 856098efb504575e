import { expect, test } from "vitest";
import { DESSA, openCircle, scoring } from "../support.js";

test("every foe has tactics, and Powers that can all happen", async () => {
  const { gm } = await openCircle();
  const foes = await gm.game.packs.get("exalted-hacks.reincarnated-foes").getDocuments();
  const { faultOf } = await gm.module("games/reincarnated/rules/effect-kinds.ts");
  expect(foes.length).toBeGreaterThanOrEqual(18);
  expect(foes.filter(({ system }) => !system.isLesser).length).toBeGreaterThanOrEqual(6);
  for (const { name, system, items } of foes) {
    expect(system.description, name).toMatch(/Wants\..*Tactics\..*Our addition/s);
    expect(items.size, name).toBeGreaterThan(0);
    for (const power of items)
      expect(
        [...power.system.effects.flatMap((effect) => faultOf(effect, power.system) ?? [])],
        power.name,
      ).toEqual([]);
  }
});

test("the GM plays a great foe's Powers from the battle window, and has time to defend with one", async () => {
  const { gm, player, table, dessa, attack, state } = await openCircle({ automaticApply: true });
  const wren = await table.importActor("reincarnated-foes", "Under-Secretary Wren");
  const lord = await table.importActor("reincarnated-foes", "Lord Ninepence");
  const { enlist } = await gm.module("common/battle/enlist.ts");
  await gm.finish(enlist([lord, wren, dessa].map((uuid) => gm.actor(uuid))));
  const { combat } = gm.game;
  for (const [n, uuid] of [lord, wren, dessa].entries())
    await gm.update(combat.combatants.find(({ actor }) => actor.uuid === uuid).uuid, { initiative: 9 - n });
  await gm.finish(gm.module("common/battle/open.ts").openBattle());
  const battle = await gm.openWindow("Battle");
  await battle.click("Start round 1");
  await gm.update(dessa, { "system.impulse": 7 });

  await battle.click("Nobody Crosses for Nothing");
  expect(battle.text).toMatch(/Actions left: 1 of 2.*Waits for Dessa/);
  await (await player.card()).within(".eh-change", DESSA).click("Apply");
  expect([...state(dessa, "impulse"), gm.read(lord, "system.impulse")]).toEqual([4, 5]);
  await battle.click("Nobody Crosses for Nothing");
  expect([combat.combatant.name, gm.read(wren, "system.impulse")]).toEqual(["Under-Secretary Wren", 9]);

  const strike = await player.roll(dessa, attack("strike", dessa, "Maul"), {
    faces: scoring(6, 10),
    targets: [wren],
  });
  expect(strike.system.damageFaces).toHaveLength(0);
  const card = await gm.card(strike);
  await card.click("That Was Someone Else");
  await card.click("Roll", { faces: scoring(4, 4) });
  expect(card.text).toContain("−1 Health");
  expect((await gm.sheet(wren)).text).toMatch(/That Was Someone Else.*Used/);
  expect([...gm.notifications, ...player.notifications]).toEqual([]);
});
