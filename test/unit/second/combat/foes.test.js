import { expect, test } from "vitest";
import { openSecond } from "../support.js";

test("a mortal NPC has Essence 1 however it is made, and no stock NPC or foe is out of bounds", async () => {
  const { gm, table } = await openSecond({ seats: ["gm"], settings: { moreGames: ["worx"] } });
  const born = await table.createActor({ type: "second-exalt", name: "Born", system: { kind: "mortal" } });
  await (await gm.sheet(born)).click("Make it an NPC");
  expect(gm.read(born, "system.essence")).toBe(1);

  for (const essence of [2, 4]) {
    const turned = await table.createActor({ type: "second-exalt", name: "Turned", system: { essence } });
    const sheet = await gm.sheet(turned);
    await sheet.click("Make it an NPC");
    await sheet.enter('[data-change="chooseKind"]', "mortal");
    expect(gm.read(turned, "system.essence")).toBe(1);
  }

  const packed = (pack) => gm.finish(gm.game.packs.get(`exalted-hacks.${pack}`).getDocuments());
  const violations = gm.module("games/second/advancement/violations.ts").default;
  const stock = await packed("second-stock");
  expect(stock.flatMap((actor) => violations(actor.system.toObject(), actor.items.contents))).toEqual([]);
  const foes = await packed("second-npcs");
  const mortals = [...stock, ...foes, ...(await packed("worx-stock"))].filter(
    ({ system }) => system.kind === "mortal",
  );
  expect(new Set(mortals.map(({ system }) => system.essence))).toEqual(new Set([1]));

  const listed = await gm.finish(gm.module("common/bestiary/breeds.ts").packedBreeds());
  const described = listed.filter(
    ({ type, system }) => type === "second-exalt" && system.description.includes("Tactics."),
  );
  expect(described.length).toBeGreaterThanOrEqual(20);
  expect(
    described.filter(({ system }) => system.isExtra).map(({ system }) => system.bars.health.max),
  ).toEqual(Array(6).fill(3));
});
