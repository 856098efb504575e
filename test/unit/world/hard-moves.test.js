import { expect, test } from "vitest";
import { withHarrow } from "./support.js";

const LANCE = "Spit you on a thorn";
const miss = (player, hero) => player.roll(hero, "move:unveil-animus", { faces: [1, 1] });

test("a miss offers the GM the threats of the foes in play, aimed at the roller", async () => {
  const { gm, player, table, hero, stored } = await withHarrow();
  const breed = await table.importActor("demons", "Farisyya");
  const [first] = [await table.placeToken(breed), await table.placeToken(breed)];
  await table.placeToken(await table.importActor("world-npcs", "Hungry Ghost"), { hidden: true });
  await table.importActor("world-npcs", "Imperial Knight");

  const message = await miss(player, hero);
  expect((await player.card(message)).text).not.toContain(LANCE);
  const card = await gm.card(message);
  const speakers = () => card.all(".eh-hard-foe").map((group) => group.getAttribute("aria-label"));
  expect(speakers()).toEqual(["Farisyya (1)"]);
  await gm.update(first.actor, { "system.faces.world.harm": 9 });
  expect(speakers()).toEqual(["Farisyya (2)"]);

  await card.click(LANCE);
  expect(gm.lastMessage.alias).toBe("Farisyya (2)");
  await (await player.card()).click("Apply");
  expect(stored("harm")).toBe(2);
  expect(card.text).toContain(`Hard move: ${LANCE}`);
  expect(speakers()).toEqual([]);

  await card.click("Another");
  await card.click("Send roots");
  expect((await player.card()).text).toMatch(/Send roots.*Harrow of the Dawn/s);
  await card.click("Another");
  await card.click('[data-do="inflictHarm"][data-index="0"]');
  await (await player.card()).click("Apply");
  expect(stored("harm")).toBe(3);
});

test("a demon's face edits its threats, and hides the figures that the game never uses", async () => {
  const { gm, table } = await withHarrow();
  const demon = await table.importActor("demons", "Farisyya");
  const sheet = await gm.sheet(demon, { editing: true });
  for (const field of ["enlightenment", "social", "armour.soak", "arms.0.speed", "charms.0.ease"])
    expect(sheet.has(`[data-field="system.${field}"]`), field).toBe(false);
  await sheet.enter('[data-field="system.physical"]', 2);
  expect(gm.read(demon, "system.bars.health.max")).toBe(2);
  await sheet.click("Add a hard move");
  await sheet.enter('[data-field="system.threats.3.label"]', "Kick");
  await sheet.enter('[data-field="system.threats.3.harm"]', 3);
  expect((await gm.roll(demon, "threat:3")).system).toMatchObject({ title: "Kick", amount: 3 });

  await table.setSetting("demonsAsWritten", true);
  expect(sheet.has('[data-field="system.armour.soak"]')).toBe(true);
  expect(sheet.has("Add a hard move")).toBe(false);
});
