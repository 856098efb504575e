import { describe, expect, test } from "vitest";
import {
  alter,
  asPlayed,
  openAlterations,
  pointsForOneSet,
  WASTE,
} from "../../../../src/games/worx/rules/dice/alterations.ts";
import { canGobble, diceToRuin, dynamicContest } from "../../../../src/games/worx/rules/dice/contests.ts";
import { assignSets } from "../../../../src/games/worx/rules/dice/score.ts";
import { castingPool } from "../../../../src/games/worx/rules/magic/casting-pool.ts";
import { resolveCasting } from "../../../../src/games/worx/rules/magic/casting.ts";
import figures from "../../../fixtures/ore-odds.json";

const set = (width, height) => asPlayed({ width, height });
const written = (sets) => sets.map((one) => one && `${one.width}x${one.height}`);
const offer = (id, kind, points, isDiscipline = true) => ({ id, kind, points, isDiscipline });
const use = (id, on, points = 1) => ({ offer: id, set: on, points });

describe("altering sets", () => {
  const start = { sets: [set(3, 9), set(2, 7)], waste: [10, 6, 2] };

  test("two squish points turn 3x9 into 5x7, which does not merge with the 2x7", () => {
    expect(written(alter(start, [offer("a", "squish", 2)], [use("a", 9, 2)]).sets)).toEqual(["5x7", "2x7"]);
  });

  test("stretching keeps a width of two and a height of ten", () => {
    expect(openAlterations(start, [offer("a", "stretch", 2)], [])).toEqual([use("a", 9)]);
  });

  test("squishing keeps a height of one", () => {
    expect(openAlterations({ sets: [set(2, 1)], waste: [] }, [offer("a", "squish", 1)], [])).toEqual([]);
  });

  test("a set takes one discipline alteration, and a discipline alters one set", () => {
    const offers = [offer("a", "squish", 1), offer("b", "speed", 1)];
    const { made } = alter(start, offers, [use("a", 9), use("b", 9), use("a", 7), use("b", 7)]);
    expect(made).toEqual([use("a", 9), use("b", 7)]);
  });

  test("points that come from no discipline stack with one, up to their number", () => {
    const offers = [offer("a", "squish", 1), offer("free", "squish", 2, false)];
    const { sets } = alter(start, offers, [use("a", 9), use("free", 9), use("free", 7), use("free", 7)]);
    expect(written(sets)).toEqual(["5x7", "3x6"]);
  });

  test("the waste counts as one set, and what is made of it cannot be altered again", () => {
    const offers = [offer("a", "salvage", 1), offer("b", "salvage", 1), offer("c", "squish", 1, false)];
    const result = alter(start, offers, [use("a", WASTE), use("b", WASTE), use("c", WASTE)]);
    expect([written(result.sets), result.waste]).toEqual([["3x9", "2x7", "2x6"], [2]]);
  });

  test("one set can take the free points and the best discipline's", () => {
    const offers = [offer("a", "squish", 1), offer("b", "squish", 2), offer("free", "squish", 1, false)];
    expect(pointsForOneSet(offers)).toEqual({ squish: 3, stretch: 0 });
  });

  test("an alteration that was never offered is ignored", () => {
    expect(
      alter(start, [offer("a", "squish", 1)], [use("x", 9), use("a", 9, 2), use("a", 9, -1)]).made,
    ).toEqual([]);
  });
});

describe("assigning sets to actions", () => {
  const goal = { difficulty: 3, threshold: 2, actions: 3 };
  const sets = [set(4, 2), set(3, 5), set(2, 9)];

  test("the widest good set goes to the first action, and an action without a set fails", () => {
    expect(written(assignSets(sets, goal))).toEqual(["3x5", "2x9", undefined]);
  });

  test("a wish is kept, unless its set is too low", () => {
    expect(written(assignSets(sets, goal, [2, null, 5]))).toEqual(["2x9", undefined, "3x5"]);
  });
});

describe("contests", () => {
  test.each([
    [[set(3, 2)], [set(2, 9)], "width", "won"],
    [[set(3, 2)], [set(2, 9)], "height", "lost"],
    [[set(2, 9)], [set(2, 4)], "width", "won"],
    [[set(2, 9)], [set(3, 9)], "height", "lost"],
    [[set(2, 9)], [set(2, 9)], "width", "tied"],
    [[], [set(2, 1)], "width", "lost"],
    [[], [], "height", "tied"],
  ])("dynamic %#", (ours, theirs, measure, result) => {
    expect(dynamicContest(ours, theirs, measure)).toBe(result);
  });

  test("gobble dice reach sets that are no higher and no faster", () => {
    expect([set(3, 6), set(3, 7), set(4, 2)].map((attack) => canGobble(set(3, 6), attack))).toEqual([
      true,
      false,
      false,
    ]);
    expect(canGobble({ ...set(3, 6), speed: 1 }, set(4, 2))).toBe(true);
    expect(diceToRuin(set(3, 6))).toBe(2);
  });
});

describe("the outline's four castings", () => {
  test.each([
    ["Able", [3], ["5x10"], true, []],
    ["Belis", [2, 2, 2, 5, 5], ["4x2", "3x10", "2x5"], true, ["reflection"]],
    ["Cron", [1, 1, 3, 3, 5, 7, 8, 10], ["3x1", "2x10", "2x3"], false, ["undermining", "apparition"]],
    ["Decon", [1, 3, 4, 6, 8, 10], ["4x10", "2x4", "2x3", "2x1"], true, []],
  ])("%s", (name, faces, sets, works, backlash) => {
    const { input } = figures.primalMagic.find((example) => example.name === name);
    const result = resolveCasting(castingPool(input), faces, input.threshold);
    expect([written(result.sets), result.works]).toEqual([sets, works]);
    expect(result.sets.filter((one) => one.isBacklash).map((one) => one.effect)).toEqual(backlash);
  });
});
