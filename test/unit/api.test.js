import { expect, it } from "vitest";
import { node } from "./tools/workspace.js";

it("offers the macro API to plain Node, where Foundry's globals do not exist", () => {
  const script = `
    import * as api from "./src/api.ts";
    console.log(JSON.stringify({ names: Object.keys(api), odds: api.moveOdds(8) }));`;
  expect(JSON.parse(node(["--import", "tsx", "--input-type=module", "-e", script]).output)).toEqual({
    names: [
      "castingOdds",
      "damageDice",
      "moveOdds",
      "oreOdds",
      "oreSets",
      "patternedCost",
      "poolOdds",
      "reincarnatedStatics",
    ],
    odds: { strong: 1, weak: 0, miss: 0 },
  });
});
