import { AS_WRITTEN } from "../../../src/common/holder/rules/bearer.ts";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { brokenRule, totals } from "../../../src/common/gear/rules/attunement.ts";
import { ARMOUR_FIGURES, armourLine } from "../../../src/common/gear/rules/lines.ts";
import { materialRefusal } from "../../../src/common/gear/rules/materials.ts";
import { amountOf, inForce, reservoirSize, stoneRespiration } from "../../../src/common/gear/rules/powers.ts";

const thing = (rest) => ({ motes: 5, rating: 2, family: "jade", exalts: [], castes: [], ...rest });
const attuned = (rest) => ({ item: thing(rest), bond: "attuned" });
const dawn = { treatment: AS_WRITTEN, exalt: "solar", caste: "dawn", essence: 2 };

describe("attunement", () => {
  const forDawns = attuned({ exalts: ["solar"], castes: ["Dawn"] });

  it("is open to the kinds and castes that an artifact names", () => {
    expect(brokenRule(forDawns, [], dawn)).toBeUndefined();
    expect(brokenRule(forDawns, [], { ...dawn, caste: "night" })).toBe("caste");
    expect(brokenRule(forDawns, [], { ...dawn, exalt: "lunar" })).toBe("exalt");
    expect(brokenRule(forDawns, [], { ...dawn, caste: undefined })).toBeUndefined();
  });

  it("is closed to mortals, unless the artifact was made for them", () => {
    const mortal = { ...dawn, exalt: "mortal" };
    expect(brokenRule(attuned(), [], mortal)).toBe("mortal");
    expect(brokenRule(attuned({ exalts: ["mortal"] }), [], mortal)).toBeUndefined();
  });

  it("does not ask again who may attune, once that was allowed", () => {
    expect(
      brokenRule({ ...forDawns, bond: "doubled" }, [], { ...dawn, exalt: "lunar" }, "attuned"),
    ).toBeUndefined();
  });

  it("can always be released", () => {
    expect(brokenRule({ ...forDawns, bond: "none" }, [], { ...dawn, exalt: "mortal" })).toBeUndefined();
  });

  it("commits motes, twice over for a foreign material's bonus, up to the pool", () => {
    const others = [
      { item: thing(), bond: "doubled" },
      { item: thing(), bond: "none" },
    ];
    expect(totals(others, dawn).motes).toBe(10);
    expect(brokenRule(attuned(), others, { ...dawn, motes: 15 })).toBeUndefined();
    expect(brokenRule(attuned(), others, { ...dawn, motes: 14 })).toBe("motes");
  });

  it("needs the motes at hand, in the pool that the artifact takes them from", () => {
    const bearer = { ...dawn, motes: 40, motesLeft: (isPersonal) => (isPersonal ? 4 : 5) };
    expect(brokenRule(attuned(), [], bearer)).toBeUndefined();
    expect(brokenRule(attuned({ personal: true }), [], bearer)).toBe("spent");
    expect(brokenRule({ item: thing(), bond: "doubled" }, [], bearer, "attuned")).toBeUndefined();
  });

  it("counts ratings against a limit, by material and never below nothing", () => {
    const adjust = (family) => (family === "jade" ? -2 : 0);
    const bearer = { ...dawn, motes: 0, artifactLimit: { limit: 2, adjust } };
    const others = [attuned({ rating: 1 }), attuned({ rating: 3 })];
    expect(totals(others, bearer).ratings).toBe(1);
    expect(brokenRule(attuned({ rating: 1, family: "" }), others, bearer)).toBeUndefined();
    expect(brokenRule(attuned({ rating: 2, family: "" }), others, bearer)).toBe("limit");
  });
});

describe("materials", () => {
  const brittle = { refusesArmour: true, refusesHeavy: true };
  const piece = (form, weight, natural = false) => ({ form, weight, natural });

  it("may refuse armour and heavy weapons", () => {
    const pieces = [
      piece("armour", "light"),
      piece("weapon", "heavy"),
      piece("weapon", "medium"),
      piece("wonder", "heavy"),
    ];
    expect(pieces.map((each) => materialRefusal(brittle, each))).toEqual([
      "armour",
      "heavy",
      undefined,
      undefined,
    ]);
    expect(pieces.filter((each) => materialRefusal({}, each))).toEqual([]);
  });

  it("never make a fist", () => {
    expect(materialRefusal({}, piece("weapon", "light", true))).toBe("natural");
  });

  it("never turn a penalty into a bonus, or soak into a debt", () => {
    const line = fc.record(
      Object.fromEntries(ARMOUR_FIGURES.map((key) => [key, fc.integer({ min: -9, max: 9 })])),
    );
    fc.assert(
      fc.property(line, fc.array(line), (base, changes) => {
        const { mobility, ...others } = armourLine(base, changes);
        return mobility <= 0 && Object.values(others).every((value) => value >= 0);
      }),
      { seed: 4 },
    );
  });
});

describe("powers", () => {
  const power = (rest) => ({ mode: "constant", needsAttunement: true, on: false, withheld: false, ...rest });

  it.each([
    [{}, true, true],
    [{}, false, false],
    [{ needsAttunement: false }, false, true],
    [{ mode: "switched" }, true, false],
    [{ mode: "switched", on: true }, true, true],
    [{ mode: "switched", on: true }, false, false],
    [{ mode: "situational", on: true }, true, false],
    [{ withheld: true }, true, false],
  ])("%j, attuned %s, is in force: %s", (rest, isAttuned, expected) => {
    expect(inForce(power(rest), isAttuned)).toBe(expected);
  });

  it("scale with a trait of the bearer", () => {
    const traitOf = (trait) => ({ valour: 4 })[trait];
    expect(amountOf({ value: -1, per: "valour" }, traitOf)).toBe(-4);
    expect(amountOf({ value: 2, per: "" }, traitOf)).toBe(2);
  });

  it("draw on hearthstones by the dot", () => {
    const stones = [{ rating: 2 }, { rating: 3 }];
    expect(reservoirSize({ motes: 100, perStoneDot: 10 }, stones)).toBe(150);
    expect(stoneRespiration(stones)).toBe(10);
  });
});
