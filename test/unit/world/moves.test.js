import { expect, test } from "vitest";
import { announceKind } from "../support/kinds.js";
import { openTable } from "../support/table.js";
import { EMBERS, HARROW, idOf, REEDS, withHarrow } from "./support.js";

test("moves between PCs: a demand is resisted, a course opposed, a heart won", async () => {
  const { gm, player, player2, table } = await openTable();
  const harrow = await table.importActor("world-characters", HARROW, { owner: player });
  const reeds = await table.importActor("world-characters", REEDS, { owner: player2 });
  const roll = (move, faces) => player2.roll(reeds, `move:${move}`, { faces, targets: [harrow] });

  const demand = await roll("Demand Obedience", [3, 3]);
  await (await player2.card(demand)).click("To refuse you");
  await (await player.card(demand)).click("Answer with Hold Fast", { faces: [4, 4] });
  const held = await player.card();
  await held.enter("Name your course", "Stay at the ford");
  await held.click("Whoever tries");
  const rival = await player2.sheet(reeds);
  await rival.enter("Target", HARROW);
  expect(rival.within("button.eh-chip", "Stay at the ford").element.getAttribute("aria-pressed")).toBe(
    "true",
  );

  await (await player.sheet(harrow)).click("End +1 ongoing", { nth: 0 });
  expect(gm.read(harrow, "system.modifiers")).toEqual({});

  await (await player.card(await roll("Rose-Lipped Seduction Style", [5, 5]))).click("Apply");
  expect(gm.read(harrow, "system.holds")).toEqual({ [idOf(reeds)]: 1 });
  await (await player2.card(await roll("Rose-Lipped Seduction Style", [2, 2]))).click("You promise");
  expect(gm.read(reeds, "system.holds")).toEqual({ [idOf(harrow)]: 1 });
});

test("a spell keeps its price, and a fetish is lost on a miss", async () => {
  const { gm, player, table } = await openTable({ seats: ["gm", "player"] });
  const embers = await table.importActor("world-characters", EMBERS, { owner: player });
  await table.addItem(embers, "world-moves", "Ghost-Eating Technique");
  const message = await player.roll(embers, "move:Celestial Circle Sorcery", { faces: [3, 3] });
  const [own, gms] = [await player.card(message), await gm.card(message)];
  expect(own.has(/meditate/)).toBe(false);
  await gms.click(/meditate/);
  await gms.click(/perilous/);
  await own.enter("Name and describe the spell", "Rain of Glass");
  const sheet = await player.sheet(embers, { tab: "legend" });
  await sheet.click(/^Rain of Glass/);
  const recast = await gm.card();
  expect(recast.text).toMatch(/meditate.*perilous/);
  expect(recast.all(".eh-outcome")).toHaveLength(0);

  player.answer("A jar of fog");
  await sheet.click("Add to Fetishes");
  await sheet.click(/^A jar of fog/, { faces: [1, 1] });
  expect(sheet.has(/^A jar of fog/)).toBe(false);
  await (await player.card()).click("Undo");
  expect(sheet.has(/^A jar of fog/)).toBe(true);
});

test("players do not see the edges of an NPC whose token is hidden", async () => {
  const { gm, player, table, hero } = await withHarrow();
  const knight = await table.importActor("world-npcs", "Imperial Knight");
  const { token } = await table.placeToken(knight, { actorLink: true });
  await announceKind(gm, knight, "world.resist", { row: "edge" });
  const sheet = await player.sheet(hero);
  expect(sheet.text).toContain("Disadvantage");
  await gm.finish(gm.document(token).update({ hidden: true }));
  await sheet.close();
  expect((await player.sheet(hero)).text).not.toContain("Disadvantage");
});
