import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { appearanceShift } from "../../../src/common/second-combat/rules/influence.ts";
import { blowOf } from "../../../src/common/second-combat/rules/blows.ts";
import {
  dvPenaltyAt,
  flurryPenalty,
  joinBattle,
  nextTick,
  reactionCount,
  takeAction,
} from "../../../src/common/second-combat/rules/ticks.ts";

const arm = (damage, more) => ({
  damage,
  doubling: 0,
  essence: 1,
  piercing: false,
  overwhelming: 0,
  ...more,
});
const guard = (more) => ({ dv: 0, naturalSoak: 0, armourSoak: 0, hardness: 0, ...more });

describe("a blow", () => {
  it("from the child does nothing to the knight, where the core rules give a die", () => {
    const knight = guard({ dv: 1, armourSoak: 12 });
    expect(blowOf(2, arm(1), knight)).toMatchObject({ isHit: true, extra: 1, raw: 2, dice: 0 });
    expect(blowOf(2, arm(1, { isCore: true }), knight).dice).toBe(1);
  });

  it("that only touches, with Strength 2 and a dire chain, is one short of Hardness 11", () => {
    const touch = (damage, more) =>
      blowOf(9, arm(damage, { isTouch: true, ...more }), guard({ hardness: 11 }));
    expect(touch(2 + 8)).toMatchObject({ isHit: true, isStopped: true });
    expect(touch(3 + 8)).toMatchObject({ isStopped: false, dice: 0 });
    expect(touch(2 + 8, { ignoresHardness: true }).isStopped).toBe(false);
  });

  it("meets Hardness with its potential, or by the core rules with its raw damage", () => {
    const dice = (more, successes = 9) => blowOf(successes, arm(5, more), guard({ hardness: 8 })).dice;
    expect([dice(), dice({ piercing: true }), dice({ ignoresHardness: true })]).toEqual([0, 14, 14]);
    expect([dice({ isCore: true }), dice({ isCore: true }, 3)]).toEqual([14, 0]);
  });

  it("is tripled by two doublings", () => expect(blowOf(2, arm(5, { doubling: 2 }), guard()).raw).toBe(21));

  it("that cannot miss hits by its own measure, unless a perfect defence avoids it", () => {
    const [sure, wall] = [arm(5, { certain: 2 }), guard({ dv: 6 })];
    expect([0, 7].map((successes) => blowOf(successes, sure, wall).extra)).toEqual([2, 1]);
    expect(blowOf(9, sure, wall, "avoids").isHit).toBe(false);
    expect(blowOf(9, sure, wall, "endures")).toMatchObject({ isHit: true, dice: 0 });
  });
});

describe("ticks", () => {
  function joined(successes, more) {
    const stance = { weapons: {} };
    joinBattle(stance, { battle: "b", successes, isBotched: false, joinedAt: 0, isLate: false, ...more });
    return stance;
  }
  const act = (stance, speed, more) =>
    takeAction(stance, {
      action: "one",
      battle: "b",
      tick: 2,
      size: 2,
      dvPenalty: 1,
      weapon: "axe",
      aim: 0,
      isMagical: false,
      speed,
      ...more,
    });

  it("start from the best Join Battle, and a latecomer moves nobody", () => {
    const all = [
      joined(8),
      joined(5),
      joined(1),
      joined(7, { isBotched: true }),
      joined(9, { isLate: true, joinedAt: 11 }),
    ];
    expect(all.map((stance) => nextTick(stance, reactionCount(all)))).toEqual([0, 3, 6, 6, 11]);
  });

  it("wait for a flurry, which takes its slowest Speed and adds up its penalties", () => {
    const stance = joined(0);
    act(stance, 6);
    expect([nextTick(stance, 0), stance.weapons]).toEqual([2, { axe: 1 }]);
    act(stance, 4);
    expect([nextTick(stance, 0), dvPenaltyAt(stance, 7), dvPenaltyAt(stance, 8)]).toEqual([8, 2, 0]);
  });

  it("charge a Charm's flurry one DV penalty, and start each action afresh", () => {
    const stance = joined(0);
    for (const speed of [5, 5]) act(stance, speed, { isMagical: true });
    expect(stance.dvPenalty).toBe(1);
    act(stance, 3, { action: "two", tick: 7, size: 1, dvPenalty: 0 });
    expect(stance).toMatchObject({ speed: 3, dvPenalty: 0, weapons: {} });
    expect([dvPenaltyAt(stance, 6), dvPenaltyAt(stance, 7)]).toEqual([1, 0]);
  });

  it("take 3, 4 and 5 dice from a flurry of three", () =>
    expect([flurryPenalty(1, 1), ...[1, 2, 3].map((place) => flurryPenalty(3, place))]).toEqual([
      0, 3, 4, 5,
    ]));
});

it("lets Appearance move an MDV by three at most", () => {
  expect(appearanceShift(4, 2)).toBe(-2);
  fc.assert(
    fc.property(fc.nat(10), fc.nat(10), (a, b) => Math.abs(appearanceShift(a, b)) <= 3),
    { seed: 1 },
  );
});
