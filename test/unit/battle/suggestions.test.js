import fc from "fast-check";
import { expect, test } from "vitest";
import { pickAttack, pickTarget, worthOf } from "../../../src/common/battle/rules/suggestions.ts";
import { actionsFoesLack } from "../../../src/games/reincarnated/rules/turns.ts";

test("a blow is worth the share of health that it takes, and more if it may fell", () => {
  expect(worthOf({ wounds: 2, fells: 0 }, 8)).toBe(0.25);
  expect(worthOf({ wounds: 2, fells: 0.5 }, 2)).toBe(1.5);
});

test("allies spread over like targets, and all go for a clearly better one", () => {
  const picks = (worths) => [0, 1, 2].map((place) => pickTarget([0, 1, 2], (at) => worths[at], place));
  expect(picks([0, 0, 0])).toEqual([0, 1, 2]);
  expect(picks([0.5, 0.1, 0.48])).toEqual([0, 2, 0]);
  expect(picks([0.1, 0.9, 0.2])).toEqual([1, 1, 1]);
  expect(pickTarget([], () => 0, 0)).toBeUndefined();
});

test("the suggested target is always nearly the best", () => {
  const worths = fc.array(fc.double({ min: 0, max: 2, noNaN: true }), { minLength: 1 });
  fc.assert(
    fc.property(worths, fc.integer({ min: -1, max: 20 }), (all, place) => {
      expect(pickTarget(all, (worth) => worth, place)).toBeGreaterThanOrEqual(0.9 * Math.max(...all));
    }),
    { seed: 15 },
  );
});

test("an attack that is barred or premature is passed over, unless it would probably fell", () => {
  const build = {};
  const strike = (fells) => ({ isPremature: true, prospect: { wounds: 3, fells } });
  const barred = { obstacle: "Too far", prospect: { wounds: 9, fells: 1 } };
  expect(pickAttack([barred, strike(0.2), build])).toBe(build);
  expect(pickAttack([barred, build, strike(0.5)])).toEqual(strike(0.5));
  expect(pickAttack([barred])).toBeUndefined();
});

test("foes should act a third as often as the players", () => {
  expect([
    actionsFoesLack(3, 1),
    actionsFoesLack(4, 1),
    actionsFoesLack(7, 1),
    actionsFoesLack(4, 0),
  ]).toEqual([0, 1, 2, 0]);
});
