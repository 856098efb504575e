import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { oreSets } from "../../../../src/dice/sets.ts";
import { handOdds } from "../../../../src/games/worx/rules/dice/hand-odds.ts";
import {
  facesOf,
  meets,
  readThrow,
  takeInHand,
  thrownIn,
} from "../../../../src/games/worx/rules/dice/hand.ts";
import {
  bestPlacement,
  isLegal,
  placeDice,
  withChoice,
} from "../../../../src/games/worx/rules/dice/placement.ts";
import { EXCELLENCY_TYPES } from "../../../../src/games/worx/rules/traits.ts";

const NO_DICE = { normal: 0, stunt: 0, expert: 0, master: 0, excellency: 0, curse: 0 };
const PLAIN = { difficulty: 1, threshold: 2, actions: 1 };
const handOf = (pool, excellencyType, expertFaces = []) =>
  takeInHand({ ...NO_DICE, expert: expertFaces.length, ...pool }, { excellencyType, expertFaces });

const setsOf = (hand, faces, placement) => oreSets(facesOf(placeDice(hand, faces, placement))).sets;
const bestSets = (hand, faces, goal = PLAIN) =>
  setsOf(hand, faces, bestPlacement(hand, faces, goal)).map(({ width, height }) => `${width}x${height}`);
/** Tries every number of points, as a roller could. */
function canMeet({ width, height }, { squish = 0, stretch = 0, ...goal }) {
  const [least, most] = goal.actions === 1 ? [-stretch, squish] : [0, 0];
  const shifts = Array.from({ length: most - least + 1 }, (_, at) => least + at);
  return shifts.some((shift) => meets({ width: width + shift, height: height - shift }, goal));
}
const succeeds = (hand, faces, placement, goal) =>
  setsOf(hand, faces, placement).filter((set) => canMeet(set, goal)).length >= goal.actions;

const TEN = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const lists = (values, length) =>
  length ? lists(values, length - 1).flatMap((rest) => values.map((value) => [...rest, value])) : [[]];

describe("each type of excellency die", () => {
  test.each([
    ["solar", [2, 5, 9], ["3x9"]],
    ["infernal", [2, 5, 9], ["3x9"]],
    ["abyssal", [2, 5, 9], ["3x2"]],
    ["lunar", [2, 5, 9], ["2x9", "2x5"]],
    ["sidereal", [2, 5, 9], ["3x9"]],
    ["terrestrial", [5, 5, 9, 9, 9], ["4x5"]],
    ["terrestrial", [2, 5, 9, 2, 7], ["2x2"]],
    ["alchemical", [2, 5, 9], ["2x9"]],
  ])("two %s dice beside %j", (type, faces, sets) => {
    expect(bestSets(handOf({ normal: 3, excellency: 2 }, type), faces)).toEqual(sets);
  });

  test("a sidereal die costs a rolled die", () => {
    const hand = handOf({ normal: 3, excellency: 1 }, "sidereal");
    expect(facesOf(placeDice(hand, [4, 4, 9], bestPlacement(hand, [4, 4, 9], PLAIN)))).toEqual([4, 4, 4]);
  });

  test("lunar dice pair with curse dice", () => {
    const hand = handOf({ curse: 2, excellency: 2 }, "lunar");
    expect(bestSets(hand, [], { ...PLAIN, actions: 2 })).toEqual(["2x2", "2x1"]);
  });
});

describe("placing dice", () => {
  test("a master die makes the widest set, or the set that the goal needs", () => {
    const hand = handOf({ normal: 4, master: 1 });
    expect(bestSets(hand, [3, 3, 8, 1])).toEqual(["3x3"]);
    expect(bestSets(hand, [3, 3, 8, 1], { ...PLAIN, difficulty: 7 })).toEqual(["2x8", "2x3"]);
    expect(bestSets(hand, [3, 3, 8, 1], { ...PLAIN, actions: 2 })).toEqual(["2x8", "2x3"]);
  });

  test("moving a lunar die onto another's face swaps the two", () => {
    const hand = handOf({ normal: 2, excellency: 2 }, "lunar");
    const placement = { master: [], excellency: [9, 4], discards: [] };
    expect(withChoice(hand, placement, { part: "excellency", index: 1, value: 9 }).excellency).toEqual([
      4, 9,
    ]);
    expect(isLegal(hand, [9, 4], { ...placement, excellency: [9, 9] })).toBe(false);
  });

  const upTo = (max, min = 0) => fc.integer({ min, max });
  const cases = (normal) =>
    fc.record({
      pool: fc.record({ normal, master: upTo(1), excellency: upTo(2), curse: upTo(2) }),
      type: fc.constantFrom(...EXCELLENCY_TYPES),
      expertFaces: fc.array(upTo(10, 1), { maxLength: 2 }),
      goal: fc.record({
        difficulty: fc.constantFrom(1, 2, 7),
        threshold: upTo(4, 2),
        actions: upTo(2, 1),
        squish: upTo(1),
        stretch: upTo(2),
      }),
    });

  test("the offered placement is legal, and succeeds whenever any legal placement does", () => {
    const throws = fc.array(fc.constantFrom(1, 2, 7, 8, 10), { minLength: 8, maxLength: 8 });
    const isBest = fc.property(cases(upTo(4)), throws, ({ pool, type, expertFaces, goal }, faces) => {
      const hand = handOf(pool, type, expertFaces);
      const offered = bestPlacement(hand, faces, goal);
      expect(isLegal(hand, faces, offered)).toBe(true);
      if (succeeds(hand, faces, offered, goal)) return;
      const positions = [...readThrow(hand, faces).rolled.keys()];
      for (const master of lists(TEN, hand.master))
        for (const excellency of lists(TEN, offered.excellency.length))
          for (const discards of lists(positions, offered.discards.length)) {
            const other = { master, excellency, discards };
            if (isLegal(hand, faces, other) && succeeds(hand, faces, other, goal))
              expect.fail(JSON.stringify(other));
          }
    });
    fc.assert(isBest, { seed: 7, numRuns: 300 });
  });

  test("the odds equal the share of all throws that the offered placement wins", () => {
    const agree = fc.property(cases(upTo(2)), ({ pool, type, expertFaces, goal }) => {
      const hand = handOf(pool, type, expertFaces);
      fc.pre(thrownIn(hand) <= (goal.actions > 1 && goal.difficulty < 7 ? 2 : 3));
      const throws = lists(TEN, thrownIn(hand));
      const wins = throws.filter((faces) => succeeds(hand, faces, bestPlacement(hand, faces, goal), goal));
      expect(handOdds(hand, goal)).toBeCloseTo(wins.length / throws.length, 12);
    });
    fc.assert(agree, { seed: 11, numRuns: 120 });
  });

  test("four dice make two sets 27 times in 1000", () => {
    expect(handOdds(handOf({ normal: 4 }), { ...PLAIN, actions: 2 })).toBeCloseTo(0.027, 12);
  });

  test("one solar die beside nineteen others needs only one die at the difficulty", () => {
    const hand = handOf({ normal: 19, excellency: 1 }, "solar");
    expect(handOdds(hand, { ...PLAIN, difficulty: 10 })).toBeCloseTo(1 - 0.9 ** 19, 12);
  });
});
