import fc from "fast-check";
import { expect, test } from "vitest";
import {
  afterDays,
  daysUntil,
  newClock,
  shareOfNextStep,
  turned,
} from "../../../src/common/clocks/rules/clock.ts";
import { dialOf } from "../../../src/common/clocks/rules/dial.ts";
import { willpowerFromRest } from "../../../src/games/second/rules/rest.ts";
import { convalesced } from "../../../src/games/worx/rules/combat/health.ts";

const clock = (size, filled, days = 0) => newClock({ name: "Test", size, filled, days });
const shapesIn = (path) => path.split("M").length - 1;

test("a clock stops at its ends", () => {
  expect([1, 9, -1, -9].map((by) => turned(clock(4, 2), by).filled)).toEqual([3, 4, 1, 0]);
});

test("the calendar spreads the steps over the days, and a step by hand brings the end nearer", () => {
  const report = clock(3, 0, 9);
  expect([2, 3, 8, 9, 99].map((days) => afterDays(report, days).filled)).toEqual([0, 1, 2, 3, 3]);
  expect(shareOfNextStep(afterDays(report, 4))).toBeCloseTo(1 / 3);
  expect(daysUntil(turned(afterDays(report, 1), 1), 2)).toBe(5);
  expect(afterDays(clock(3, 0), 99)).toEqual(clock(3, 0));
});

test("days count the same however they are split, and an untouched clock fills on its last day", () => {
  const upTo = (max) => fc.integer({ min: 1, max });
  fc.assert(
    fc.property(upTo(12), upTo(400), upTo(300), upTo(300), (size, days, first, second) => {
      const start = clock(size, 0, days);
      expect(afterDays(afterDays(start, first), second)).toEqual(afterDays(start, first + second));
      expect(afterDays(start, days - 1).filled).toBeLessThan(size);
      expect(afterDays(start, days).filled).toBe(size);
    }),
    { seed: 16 },
  );
});

test("a dial has a wedge for each step, or one band for a long clock", () => {
  const shapes = (...terms) => ["lit", "empty"].map((part) => shapesIn(dialOf(clock(...terms))[part]));
  expect([shapes(6, 2), shapes(1, 1), shapes(250, 30), shapes(250, 0)]).toEqual([
    [2, 4],
    [1, 0],
    [1, 1],
    [0, 1],
  ]);
  expect(dialOf(clock(10, 14)).darkRays).toBe("");
  expect(JSON.stringify(dialOf(clock(0, 0)))).not.toContain("NaN");
});

test("WORX's downtime clears shock by the day and killing by the week, but not for the dying", () => {
  const track = { boxes: [4, 3, 3], dyingBoxes: 2 };
  const after = (shock, killing, days) =>
    convalesced(track, { shock, killing, dying: 0, stable: false }, days);
  expect(after(5, 2, 2)).toMatchObject({ shock: 1, killing: 2 });
  expect(after(5, 2, 7)).toMatchObject({ shock: 1, killing: 1 });
  expect(after(5, 2, 28)).toMatchObject({ shock: 0, killing: 0 });
  expect(after(0, 10, 28)).toMatchObject({ killing: 10 });
});

test("Second Edition's downtime returns half Conviction a day, and at least 1", () => {
  expect([willpowerFromRest(3, 4), willpowerFromRest(1, 4)]).toEqual([6, 4]);
});
