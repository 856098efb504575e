import fc from "fast-check";
import { expect, it } from "vitest";
import {
  boosted,
  defenceAgainst,
  questionsWon,
  shares,
} from "../../../../src/games/reincarnated/rules/acts.ts";
import {
  essenceAt,
  evenProgress,
  UNEVEN_PROGRESS,
} from "../../../../src/games/reincarnated/rules/essence.ts";
import { drawMotes, flared, gainLimit } from "../../../../src/games/reincarnated/rules/motes.ts";
import { hasSpecialty } from "../../../../src/games/reincarnated/rules/traits.ts";

it.each([
  ["even", evenProgress(), 1, [25, 50, 75, 100, 125, 175, 225]],
  ["even, with a late sixth", evenProgress(150), 1, [25, 50, 75, 100, 150, 200]],
  ["slow", UNEVEN_PROGRESS.slow, 1, [25, 50, 100, 150, 250]],
  ["middling", UNEVEN_PROGRESS.middling, 2, [25, 50, 75, 125]],
  ["swift", UNEVEN_PROGRESS.swift, 3, [20, 40, 80, 120]],
])("raises Essence at the %s pace", (_name, progress, first, totals) => {
  for (const [step, total] of totals.entries()) {
    expect(essenceAt(total - 1, progress)).toEqual({ essence: first + step, next: total });
    expect(essenceAt(total, progress).essence).toBe(first + step + 1);
  }
});

it("touches Peripheral motes only once the Personal ones are gone", () => {
  const property = fc.property(fc.nat(30), fc.nat(15), fc.nat(15), (cost, personal, peripheral) => {
    const paid = drawMotes(cost, { personal, peripheral });
    expect(paid.personal + paid.peripheral).toBe(Math.min(cost, personal + peripheral));
    expect(paid.peripheral === 0 || paid.personal === personal).toBe(true);
  });
  fc.assert(property, { seed: 1 });
});

it.each([
  [0, 0, 0],
  [0, 1, 1],
  [1, 4, 1],
  [0, 5, 1],
  [1, 5, 2],
  [0, 10, 2],
  [2, 10, 3],
])("takes anima %i, with %i Peripheral motes, to %i", (anima, motes, after) =>
  expect(flared(anima, motes)).toBe(after),
);

it.each([
  [9, false, 10],
  [10, false, 10],
  [4, true, 4],
])("takes Limit %i (broken: %s) to %i", (limit, isBroken, after) => {
  const stress = { limit, isBroken };
  gainLimit(stress);
  expect(stress.limit).toBe(after);
});

it.each([
  [[], 5],
  [["piercing"], 2],
  [["undodgeable"], 5],
  [["piercing", "undodgeable"], 2],
])("sets an attack that is %j against %i", (qualities, defence) =>
  expect(defenceAgainst({ evasion: 2, soak: 5, dv: 5 }, "dv", qualities)).toBe(defence),
);

it("counts only the strongest Intimacy", () => {
  const [full, minor, stunt] = [
    [2, true],
    [1, true],
    [1, false],
  ].map(([amount, isIntimacy]) => ({ amount, isIntimacy }));
  expect(boosted(3, [minor, full, stunt])).toBe(6);
});

it("divides all of a flurry's damage, as evenly as it goes", () => {
  const property = fc.property(fc.nat(40), fc.integer({ min: 1, max: 8 }), (damage, targets) => {
    const portions = shares(damage, targets);
    expect(portions.reduce((sum, portion) => sum + portion)).toBe(damage);
    expect(Math.max(...portions) - Math.min(...portions)).toBeLessThanOrEqual(1);
  });
  fc.assert(property, { seed: 1 });
});

it("wins a further question for every three successes to spare", () => {
  expect([0, 2, 3, 6].map(questionsWon)).toEqual([1, 1, 2, 3]);
});

it("finds a specialty however it is typed", () => {
  const finds = (typed) => hasSpecialty({ specialties: ["Swords"] }, typed);
  expect([" sword ", "SWORDS", "Spears"].map(finds)).toEqual([true, true, false]);
});
