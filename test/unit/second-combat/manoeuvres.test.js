import fc from "fast-check";
import { expect, test } from "vitest";
import { doseOf, NO_HAZARD } from "../../../src/common/second-combat/rules/hazards.ts";
import {
  extraLevels,
  opposedChance,
  screenOf,
  shocksOf,
} from "../../../src/common/second-combat/rules/manoeuvres.ts";
import { COVERS, coverDv } from "../../../src/common/second-combat/rules/plights.ts";
import { rankThatApplies } from "../../../src/common/styles/rules/occasions.ts";

test("cover adds 1 to 4 at range, and 1 or 2 close", () => {
  expect(COVERS.map((cover) => coverDv(cover, true))).toEqual([0, 1, 2, 3, 4]);
  expect(COVERS.map((cover) => coverDv(cover, false))).toEqual([0, 1, 1, 1, 2]);
});

test("the best guard parries, and four more add 1 each", () => {
  expect([[], [3], [3, 6], Array(9).fill(2)].map(screenOf)).toEqual([0, 3, 7, 6]);
});

test("only a blow above the threshold knocks down or stuns", () => {
  const body = { poise: 5, stamina: 2 };
  expect(shocksOf({ raw: 5, levels: 2 }, body)).toEqual([]);
  expect(shocksOf({ raw: 6, levels: 5 }, body)).toEqual([
    { shock: "prone", difficulty: 2 },
    { shock: "stunned", difficulty: 3 },
  ]);
  expect(shocksOf({ raw: 60, levels: 9 }, { poise: null, stamina: null })).toEqual([]);
  expect([0, 1, 3, 4].map(extraLevels)).toEqual([0, 1, 1, 2]);
});

test("an opposed chance is that of counting every throw", () => {
  const side = fc.record({
    dice: fc.integer({ min: 0, max: 2 }),
    automatic: fc.integer({ min: -1, max: 1 }),
    singleTens: fc.boolean(),
  });
  function throwsOf({ dice, automatic, singleTens }) {
    const die = [0, 0, 0, 0, 0, 0, 1, 1, 1, singleTens ? 1 : 2];
    let totals = [automatic];
    for (let rolled = 0; rolled < dice; rolled++)
      totals = totals.flatMap((sum) => die.map((face) => sum + face));
    return totals.map((total) => Math.max(0, total));
  }
  fc.assert(
    fc.property(
      side,
      fc.array(side, { maxLength: 2 }),
      fc.integer({ min: 1, max: 2 }),
      (own, rivals, margin) => {
        const share = (throws, test) => throws.filter(test).length / throws.length;
        const wins = throwsOf(own).map((score) =>
          rivals.reduce(
            (all, rival) => all * share(throwsOf(rival), (theirs) => score - theirs >= margin),
            Number(score >= margin),
          ),
        );
        expect(opposedChance(own, rivals, margin)).toBeCloseTo(
          wins.reduce((a, b) => a + b) / wins.length,
          10,
        );
      },
    ),
    { seed: 1, numRuns: 60 },
  );
});

const [exalt, mortal] = [
  { isMortal: false, soak: 2 },
  { isMortal: true, soak: 0 },
];
const snakebite = { ...NO_HAZARD, damage: 4, difficulty: 3, penalty: 2 };
const bonfire = { ...snakebite, kind: "fire" };
const fall = { ...NO_HAZARD, kind: "fall", harm: "bashing", damage: 21 };

test.each([
  [snakebite, exalt, 2, { harm: "lethal", dice: 4, penalty: 2 }],
  [snakebite, exalt, 3, { harm: "bashing", dice: 4, penalty: 1 }],
  [snakebite, exalt, 6, { dice: 0, penalty: 0 }],
  [snakebite, mortal, 4, { harm: "lethal", dice: 4 }],
  [snakebite, mortal, 5, { harm: "bashing", dice: 4 }],
  [{ ...snakebite, harm: "aggravated" }, exalt, 20, { harm: "bashing", dice: 4, penalty: 0 }],
  [bonfire, exalt, 0, { harm: "lethal", dice: 2, penalty: 0 }],
  [bonfire, { ...exalt, soak: 9 }, 0, { dice: 1 }],
  [bonfire, mortal, 3, { harm: "bashing", dice: 4 }],
  [fall, exalt, 0, { levels: 8, dice: 0 }],
  [fall, exalt, 3, { levels: 3 }],
  [{ ...fall, damage: 99 }, mortal, 0, { levels: 25 }],
])("a dose: %j on %j, with %i successes", (hazard, victim, successes, dose) => {
  expect(doseOf(hazard, victim, successes)).toMatchObject(dose);
});

test("a picked bonus stands unless it is known not to, and otherwise the highest that holds applies", () => {
  const bonuses = ["", "firstAttack", "sameFoe"].map((occasion, index) => ({ occasion, rank: index + 1 }));
  expect(rankThatApplies(bonuses, 0, {})).toBe(0);
  expect(rankThatApplies(bonuses, 3, {})).toBe(3);
  expect(rankThatApplies(bonuses, 1, { sameFoe: true })).toBe(1);
  expect(rankThatApplies(bonuses, 3, { sameFoe: false, firstAttack: true })).toBe(2);
  expect(rankThatApplies(bonuses, 0, { sameFoe: true, firstAttack: true })).toBe(3);
});
