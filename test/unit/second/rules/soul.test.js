import { expect, test } from "vitest";
import { canSway } from "../../../../src/common/principles/rules/influence.ts";
import { responsesTo } from "../../../../src/common/principles/rules/principles.ts";
import { perilsOf } from "../../../../src/common/second-combat/rules/perils.ts";
import { litPowers, motesFor, powerById } from "../../../../src/games/second/rules/anima.ts";
import { reachOf, windOf } from "../../../../src/games/second/rules/circle.ts";
import { underControl } from "../../../../src/games/second/rules/curse.ts";
import { dotPrice } from "../../../../src/games/second/rules/prices.ts";

test("a Sidereal's power costs less as the anima grows, and of two gifts the stronger counts", () => {
  expect([10, 11, 16].map((anima) => motesFor(powerById("battles"), { anima, essence: 2 }))).toEqual([
    10, 5, 1,
  ]);
  const animas = { first: { power: "battles", essence: 4 }, second: { power: "battles", essence: 2 } };
  expect(litPowers({ kind: "mortal", anima: 0, animas }).map(({ essence }) => essence)).toEqual([4]);
});

test("only magic moves a Principle to or from five dots, and nothing moves Survive", () => {
  const movable = (purpose, isMagic) =>
    [1, 2, 3, 4, 5].filter((rating) => canSway(purpose, { rating }, isMagic)).join("");
  expect([
    movable("raise", false),
    movable("raise", true),
    movable("lower", false),
    movable("lower", true),
  ]).toEqual(["123", "1234", "1234", "12345"]);
  expect(canSway("lower", { rating: 5, survival: true }, true)).toBe(false);
});

test("an opposed Principle that wins must be followed, and one that ties may be", () => {
  expect([3, 2, 1].map((opposed) => responsesTo(2, opposed))).toEqual([
    [],
    ["act", "balance"],
    ["act", "suppress"],
  ]);
});

test("a Charm's perils follow from its keywords and from what withstands it", () => {
  expect([perilsOf("Poison", "Physical"), perilsOf("Shaping", "Physical"), perilsOf("", "Valor")]).toEqual([
    [],
    ["shaping"],
    ["mind", "fear"],
  ]);
});

test("the Circle's sense has eight winds and no exact distances", () => {
  expect(
    [
      [1, 0],
      [0, -1],
      [-1, 0],
      [-1, -0.01],
      [-1, 1],
    ].map(([x, y]) => windOf(x, y)),
  ).toEqual(["east", "north", "west", "west", "southWest"]);
  expect([2, 100, 5000].map(reachOf)).toEqual(["atHand", "close", "far"]);
});

test("partial control never helps, and a Half-Caste's fifth dot of Essence costs the blog's 40 XP", () => {
  expect([3, -5, -2].map(underControl)).toEqual([0, -2, -1]);
  expect(dotPrice({ kind: "halfCaste", casteTraits: [], favoured: [] }, "essence", "", 4).xp).toBe(40);
});
