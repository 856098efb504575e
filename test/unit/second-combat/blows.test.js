import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { blowOf, levelsOf, toBeat } from "../../../src/common/second-combat/rules/blows.ts";
import { chanceOf, scoreOf } from "../../../src/common/pools/rules/outcomes.ts";
import { verdictOf } from "../../../src/common/second-combat/rules/influence.ts";

const lance = { damage: 11, doubling: 0, essence: 3, piercing: false, overwhelming: 0 };
const farisy = { dv: 5, naturalSoak: 3, armourSoak: 11, hardness: 0 };

describe("scores", () => {
  it("counts tens twice, except for damage", () => {
    expect(scoreOf([10, 7, 6]).successes).toBe(3);
    expect(levelsOf([10, 7, 6])).toBe(2);
  });

  it("botches only without an automatic success", () => {
    expect(scoreOf([1, 4])).toEqual({ successes: 0, botch: true });
    expect(scoreOf([1, 4], 1)).toEqual({ successes: 1, botch: false });
  });

  it("gives the odds that counting every roll gives", () => {
    const faces = Array.from({ length: 1000 }, (_, roll) =>
      [...String(roll).padStart(3, "0")].map((digit) => +digit + 1),
    );
    const property = fc.property(
      fc.integer({ min: -2, max: 2 }),
      fc.integer({ min: -1, max: 6 }),
      (automatic, dv) => {
        const hits = faces.filter(
          (roll) => blowOf(scoreOf(roll, automatic).successes, lance, { ...farisy, dv }).isHit,
        );
        expect(chanceOf(3, automatic, toBeat(dv))).toBeCloseTo(hits.length / 1000, 9);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 25 });
  });
});

describe("a blow", () => {
  it.each([
    ["misses on a tie", 5, {}, { isHit: false, dice: 0 }],
    ["can be soaked whole", 8, {}, { isHit: true, raw: 14, dice: 0 }],
    ["deals at least Essence once past soak", 9, {}, { raw: 15, dice: 3 }],
    ["adds its spare successes", 9, { damage: 16 }, { extra: 4, raw: 20, dice: 6 }],
    ["adds doublings", 6, { doubling: 2 }, { raw: 36, dice: 22 }],
    ["halves only armour when piercing", 7, { piercing: true }, { dice: 5 }],
  ])("%s", (_, successes, weapon, blow) => {
    expect(blowOf(successes, { ...lance, ...weapon }, farisy)).toMatchObject(blow);
  });
});

it("weighs one Principle as Willpower, and never crosses an Urge", () => {
  expect(verdictOf({ kind: "nothing" }, 1)).toBe("complies");
  expect(verdictOf({ kind: "principle", rating: 3 }, 3)).toBe("resists");
  expect(verdictOf({ kind: "principle", rating: 2 }, 3)).toBe("complies");
  expect(verdictOf({ kind: "urge" }, 10)).toBe("unacceptable");
});
