import fc from "fast-check";
import { expect, it } from "vitest";
import { damageDice } from "../../../src/common/second-combat/rules/damage.ts";

const sword = { strength: 3, weapon: 5, successes: 2, essence: 2, naturalSoak: 1, armourSoak: 0 };

it.each([
  ["rolls raw damage less soak", { armourSoak: 3 }, 6],
  ["lets a child's knife do nothing to plate", { strength: 0, weapon: 1, successes: 1, armourSoak: 12 }, 0],
  ["does nothing when soak equals raw damage", { armourSoak: 9, overwhelming: 4 }, 0],
  ["raises a scratch to Essence", { armourSoak: 8 }, 2],
  ["caps that at the damage potential", { strength: 1, weapon: 1, successes: 0, essence: 5 }, 2],
  ["raises a scratch to Overwhelming", { armourSoak: 8, overwhelming: 4 }, 4],
  ["stops potential 10 at Hardness 11", { strength: 2, weapon: 8, successes: 20, hardness: 11 }, 0],
  ["lets a tie with Hardness through", { hardness: 8 }, 9],
  ["halves Hardness for a piercing hit, rounding down", { hardness: 17, piercing: true }, 9],
  ["halves armour soak but not natural soak", { naturalSoak: 4, armourSoak: 7, piercing: true }, 3],
])("%s", (_, change, dice) => expect(damageDice({ ...sword, ...change })).toBe(dice));

it("never rewards more armour, nor punishes piercing", () => {
  const ratings = [...Object.keys(sword), "hardness", "overwhelming"].map((name) => [name, fc.nat(15)]);
  const ordered = (hit) =>
    damageDice({ ...hit, armourSoak: hit.armourSoak + 1 }) <= damageDice(hit) &&
    damageDice({ ...hit, piercing: true }) >= damageDice(hit);
  fc.assert(fc.property(fc.record(Object.fromEntries(ratings)), ordered), { seed: 1 });
});

it.each([
  { strength: undefined },
  { weapon: "5" },
  { armourSoak: -1 },
  { hardness: 1.5 },
  { piercing: "yes" },
])("refuses %o by name", (change) =>
  expect(() => damageDice({ ...sword, ...change })).toThrow(`${Object.keys(change)[0]} must be`),
);
