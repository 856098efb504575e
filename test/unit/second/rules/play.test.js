import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { applyCharmLimit } from "../../../../src/games/second/rules/charm-limit.ts";
import { amountsOf, guessEffects } from "../../../../src/games/second/rules/charm-effects.ts";
import {
  dodgingEssence,
  halved,
  naturalSoak,
  resistancePrice,
} from "../../../../src/games/second/rules/defences.ts";
import { diceCap, dvCap, excellencyMotes, withinCap } from "../../../../src/games/second/rules/dice-cap.ts";
import { priceOf } from "../../../../src/games/second/rules/patterning.ts";
import { readPoolCommand } from "../../../../src/games/second/rules/pool-command.ts";
import { labourState, stuntReward, usualAttribute } from "../../../../src/games/second/rules/rolls.ts";

describe("the late perfect dodge", () => {
  const dodge = { motes: 3, willpower: 0 };
  const fiveAttacks = (isRepeat) => [
    priceOf(dodge, { late: "first", minEssence: 2 }),
    ...Array(4).fill(priceOf(dodge, { late: "again", minEssence: 2, isRepeat })),
  ];
  const total = (prices, part) => prices.reduce((sum, price) => sum + price[part], 0);

  it("costs 5 motes and 2 Willpower, then 3 motes, or 2 in a pattern", () => {
    expect(fiveAttacks(false).slice(0, 2)).toEqual([
      { motes: 5, willpower: 2 },
      { motes: 3, willpower: 0 },
    ]);
    expect(fiveAttacks(true)[1]).toEqual({ motes: 2, willpower: 0 });
  });

  it("comes to 17 motes over five attacks, or 13 in a pattern", () => {
    expect([false, true].map((isRepeat) => total(fiveAttacks(isRepeat), "motes"))).toEqual([17, 13]);
    expect(total(fiveAttacks(true), "willpower")).toBe(2);
  });
});

it("repeats a Charm for one mote in place of its whole price, and a free one for nothing", () => {
  const repeated = (motes, willpower) => priceOf({ motes, willpower }, { isRepeat: true });
  expect([repeated(8, 1), repeated(0, 1), repeated(0, 0)]).toEqual(
    [1, 1, 0].map((motes) => ({ motes, willpower: 0 })),
  );
});

describe("the dice cap", () => {
  const basis = { attribute: 4, ability: 5, essence: 3, style: 2 };

  it("depends on the kind of Exalt", () => {
    const caps = ["solar", "abyssal", "lunar", "sidereal", "terrestrial"].map((kind) =>
      diceCap({ ...basis, kind }),
    );
    expect(caps).toEqual([9, 9, 4, 3, 7]);
    expect(diceCap({ ...basis, kind: "lunar", isFurious: true })).toBe(7);
  });

  it("holds a Solar's Dodge DV to half of twice Dexterity and Dodge, plus Essence", () => {
    const rating = fc.integer({ min: 1, max: 10 });
    const holds = (dexterity, dodge, essence) => {
      const pool = dexterity + dodge + essence;
      return (
        halved(pool, true) + dvCap(pool, dexterity + dodge) ===
        Math.ceil((2 * (dexterity + dodge) + essence) / 2)
      );
    };
    fc.assert(fc.property(rating, rating, rating, holds), { seed: 1 });
  });

  it("counts a bought success as two dice, and leaves the rest to the First Excellency", () => {
    const claims = [
      { size: 2, steps: 3, isStepped: true },
      { size: 1, steps: 4, isStepped: true },
    ];
    expect(withinCap(5, claims)).toMatchObject([
      { steps: 2, isCapped: true },
      { steps: 1, isCapped: true },
    ]);
  });

  it("is never exceeded", () => {
    const claim = fc.record({ size: fc.nat(4), steps: fc.nat(12), isStepped: fc.boolean() });
    const holds = (cap, claims) => withinCap(cap, claims).reduce((sum, { dice }) => sum + dice, 0) <= cap;
    fc.assert(fc.property(fc.nat(12), fc.array(claim), holds), { seed: 1 });
  });

  it("is cheaper to fill for the Dragon-Blooded", () => {
    const prices = (kind) =>
      ["first", "second", "third"].map((name) => excellencyMotes(`${name}Excellency`, kind, 3));
    expect([prices("solar"), prices("terrestrial")]).toEqual([
      [3, 6, 4],
      [2, 6, 3],
    ]);
  });
});

describe("the Charm limit", () => {
  const combo = { id: "combo", charms: ["a", "b", "c"] };

  it("admits one Charm, again and again", () => {
    expect(applyCharmLimit({ used: [] }, ["a"], [combo])).toEqual({ barred: [] });
    expect(applyCharmLimit({ used: ["a"] }, ["a"], [])).toEqual({ barred: [] });
    expect(applyCharmLimit({ used: [] }, ["a", "z"], [combo])).toEqual({ barred: ["z"] });
  });

  it("opens a Combo only before any Charm is used, and only once", () => {
    expect(applyCharmLimit({ used: [] }, ["a", "b"], [combo])).toEqual({ barred: [], opens: combo });
    expect(applyCharmLimit({ used: [] }, [], [combo], combo)).toEqual({ barred: [], opens: combo });
    expect(applyCharmLimit({ used: ["a"] }, ["b"], [combo], combo)).toEqual({ barred: ["b"] });
    expect(applyCharmLimit({ used: ["a"], combo }, ["c", "z"], [combo], combo)).toEqual({ barred: ["z"] });
  });
});

it("pays stunts 1, 2 or 3 motes, or double without the house rule, or Willpower from two dice", () => {
  const paid = (options) => [1, 2, 3].map((dice) => Object.values(stuntReward(dice, options)));
  expect(paid({ isHalved: true })).toEqual([
    [1, 0],
    [2, 0],
    [3, 0],
  ]);
  expect(paid({ isHalved: false, wantsWillpower: true })).toEqual([
    [2, 0],
    [0, 1],
    [0, 1],
  ]);
});

it("gives the knight DV 1, and soaks by the kind of damage", () => {
  expect(halved(2 + 1 + dodgingEssence(1), false)).toBe(1);
  expect(["bashing", "lethal", "aggravated"].map((kind) => naturalSoak(5, kind))).toEqual([5, 2, 0]);
});

it("drains two Willpower a scene by natural persuasion, and earns Limit once by unnatural", () => {
  const tired = { willpower: 2, hasStrained: false };
  expect(resistancePrice({ ...tired, willpower: 1 }, 3, false)).toEqual({ willpower: 1, limit: 0 });
  expect(resistancePrice(tired, 1, false)).toEqual({ willpower: 0, limit: 0 });
  expect(resistancePrice(tired, 3, true)).toEqual({ willpower: 3, limit: 1 });
  expect(resistancePrice({ ...tired, hasStrained: true }, 3, true).limit).toBe(0);
});

it("keeps finished work done after its Charm is released", () => {
  const at = (successes, isSustained) => labourState({ goal: 20, successes, isBotched: false }, isSustained);
  expect([at(19, true), at(19, false), at(20, false)]).toEqual(["open", "failed", "done"]);
});

it("pairs the Abilities of either list with an Attribute", () => {
  expect(["melee", "archery", "integrity", "sail"].map(usualAttribute)).toEqual([
    "dexterity",
    "dexterity",
    "wits",
    "wits",
  ]);
});

it("adds ratings to a Charm's effects, and knows an Excellency by its name", () => {
  const effects = [
    { kind: "soak", amount: 2, plus: "essence" },
    { kind: "soak", amount: 0, plus: "trait" },
  ];
  expect(amountsOf(effects, { essence: 3, trait: 4 })).toEqual({ soak: 9 });
  expect(guessEffects("2nd Melee Excellency")).toMatchObject([{ kind: "secondExcellency" }]);
  expect(guessEffects("First Strike")).toEqual([]);
});

describe("/pool", () => {
  it.each([
    " 8 difficulty 3 auto -1",
    "8d10 AUTO: −1, diff=3",
    " 5 + 4 - 1 dice vs 3 successes -1",
    "8 d3 auto -1",
  ])("reads %j", (typed) =>
    expect(readPoolCommand(`${typed} # Wall #2 `)).toEqual({
      dice: 8,
      difficulty: 3,
      automatic: -1,
      title: "Wall #2",
    }),
  );

  it.each(["", "many", "2.5", "8 hard", "8 diff 2 diff 3", "8d6"])("cannot read %j", (typed) =>
    expect(() => readPoolCommand(typed)).toThrow("cannot read"),
  );

  it("names a number that is out of range", () => {
    expect(() => readPoolCommand("101")).toThrow(/^dice must be/);
    expect(() => readPoolCommand("4 difficulty 0")).toThrow(/^difficulty must be/);
  });
});
