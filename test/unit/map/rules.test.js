import fc from "fast-check";
import { expect, test } from "vitest";
import { rangePenalty } from "../../../src/common/second-combat/rules/range.ts";
import { animaLight } from "../../../src/documents/anima-light.ts";
import { yardsIn } from "../../../src/documents/units.ts";
import * as reincarnated from "../../../src/games/reincarnated/rules/range.ts";
import * as worx from "../../../src/games/worx/rules/combat/range.ts";

test("a scene's unit is read however it is spelt, and one that is no length is not guessed", () => {
  expect(["yd", " Yards", "ft.", "mi"].map(yardsIn)).toEqual([1, 1, 1 / 3, 1760]);
  expect(yardsIn("Meters")).toBeCloseTo(1.0936);
  expect(["", "sq", "hexes"].map(yardsIn)).toEqual([undefined, undefined, undefined]);
});

test("a pool loses a success for each further length of its range, up to triple", () => {
  const penalties = [0, 200, 201, 400, 401, 600, 601].map((yards) => rangePenalty(yards, 200));
  expect(penalties).toEqual([0, 0, 1, 1, 2, 2, undefined]);
});

test("WORX's bands end where the ruling says, and a missile goes one band past its own", () => {
  expect([2, 3, 20, 21, 200, 400, 401].map(worx.bandAt).join(" ")).toBe(
    "close reach short medium long extreme beyond",
  );
  expect(worx.BANDS.map((band) => worx.rangeDifficulty(band, "short"))).toEqual([
    0,
    0,
    0,
    2,
    undefined,
    undefined,
    undefined,
  ]);
  const withinOwnRange = fc.property(fc.integer({ min: 1, max: 200 }), (yards) => {
    expect(worx.rangeDifficulty(worx.bandAt(yards), worx.missileBandOf(yards))).toBe(0);
  });
  fc.assert(withinOwnRange, { seed: 1 });
});

test("Reincarnated's bands are in metres, and shots reach Medium", () => {
  const bands = [5, 5.1, 75, 76, 151].map(reincarnated.bandAt);
  expect(bands).toEqual(["close", "short", "medium", "long", "extreme"]);
  expect(bands.map(reincarnated.isOutOfReach)).toEqual([false, false, false, true, true]);
});

test("an anima's light is in the scene's units, and gold where there is no accent", () => {
  expect(animaLight("bonfire", undefined, yardsIn("ft"))).toMatchObject({
    dim: 36,
    bright: 18,
    color: "#f5b82e",
  });
});
