import fc from "fast-check";
import { expect, it } from "vitest";
import { patternedCost } from "../../../../src/games/second/rules/patterning.ts";

const FLURRY_CHARM = 10;

it("charges five 5-mote uses 9 motes", () => expect(patternedCost([5, 5, 5, 5, 5])).toBe(9));

it("prices Balan's wavering combo at 28, and his steady one at 21", () => {
  expect(FLURRY_CHARM + patternedCost([5, 5, 7, 0, 5])).toBe(28);
  expect(FLURRY_CHARM + patternedCost([7, 7, 7, 7, 7])).toBe(21);
});

it("charges nothing for skips, and the full price after one", () => {
  expect([[], [0, 0], [3, 0, 0, 3]].map((costs) => patternedCost(costs))).toEqual([0, 0, 6]);
});

it("costs no more than paying in full, and no less than the dearest use", () => {
  const bounded = (costs) =>
    patternedCost(costs) <= costs.reduce((sum, cost) => sum + cost, 0) &&
    patternedCost(costs) >= Math.max(0, ...costs);
  fc.assert(fc.property(fc.array(fc.nat(4)), bounded), { seed: 1 });
});

it("names what it refuses", () => {
  expect(() => patternedCost([5, -1])).toThrow(/^costs\[1\] must be a whole number/);
  expect(() => patternedCost(5)).toThrow("costs must be a list, not 5.");
});
