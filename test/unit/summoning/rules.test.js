import { dayOf, daysAfter, daysLeft } from "../../../src/common/calendar/rules/days.ts";
import fc from "fast-check";
import { expect, test } from "vitest";
import { circleOf, hasLapsed } from "../../../src/common/demons/rules/service.ts";
import { reaches } from "../../../src/common/summoning/rules/rites.ts";
import { mostServants, sideEffectOf } from "../../../src/games/reincarnated/rules/sorcery.ts";
import { contestChance, spiritsWill, standingAt } from "../../../src/games/second/rules/contest.ts";
import { gatesOf } from "../../../src/games/second/rules/sorcery.ts";

const seeded = { seed: 17, numRuns: 40 };
const will = fc.record({ dice: fc.integer({ min: 1, max: 14 }), essence: fc.integer({ min: 1, max: 5 }) });

test("a rite reaches its own nature, up to its circle", () => {
  expect([1, 4, 5, 7, 8].map(circleOf)).toEqual([1, 1, 2, 2, 3]);
  const rite = { summons: "demon", circle: 1 };
  expect(reaches(rite, { nature: "demon", enlightenment: 4 })).toBe(true);
  expect(reaches(rite, { nature: "demon", enlightenment: 5 })).toBe(false);
  expect(reaches(rite, { nature: "ghost", enlightenment: 1 })).toBe(false);
  expect(reaches({ summons: "any", circle: 3 }, { nature: "mortal", enlightenment: 0 })).toBe(false);
});

test("a term runs out on its day, and a service without one never does", () => {
  const until = daysAfter(3600, 28);
  expect([dayOf(until), daysLeft(until, 3600), daysLeft(until, until - 1)]).toEqual([29, 28, 1]);
  expect([until - 1, until].map((now) => hasLapsed({ until }, now))).toEqual([false, true]);
  expect(hasLapsed({ until: 0 }, 1e9)).toBe(false);
});

test("a contest is won by leading by the rival's Essence", () => {
  const [own, rival] = [{ dice: 9, essence: 3 }, spiritsWill(2)];
  expect([2, 1, -2, -3].map((lead) => standingAt(lead, own, rival))).toEqual(["won", "open", "open", "lost"]);
  expect(spiritsWill(2, 99).dice).toBe(1);
  // One die against none can only gain.
  expect(contestChance({ dice: 1, essence: 1 }, { dice: 0, essence: 3 })).toBeCloseTo(1, 9);
  // Two dice against one, where any lead decides: 0.475 to win an exchange and 0.18 to lose it.
  expect(contestChance({ dice: 2, essence: 1 }, { dice: 1, essence: 1 })).toBeCloseTo(
    0.475 / (0.475 + 0.18),
    9,
  );
});

test("the two sides' chances add up to one, and weakening never hurts", () => {
  fc.assert(
    fc.property(will, will, (own, rival) => {
      expect(contestChance(own, rival) + contestChance(rival, own)).toBeCloseTo(1, 5);
      expect(contestChance(own, { ...rival, dice: rival.dice + 1 })).toBeLessThanOrEqual(
        contestChance(own, rival) + 1e-9,
      );
    }),
    seeded,
  );
});

test("a circle's gates are the kind of being, an initiation in the same art, and Essence", () => {
  const second = { art: "sorcery", circle: 2 };
  expect(gatesOf({ kind: "solar", essence: 3 }, [{ art: "necromancy", circle: 2 }], second)).toEqual([
    "initiation",
    "essence",
  ]);
  expect(gatesOf({ kind: "solar", essence: 4 }, [second], second)).toEqual([]);
  expect(gatesOf({ kind: "terrestrial", essence: 5 }, [second], second)).toEqual(["kind"]);
});

test("Reincarnated limits servants by circle, and reads a side effect from one die", () => {
  expect([1, 2, 3].map((circle) => mostServants(circle, 3))).toEqual([6, 3, 1]);
  expect([10, 7, 6, 4, 3, 1].map(sideEffectOf)).toEqual([
    "boon",
    "nothing",
    "oddity",
    "oddity",
    "setback",
    "collapse",
  ]);
});
