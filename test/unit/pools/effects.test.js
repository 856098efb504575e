import { describe, expect, it } from "vitest";
import { bearingOn, totalOf } from "../../../src/common/pools/rules/effects.ts";
import { diceOf, difficultyOf } from "../../../src/common/pools/rules/outcomes.ts";

const totals = (effect) => totalOf([{ label: "", effect }]);

describe("bonuses", () => {
  const bonuses = [
    { label: "Style", effect: { dice: 2, damage: 1 } },
    { label: "Dread", effect: { dice: -2 }, scope: "physical" },
    { label: "Bribe", effect: { targetMdv: -1 } },
  ];

  it("land only on the rolls that they concern", () => {
    expect(totalOf(bearingOn(bonuses, "attack", "physical"))).toMatchObject({
      dice: 0,
      damage: 1,
      targetMdv: 0,
    });
    expect(bearingOn(bonuses, "check", "mental")).toEqual([{ label: "Style", effect: { dice: 2 } }]);
    expect(totalOf(bearingOn(bonuses, "influence", "social"))).toMatchObject({ dice: 2, targetMdv: -1 });
  });

  it("never take a pool below 0 or a difficulty below 1", () => {
    expect(diceOf(2, totals({ dice: -5 }))).toBe(0);
    expect(difficultyOf(3, totals({ ease: 3 }))).toBe(1);
  });

  it("leave an oversized pool as it is, for the roll to refuse", () => {
    expect(diceOf(99, totals({ dice: 5 }))).toBe(104);
  });
});
