import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { advancedStats, violationOf } from "../../../src/games/world/rules/advances.ts";
import { demonCapacity, grievousHarm, isLethal } from "../../../src/games/world/rules/harm.ts";
import {
  bondOf,
  intimacyBonus,
  nightlyDues,
  openCandidates,
} from "../../../src/games/world/rules/intimacy.ts";
import { endingWith, startsArmed } from "../../../src/games/world/rules/modifiers.ts";
import { replaceable, startingMoveState } from "../../../src/games/world/rules/starting-moves.ts";
import { arrayViolations, assign, STATS, suggestedArray } from "../../../src/games/world/rules/stats.ts";
import { keyOf, toggled } from "../../../src/games/world/rules/traits.ts";
import { ringOf } from "../../../src/games/world/rules/web.ts";

const SEEDED = { seed: 2027 };
const statsOf = (values) => Object.fromEntries(STATS.map((stat, index) => [stat, values[index]]));

describe("stats", () => {
  it("has 18 legal arrays for any two signature stats, among all values from -1 to +3", () => {
    const all = STATS.reduce(
      (rows) => rows.flatMap((row) => [-1, 0, 1, 2, 3].map((value) => [...row, value])),
      [[]],
    );
    for (const signature of STATS.flatMap((a, index) => STATS.slice(index + 1).map((b) => [a, b]))) {
      expect(all.filter((values) => !arrayViolations(statsOf(values), signature).length)).toHaveLength(18);
    }
  });

  it("never gives two stats the same value other than 0", () => {
    const click = fc.tuple(fc.constantFrom(...STATS), fc.constantFrom(2, 1, 0, -1));
    const property = fc.property(fc.array(click), (clicks) => {
      const stats = clicks.reduce(
        (current, [stat, value]) => assign(current, stat, value),
        statsOf([0, 0, 0, 0, 0]),
      );
      const used = Object.values(stats).filter(Boolean);
      expect(new Set(used).size).toBe(used.length);
    });
    fc.assert(property, SEEDED);
  });
});

describe("Harm", () => {
  it("is lethal only past capacity", () => {
    expect([isLethal(5, 5), isLethal(6, 5), isLethal(7, 7), isLethal(8, 7)]).toEqual([
      false,
      true,
      false,
      true,
    ]);
  });

  it("kills any mortal when grievous, and is 2 to the awakened", () => {
    const property = fc.property(fc.nat(20), (capacity) => {
      expect(isLethal(grievousHarm({ isAwakened: false, capacity }), capacity)).toBe(true);
      expect(grievousHarm({ isAwakened: true, capacity })).toBe(2);
    });
    fc.assert(property, SEEDED);
  });

  it("gives a demon from 2 to 4", () => {
    expect([0, 3, 4, 5, 6, 10].map(demonCapacity)).toEqual([2, 2, 3, 3, 4, 4]);
  });
});

describe("Intimacy", () => {
  const heart = (id, holds = {}, breaks = {}) => ({ id, holds, breaks });
  const pair = (mine, theirs) => [heart("a", { b: theirs }), heart("b", { a: mine })];

  it.each([
    [0, 0, 0],
    [1, 0, 1],
    [3, 1, 1],
    [3, 0, 2],
    [5, 0, 2],
    [1, 4, 0],
  ])("%i against %i gives +%i", (mine, theirs, bonus) => {
    expect(intimacyBonus(bondOf(...pair(mine, theirs)))).toBe(bonus);
  });

  it("looks the same from either side, and favours at most one", () => {
    const property = fc.property(fc.nat(5), fc.nat(5), (mine, theirs) => {
      const [a, b] = pair(mine, theirs);
      expect([bondOf(a, b).isAtLimit, bondOf(b, a).isAtLimit]).toEqual(Array(2).fill(mine + theirs >= 5));
      expect(Math.min(intimacyBonus(bondOf(a, b)), intimacyBonus(bondOf(b, a)))).toBe(0);
    });
    fc.assert(property, SEEDED);
  });

  it("stays at its Limit until both have marked the break", () => {
    expect(bondOf(heart("a", {}, { b: 1 }), heart("b", { a: 2 }))).toMatchObject({
      isAtLimit: true,
      round: 0,
    });
    expect(bondOf(heart("a", {}, { b: 1 }), heart("b", {}, { a: 1 }))).toMatchObject({
      isAtLimit: false,
      round: 1,
    });
  });

  it("owes one a night, allows up to three, and nothing where there is no room", () => {
    const others = (count) => Array.from({ length: count }, (_, index) => heart(`pc${index}`));
    expect([0, 1, 2, 5].map((count) => nightlyDues(heart("a"), others(count), 0).left)).toEqual([0, 1, 2, 3]);
    expect(nightlyDues(heart("a"), others(4), 0).isOwed).toBe(true);
    expect(nightlyDues(heart("a"), others(4), 1)).toEqual({ left: 2, isOwed: false });
    expect(nightlyDues(heart("a", { b: 5 }), [heart("b")], 0)).toEqual({ left: 0, isOwed: false });
  });

  it("puts the open question to a stranger, if there is one", () => {
    const ids = (holds, current) =>
      openCandidates(heart("a", holds), [heart("b"), heart("c")], current).map(({ id }) => id);
    expect(ids({ b: 2 })).toEqual(["c"]);
    expect(ids({ b: 2, c: 1 }, "c")).toEqual(["c"]);
    expect(ids({ b: 1, c: 1 })).toEqual(["b", "c"]);
  });
});

describe("modifiers", () => {
  it("start armed where they plainly apply", () => {
    expect(startsArmed({ arming: "always", targets: [] }, [])).toBe(true);
    expect(startsArmed({ arming: "asked", targets: [] }, [])).toBe(false);
    expect(startsArmed({ arming: "target", targets: ["x"] }, ["y"])).toBe(false);
    expect(startsArmed({ arming: "target", targets: ["x"] }, ["x"])).toBe(true);
  });

  it("end together when they are ongoing from one roll", () => {
    const modifier = (isOngoing, group) => ({ isOngoing, group });
    const all = {
      a: modifier(true, "g"),
      b: modifier(true, "g"),
      c: modifier(false, "g"),
      d: modifier(true, ""),
      e: modifier(true, ""),
    };
    expect(["a", "c", "d"].map((id) => endingWith(all, id))).toEqual([["a", "b"], ["c"], ["d"]]);
  });
});

describe("advances", () => {
  const raise = { kind: "stat", stat: "wrathful", amount: 1 };
  const standing = (changes) => ({
    unspent: 1,
    marked: {},
    stats: statsOf([2, 0, 0, 0, 0]),
    traits: [],
    ...changes,
  });
  const marks = (count) =>
    Object.fromEntries(Array.from({ length: count }, (_, index) => [`slot${index}`, raise]));

  it("add to the stats of creation", () => {
    expect(advancedStats(statsOf([2, 1, 0, 0, -1]), [raise, { ...raise, kind: "boon" }])).toEqual(
      statsOf([3, 1, 0, 0, -1]),
    );
  });

  it("say why they are locked", () => {
    expect(violationOf("x", standing(), raise)).toBeUndefined();
    expect(violationOf("slot0", standing({ marked: marks(1) }), raise)).toBe("Marked");
    expect(violationOf("x", standing({ unspent: 0 }), raise)).toBe("NoneToSpend");
    expect(violationOf("x", standing({ stats: statsOf([3, 0, 0, 0, 0]) }), raise)).toBe("Ceiling");
    expect(violationOf("x", standing(), { kind: "more", trait: "steed" })).toBe("NoTrait");
    expect([4, 5].map((count) => violationOf("x", standing({ marked: marks(count) })))).toEqual([
      "TooSoon",
      undefined,
    ]);
  });
});

describe("starting moves", () => {
  const sovereign = (...owned) =>
    ["starting", "either", "either", "optional", "optional"].map((role, index) => ({
      role,
      isOwned: owned.includes(index),
    }));

  it("takes one of the either-or and one more, which may be the other", () => {
    expect(startingMoveState(sovereign(0, 1, 2), 1)).toEqual({ left: 0, lacksEither: false });
    expect(startingMoveState(sovereign(0, 1, 3), 1)).toEqual({ left: 0, lacksEither: false });
    expect(startingMoveState(sovereign(0, 3, 4), 1)).toEqual({ left: 0, lacksEither: true });
  });

  it("makes way for a new pick without dropping the only either-or", () => {
    const moves = sovereign(0, 1, 3);
    expect(replaceable(moves, 1, moves[4])).toEqual([moves[3]]);
    expect(replaceable(moves, 1, moves[2])).toEqual([moves[1], moves[3]]);
    expect(replaceable(sovereign(0, 1), 1, moves[4])).toEqual([]);
  });
});

describe("traits", () => {
  it("have dot-free keys whatever their names", () => {
    fc.assert(
      fc.property(fc.string(), (name) => /^[^.]+$/.test(keyOf("", name))),
      SEEDED,
    );
  });

  it("never hold more picks than allowed", () => {
    expect(toggled(["a", "b"], "c", 2)).toEqual(["b", "c"]);
    expect(toggled(["a", "b"], "a", 2)).toEqual(["b"]);
  });
});

it("suggests a legal array for any signature", () => {
  const property = fc.property(fc.shuffledSubarray([...STATS], { maxLength: 4 }), (signature) => {
    expect(arrayViolations(suggestedArray(signature), signature)).toEqual([]);
  });
  fc.assert(property, SEEDED);
});

it.each([1, 2, 3, 4, 5, 6, 7, 12, 16])(
  "keeps the portraits of %i Exalts apart, and inside the web",
  (count) => {
    const { height, places } = ringOf(count);
    const points = places.map(({ x, y }) => [x * 6.4, (y * height) / 100]);
    expect(points).toHaveLength(count);
    for (const [index, [x, y]] of points.entries()) {
      expect(Math.min(x, y, 640 - x, height - y)).toBeGreaterThan(55);
      for (const [otherX, otherY] of points.slice(0, index))
        expect(Math.hypot(x - otherX, y - otherY)).toBeGreaterThan(60);
    }
  },
);
