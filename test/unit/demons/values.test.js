import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { filterBreeds } from "../../../src/common/demons/rules/bestiary.ts";
import { blankDemon, USES } from "../../../src/common/demons/rules/demon.ts";
import { rangeFlags } from "../../../src/common/demons/rules/ranges.ts";
import { figureOf, statsOf } from "../../../src/common/demons/rules/values.ts";
import { boxesOf, healthOf, levelsTaken, withLost } from "../../../src/common/demons/rules/wounds.ts";

const folder = new URL("../../../packs/demons/", import.meta.url);
const breeds = readdirSync(folder)
  .filter((file) => !file.startsWith("_"))
  .map((file) => parse(readFileSync(new URL(file, folder), "utf8")))
  .map(({ name, system }) => ({ ...blankDemon(), ...system, name, words: system.urge }));
const breed = (name) => breeds.find((each) => each.name.startsWith(name));
const farisyya = breed("Farisyya");

describe("derived values", () => {
  it("match the two published demons", () => {
    expect(statsOf(farisyya)).toEqual({
      joinBattle: 3,
      dv: 5,
      accuracy: 12,
      damage: [16, 11],
      soak: 14,
      healthLevels: 6,
      mdv: 4,
    });
    expect(statsOf(breed("Kordroma"))).toEqual({
      joinBattle: 2,
      dv: 2,
      accuracy: 3,
      damage: [5],
      soak: 5,
      healthLevels: 3,
      mdv: 3,
    });
  });

  it("follow the chosen Style, and the best one once that is gone", () => {
    const fed = (dv) => figureOf({ ...farisyya, feeds: { ...farisyya.feeds, dv } }, "dv").value;
    expect(["style2", "attribute", "deleted", "style4"].map(fed)).toEqual([3, 1, 5, 5]);
  });

  it("keep other damage modes at their distance from an override", () => {
    const demon = { ...farisyya, overrides: { ...farisyya.overrides, damage: 18 } };
    expect(statsOf(demon).damage).toEqual([18, 13]);
    expect(figureOf(demon, "damage")).toMatchObject({ value: 18, formula: 16 });
  });

  it("flag ratings outside the guide's ranges", () => {
    const styles = [5, 6, 19, 20].map((rating) => ({ name: `${rating}`, attribute: "physical", rating }));
    const flags = rangeFlags({ ...farisyya, social: 7, mental: 11, enlightenment: 5, styles });
    expect(flags.map((flag) => `${flag.kind} ${flag.rating}`)).toEqual([
      "exceptional 7",
      "attribute 11",
      "style 5",
      "style 20",
      "enlightenment 5",
    ]);
    expect(rangeFlags({ ...blankDemon(), nature: "mortal" })).toEqual([]);
  });
});

describe("wounds", () => {
  it("halves bashing upwards and doubles aggravated", () => {
    expect(["bashing", "lethal", "aggravated"].map((kind) => levelsTaken(3, kind))).toEqual([2, 3, 6]);
  });

  it("costs a die a level, and a full track ends the fight", () => {
    const wounds = { bashing: 1, lethal: 0, aggravated: 2 };
    expect(healthOf(4, wounds)).toEqual({ max: 4, value: 1, penalty: 3, isDown: false });
    expect(boxesOf(4, wounds)).toEqual(["aggravated", "aggravated", "bashing", undefined]);
    expect(healthOf(2, wounds)).toEqual({ max: 2, value: 0, penalty: 2, isDown: true });
  });

  it("can be set to any total", () => {
    const count = fc.nat(9);
    const property = fc.property(
      fc.record({ bashing: count, lethal: count, aggravated: count }),
      count,
      (wounds, lost) => {
        const set = withLost(wounds, lost);
        expect(healthOf(30, set).penalty).toBe(lost);
        expect(set.aggravated).toBe(Math.min(lost, wounds.aggravated));
      },
    );
    fc.assert(property, { seed: 1 });
  });
});

describe("the bestiary", () => {
  const originals = breeds.filter(({ name }) => !/^(Farisyya|Kordroma)/.test(name));

  it("has every use at three Enlightenments or more", () => {
    expect(originals.length).toBeGreaterThanOrEqual(22);
    for (const use of USES) {
      const ratings = new Set(filterBreeds(originals, { use }).map((each) => each.enlightenment));
      expect(ratings.size, use).toBeGreaterThanOrEqual(3);
    }
  });

  it.each(originals.map((each) => [each.name, each]))("keeps %s within the guide", (_, demon) => {
    expect([2, 3]).toContain(demon.charms.length);
    expect(demon.drawback).not.toBe("");
    expect(rangeFlags(demon).filter(({ kind }) => kind !== "exceptional")).toEqual([]);
  });

  it("says what each breed is for, and gives it two or three threats, one of them harmful", () => {
    for (const { name, purpose, threats } of breeds) {
      expect(purpose, name).toBeTruthy();
      expect([2, 3], name).toContain(threats.length);
      expect(
        threats.some(({ harm, isGrievous }) => harm || isGrievous),
        name,
      ).toBe(true);
    }
  });

  it("filters by Enlightenment, use and words together", () => {
    const found = filterBreeds(breeds, { enlightenment: "2", use: "craft", search: " MIDNIGHT  kordróma" });
    expect(found).toEqual([breed("Kordroma")]);
  });
});
