import { expect, test } from "vitest";
import { clickOn, createSolar, facesFor, openSecond, spentBy, textOn } from "../support.js";

test("an aura does not reach a battle that its bearer is not in", async () => {
  const { table, gm, player } = await openSecond();
  const aata = await createSolar(table, player);
  const conquest = await table.addItem(aata, "artifacts", "Daiklave of Conquest");
  await gm.update(conquest, { "system.bond": "attuned", "system.powers.banner.on": true });
  const demon = await table.placeToken(await table.importActor("demons", "Farisyya"));
  const sheet = await gm.sheet(demon.actor);
  const enlist = ({ token }) => gm.finish(gm.document(token).toggleCombatant());
  expect(sheet.has("Banner of Victory")).toBe(true);
  await enlist(demon);
  expect(sheet.has("Banner of Victory")).toBe(false);
  await enlist(await table.placeToken(aata));
  expect(sheet.has("Banner of Victory")).toBe(true);
});

test("a weapon's power helps only the attacks made with it", async () => {
  const { table, gm, player } = await openSecond();
  const aata = await createSolar(table, player);
  await gm.update(await table.addItem(aata, "artifacts", "Second Thoughts"), { "system.bond": "attuned" });
  const sheet = await player.sheet(aata, { tab: "combat" });
  const modifiersOf = async (weapon) => {
    await sheet.click("The Arrow Reconsiders");
    await sheet.click(weapon);
    return (await player.card()).within(".eh-modifiers").text;
  };
  expect(await modifiersOf("Second Thoughts")).toContain("The Arrow Reconsiders");
  expect(await modifiersOf("Daiklave")).not.toContain("The Arrow Reconsiders");
});

test("the named artifacts' powers", async () => {
  const { table, gm, player, player2 } = await openSecond();
  const aata = await createSolar(table, player);
  const balan = await createSolar(table, player2, [], {}, "Balan");
  const conquest = await table.addItem(aata, "artifacts", "Daiklave of Conquest");
  await gm.update(conquest, {
    "system.bond": "attuned",
    "system.powers.dread.on": true,
    "system.powers.banner.on": true,
  });
  const mecca = await table.addItem(balan, "artifacts", "Mecca, the Lissome Halo of Golden Annihilation");
  await gm.update(mecca, { "system.bond": "attuned", "system.powers.halo.on": true });
  const blade = await player2.sheet(mecca);
  await blade.enter("Learned", true, { nth: 1 });
  expect(player2.notifications.at(-1)).toMatch(/needs Melee 7.*needs Essence 5.*needs Eight Direction/);
  expect(gm.read(mecca, "system.charms.victory.learned")).toBe(false);
  await gm.update(mecca, { "system.charms.palisade.learned": true, "system.charms.victory.learned": true });
  const demon = await table.placeToken(await table.importActor("demons", "Farisyya"));
  const guard = await table.placeToken(balan);

  await (await player.sheet(aata, { tab: "combat" })).click('[data-roll^="dread:"]');
  const dread = gm.lastMessage;
  // Two successes would do, but the banner makes the roll harder.
  await clickOn(gm, dread, "Roll Valour (3)", { faces: [7, 7, 2] });
  expect(await textOn(player, dread)).toMatch(/succumbs.*On this roll: difficulty \+1/);

  await gm.target(guard.token);
  await (await gm.sheet(demon.actor)).click("otherwise", { faces: facesFor(12 - 2 - 1, 9) });
  const lance = await player2.card();
  expect(lance.text).toContain("Unsheathed Dread −2 accuracy");
  expect(lance.text).toContain("Banner of Victory −1");
  expect(lance.has("Parry, DV 8")).toBe(true);
  await lance.click("Eight Direction Orichalcum Palisade · 8m, 1wp");
  expect(lance.text).toContain("is missed");

  const his = await player2.sheet(balan, { tab: "combat" });
  await player2.target(demon.token);
  for (const control of ["Pay for Charms, 2 for 1", "The Inevitability of Victory", "Holy Annihilation"])
    await his.click(control);
  await his.click(`[data-roll="attack:${gm.document(mecca).id}"]`, { faces: facesFor(9 + 4 + 1, 0) });
  const stroke = await gm.card();
  expect(stroke.text).toContain("Banner of Victory +1");
  await stroke.click(/^Defend/, { faces: facesFor(10, 1) });
  expect(stroke.text).toContain("beaten by 2. Raw damage 18, soak 8, dice 10.");
  expect(gm.read(demon.actor, "system.faces.written.wounds")).toEqual({
    lethal: 1,
    bashing: 0,
    aggravated: 4,
  });
  expect(his.text).toContain("holds 98 of 100");
  expect(spentBy(gm, balan)).toEqual({ motes: 8, willpower: 2 });
  await his.click("Hour of shade");
  expect(his.text).toContain("holds 99 of 100");

  await gm.update(mecca, {
    "system.reservoir.withheld": true,
    "system.charms.victory.withheld": true,
    "system.powers.halo.withheld": true,
  });
  expect(his.text).not.toMatch(/holds 99|Inevitability/);
  expect(his.within('[data-figure="parry"] b').text).toBe("6");
});
