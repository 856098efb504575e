import fc from "fast-check";
import { expect, it } from "vitest";
import { ARMOR_CLASSES, reincarnatedStatics } from "../../../../src/games/reincarnated/rules/statics.ts";
import characters from "../../../fixtures/reincarnated-statics.json";

const novice = { essence: 1, attributes: { insight: 1, wits: 1 }, abilities: {} };

it.each(characters)("derives the values of $name", ({ traits, statics }) => {
  expect(reincarnatedStatics(traits)).toEqual(statics);
});

it.each([
  ["none", 1, 1],
  ["light", 2, 0],
  ["medium", 0, 2],
  ["heavy", 0, 3],
])("gives a novice in %s armour Evasion %i and Soak %i", (armor, evasion, soak) => {
  expect(reincarnatedStatics({ ...novice, armor })).toMatchObject({
    evasion,
    soak,
    dv: Math.max(evasion, soak),
  });
});

it("gives a mortal no motes", () => {
  const mortal = reincarnatedStatics({ ...novice, essence: 0 });
  expect(mortal).toMatchObject({ personalMotes: 0, peripheralMotes: 0, health: 7 });
});

it("adds 3 Health and 2 Personal motes for each level of Essence", () => {
  const levels = (essence, endurance, armor) => {
    const traits = { ...novice, abilities: { endurance }, armor };
    const before = reincarnatedStatics({ ...traits, essence });
    const after = reincarnatedStatics({ ...traits, essence: essence + 1 });
    expect([after.health - before.health, after.personalMotes - before.personalMotes]).toEqual([3, 2]);
  };
  const essence = fc.integer({ min: 1, max: 9 });
  fc.assert(fc.property(essence, fc.nat(5), fc.constantFrom(...ARMOR_CLASSES), levels), { seed: 1 });
});

it.each([
  [{ armor: "plate" }, /^armor must be one of none, light, medium, heavy/],
  [{ essence: -1 }, /^essence must/],
  [{ attributes: { wits: 2 } }, /^attributes\.insight must/],
  [{ abilities: { athletics: "3" } }, /^abilities\.athletics must/],
  [{ abilities: undefined }, /^abilities must be an object/],
])("refuses %j", (change, message) => {
  expect(() => reincarnatedStatics({ ...novice, ...change })).toThrow(message);
});
