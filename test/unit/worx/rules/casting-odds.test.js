import { expect, test } from "vitest";
import { castingOdds } from "../../../../src/games/worx/rules/casting-odds.ts";
import { castingPool } from "../../../../src/games/worx/rules/magic/casting-pool.ts";
import figures from "../../../fixtures/ore-odds.json";

test.each(figures.primalMagic)("$name", ({ input, pool, ...expected }) => {
  expect(castingPool(input)).toEqual(pool);
  const odds = castingOdds(input);
  for (const figure of ["meetsThreshold", "anySideEffect", "backlash", "meetsWithoutBacklash"]) {
    expect(odds[figure], figure).toBeCloseTo(expected[figure].decimal, 12);
  }
});

test("channelling stops at the base pool and at no wyld dice", () => {
  const plan = {
    basePool: 3,
    circleWyld: 4,
    threshold: 4,
    intervalsSettingTens: 9,
    intervalsRemovingWyld: 9,
  };
  expect(castingPool(plan)).toEqual({ presetTens: 3, normal: 0, wyld: 0 });
  expect(castingOdds(plan)).toMatchObject({ meetsThreshold: 0, anySideEffect: 0, backlash: 0 });
});

test("a casting with enough preset tens is certain", () => {
  expect(
    castingOdds({ basePool: 20, circleWyld: 6, threshold: 4, intervalsSettingTens: 4 }).meetsThreshold,
  ).toBe(1);
});

test.each([
  [{ basePool: -1 }, /^basePool/],
  [{ circleWyld: 10 }, /^circleWyld/],
  [{ threshold: undefined }, /^threshold/],
  [{ rote: "yes" }, /^rote/],
  [{ intervalsSettingTens: 0.5 }, /^intervalsSettingTens/],
  [{ intervalsRemovingWyld: -1 }, /^intervalsRemovingWyld/],
])("refuses %j and names the input", (change, message) => {
  expect(() => castingOdds({ basePool: 6, circleWyld: 4, threshold: 2, ...change })).toThrow(message);
});
