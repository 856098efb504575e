import { expect, test } from "vitest";
import { parseStyles } from "../../../src/common/styles/rules/parse-styles.ts";

test.each([
  ["Craft", "+1 to soak timbers", "dice", true],
  ["Melee", "+1 to soak timbers", "dice", true],
  ["Politics", "+2 to dodge questions", "dice", true],
  ["Politics", "+1 to damage reputations", "dice", true],
  ["Craft", "+1 armour repair", "dice", true],
  ["Survival", "+1 to soak against cold", "soak", false],
  ["Survival", "+1 to soak lethal damage", "soak", false],
  ["Athletics", "+1 to dodge arrows", "defence", false],
  ["Melee", "+1 to damage doors", "damage", false],
])("in a %s Style, %s gives %s", (ability, bonus, kind, isReported) => {
  const { styles, problems } = parseStyles(`Wright Style (${ability})\n1: +1 dice\n2: ${bonus}\n3: +1 dice`);
  expect(styles[0].bonuses[1].kind).toBe(kind);
  expect(problems).toEqual(isReported ? [{ line: 3, kind: "taskBonus", detail: bonus }] : []);
});
