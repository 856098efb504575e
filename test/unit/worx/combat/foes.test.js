import { expect, test } from "vitest";
import { openWorx } from "../table.js";

test("the single foes break no rule, lead with a weapon, and range from easy to deadly", async () => {
  const { gm } = await openWorx({ seats: ["gm"] });
  const packed = async (name) => [
    ...(await gm.finish(gm.game.packs.get(`${gm.game.system.id}.${name}`).getDocuments())),
  ];
  const foes = (await packed("worx-opponents")).filter(({ type }) => type === "worx-exalt");
  expect(foes).toHaveLength(12);

  const { traitViolationsOf } = gm.module("games/worx/rules/purchases.ts");
  const { fighterOf } = gm.module("games/worx/rolling/fighters/fighter-of.ts");
  for (const foe of foes) {
    const { name, system } = foe;
    expect([name, traitViolationsOf(system), system.motes.value]).toEqual([name, [], system.motes.max]);
    expect([name, fighterOf(foe).actions()[0].id]).not.toEqual([name, "attack:unarmed"]);
  }

  const party = await packed("worx-characters");
  const judge = gm.module("common/forecast/verdict.ts").judgeAgainst(party);
  const verdicts = await gm.finish(Promise.all(foes.map((foe) => judge([foe]))));
  const namesIn = (band) => foes.flatMap(({ name }, at) => (verdicts[at].band === band ? name : [])).sort();
  // The manual lists these.
  expect(["fair", "hard", "deadly"].map(namesIn)).toEqual([
    ["Captain Ledaal Oruvane", "Fat Measure", "The Bride in the Well", "The Marquis of Almost"],
    ["Old Tax-Collector", "The Kiln-Mother"],
    ["The Lamp Carried Before the Plague"],
  ]);
});
