import { expect, test } from "vitest";
import { createSolar, openSecond } from "../support.js";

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
