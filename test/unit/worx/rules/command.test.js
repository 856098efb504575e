import { expect, test } from "vitest";
import { readOreCommand } from "../../../../src/games/worx/rules/dice/command.ts";

test.each([
  "6 master 1 difficulty 4 # Locks",
  "  6D   MASTER 1  Difficulty 4   #Locks ",
  "6d10 + master=1, diff:4 # Locks",
  "6 dice m1 d4 # Locks",
  "6\u00a0master\u00a01\ndifficulty 4 # Locks",
])("reads %j", (typed) => {
  expect(readOreCommand(typed)).toMatchObject({
    dice: 6,
    master: 1,
    difficulty: 4,
    threshold: 2,
    title: "Locks",
  });
});

test("each mention of expert is one more die", () => {
  expect(readOreCommand("3 expert 10 expert 9 curse 2 actions 2 squish 1")).toMatchObject({
    expertFaces: [10, 9],
    curse: 2,
    actions: 2,
    squish: 1,
  });
});

test.each([
  ["", /needs dice/],
  ["lots", /cannot read "lots"/],
  ["6d6", /cannot read "6d6"/],
  ["2.5", /cannot read "2.5"/],
  ["6 difficulty", /cannot read "difficulty"/],
  ["6 s 1", /cannot read "s"/],
  ["6 +2", /cannot read "\+2"/],
  ["6 diff 3 diff 4", /difficulty is given twice/],
  ["31", /^dice must be/],
  ["6 difficulty 11", /^difficulty must be/],
  [`6 # ${"x".repeat(500)}`, /^length must be/],
])("refuses %j and says why", (typed, message) => {
  expect(() => readOreCommand(typed)).toThrow(message);
});
