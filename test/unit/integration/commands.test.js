import fc from "fast-check";
import { expect, test } from "vitest";
import { chipValues, readAct } from "../../../src/common/integration/rules/commands.ts";

const chips = [
  { id: "difficulty", value: 1 },
  { id: "unexpected", value: false },
  { id: "expertFace", value: "10", options: [{ id: "10" }, { id: "9" }] },
  { id: "maneuver", value: "strike", options: [{ id: "displayMove" }] },
];

test("a roll's name may have spaces, and chips may stand anywhere", () => {
  expect(readAct(" Hold\u00a0 Fast, modifier = −1,\nexcellency=on ")).toEqual({
    name: "Hold Fast",
    settings: { modifier: "-1", excellency: "on" },
  });
  expect(readAct("difficulty=3 skill:fight").name).toBe("skill:fight");
});

test("a command without a roll, or far too long, is refused", () => {
  expect(() => readAct(" difficulty=3")).toThrow("names no roll");
  expect(() => readAct("a".repeat(501))).toThrow("length");
});

test("each setting takes its chip's id and type", () => {
  const settings = { DIFFICULTY: "+3", unexpected: "Yes", expertface: "9", maneuver: "displaymove" };
  expect(chipValues(settings, chips)).toEqual({
    difficulty: 3,
    unexpected: true,
    expertFace: "9",
    maneuver: "displayMove",
  });
});

test("what fits no chip stays as typed, so that its refusal can quote it", () => {
  const settings = { difficulty: "", unexpected: "maybe", luck: "2" };
  expect(chipValues(settings, chips)).toEqual(settings);
});

test("any whole number survives being typed", () => {
  fc.assert(
    fc.property(fc.integer(), fc.constantFrom("=", " = ", "= "), (difficulty, equals) => {
      const { settings } = readAct(`Dodge difficulty${equals}${difficulty}`);
      expect(chipValues(settings, chips)).toEqual({ difficulty });
    }),
    { seed: 1 },
  );
});
