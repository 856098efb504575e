import { expect, test } from "vitest";
import { clickOn, createSolar, facesFor, idOf, itemNamed, openSecond, spentBy, textOn } from "../support.js";

test("pyrargyrite adds its dice against fire alone, once, and only while it is in use", async () => {
  const { table, gm, player } = await openSecond({ seats: ["gm", "player"] });
  const aata = await createSolar(table, player);
  await table.addItem(aata, "armoury", "Knife");
  const material = await gm.finish(gm.window.fromUuid(await table.packUuid("materials", "Pyrargyrite")));
  const blades = ["Daiklave", "Knife"].map((name) => itemNamed(gm, aata, name));
  for (const blade of blades)
    await gm.finish(gm.module("common/gear/sheets/crafting.ts").remakeIn(blade, material));
  await (await gm.sheet(aata, { tab: "combat" })).click("Hazard…");
  const hazards = await gm.openWindow("Hazards");
  async function diceAgainst(hazard) {
    await hazards.click(hazard);
    return Number(/Resist \((\d+) dice/.exec(await textOn(player))[1]);
  }
  expect([await diceAgainst("Bonfire"), await diceAgainst("Snakebite")]).toEqual([3 + 3, 3]);
  for (const { uuid } of blades) await gm.update(uuid, { "system.equipped": false });
  expect(await diceAgainst("Bonfire")).toBe(3);
});

test("a Style of the right Ability helps a victim's roll, for nothing", async () => {
  const { table, gm, player, player2 } = await openSecond();
  const aata = await createSolar(table, player);
  const balan = await createSolar(table, player2, [], {}, "Balan");
  for (const name of ["Howling Blood Ape Style", "Diligent Scribe Style"])
    await gm.update(await table.addItem(balan, "styles", name), { "system.rank": 3 });
  await clickOn(
    player2,
    await player.roll(aata, "attack:clinch", { targets: [balan], faces: facesFor(9, 8) }),
    "Parry",
  );
  const crush = await player.roll(aata, "struggle:crush", { faces: facesFor(9, 9) });
  const card = await player2.card(crush);
  expect(card.text).not.toContain("Diligent Scribe");
  player2.fixDice(facesFor(9 + 3, 10));
  await card.enter("Oppose it, using", `${balan}  ${idOf(gm, balan, "Howling Blood Ape Style")}`);
  expect(gm.message(crush).system.replies[0].faces).toHaveLength(9 + 3);
  expect([gm.read(balan, "system.statuses"), spentBy(gm, balan)]).toEqual([[], { motes: 0, willpower: 0 }]);
});
