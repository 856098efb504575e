import fc from "fast-check";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { RuleError } from "../../../../src/dice/limits.ts";
import { finderOf } from "../../../../src/games/second/rules/import/matching.ts";
import { readStatBlock } from "../../../../src/games/second/rules/import/stat-block.ts";

const block = readFileSync(new URL("../../../fixtures/import/eel-warden.txt", import.meta.url), "utf8");
const { character } = readStatBlock(block);
const kindsOf = ({ problems }) => problems.map(({ key }) => key.split(".").at(-1));
const edited = (from, to) => readStatBlock(block.replace(from, to));

test("the books' layout", () => {
  expect(character).toMatchObject({
    ...{ name: "Warden of the Eel Traps", kind: "spirit", isNpc: true, essence: 2, willpower: 5 },
    attributes: { strength: 4, appearance: 2, wits: 3 },
    abilities: { martialArts: 2, melee: 3 },
    virtues: { valour: 3 },
    specialties: [{ name: "Tridents", ability: "melee", rating: 1 }],
    backgrounds: [{ name: "Allies", detail: "Otters", rating: 2 }, { name: "Resources" }],
    charms: [{ name: "First Excellency (Melee)" }, { name: "Mud Remembers" }],
    attacks: [
      { name: "Trident", isTotal: true, accuracy: 8, damage: 8, defence: 8 },
      { harm: "bashing", range: 10, tags: { thrown: true } },
    ],
    armour: [{ name: "Wicker coat", line: { lethal: 2, bashing: 3, mobility: -1 } }],
    printed: { dodge: 4, lethal: 5, bashing: 7, motes: 45, levels: { zero: 1, one: 3, two: 3, four: 1 } },
  });
  expect(kindsOf(readStatBlock(block))).toEqual(["kindGuessed"]);
});

const LABEL = /(?<=^|\d )(?:[A-Z]\w+ ?){1,2}:/gm;
const RATING = /(?<=[a-z]) (\d)(?=[,;\n])/g;
const onTraits = (vary) => (text) => text.replace(/^(?:Attributes|Virtues):.*\n/gm, vary);

test.each([
  ["Windows line ends, double-spaced", (text) => text.replaceAll("\n", "\r\n\r\n")],
  ["BBCode", (text) => text.replace(LABEL, "[b]$&[/b]")],
  ["Markdown", (text) => `## ${text.replace(LABEL, "**$&**")}`],
  ["a wiki", (text) => text.replace(LABEL, "'''$&'''").replace(/^.*/, "== $& ==")],
  ["a Name label", (text) => `Name: ${text}`],
  ["dots", onTraits((line) => line.replace(RATING, (_, dots) => ` ${"●".repeat(dots).padEnd(5, "○")}`))],
  ["a trait to a line", onTraits((line) => line.replace(RATING, ": $1").replace(/[,;] |(?<=es): /g, "\n"))],
  ["no section labels", (text) => text.replace(/^(?:Attributes|Virtues|Abilities): |^Attacks:\n/gm, "")],
  [
    "short forms",
    (text) =>
      text.replace("Strength 4, Dexterity 3, Stamina 3", "Str 4 Dex 3 Sta 3").replaceAll("Accuracy", "Acc"),
  ],
  ["three at a time", (text) => text.replace("Strength 4, Dexterity 3, Stamina 3", "Str/Dex/Sta: 4/3/3")],
  [
    "figures without colons",
    (text) => text.replace(/(Battle|DV|Willpower|Essence|Pool|Levels|Soak):/g, "$1"),
  ],
  ["counted levels", (text) => text.replace("-1/-1/-1/-2/-2/-2", "-1x3/-2 (x3)")],
  ["wrapping", (text) => text.replace("Melee 3 (", "Melee\n3 (").replace("8L, ", "8L,\n")],
  ["attacks under their names", (text) => text.replace(/: Speed/g, "\nSpeed")],
  ["sections on one line", (text) => text.replace(/\n(?=Virtues|Abilities|Backgrounds)/g, " ")],
  [
    "a list of specialties",
    (text) => text.replace(" (Tridents +1), Thrown 2", ", Thrown 2\nSpecialties: Melee (Tridents) 1"),
  ],
])("%s reads the same", (_name, vary) => {
  const read = readStatBlock(vary(block));
  expect(read.character).toEqual(character);
  expect(kindsOf(read)).toEqual(["kindGuessed"]);
});

test.each([
  ["Fire Aspect Dragon-Blooded", "terrestrial", "fire"],
  ["Caste: No Moon", "lunar", "noMoon"],
  ["Type: Solar\nCaste: Storm", "solar", "Storm"],
  ["Lunar Half-Caste", "halfCaste", "lunar"],
  ["Caste: Fiend", "infernal", "fiend"],
  ["Chosen of Secrets", "sidereal", "secrets"],
])("%s names a kind", (line, kind, caste) =>
  expect(edited("Attributes", `${line}\n$&`)).toMatchObject({ character: { kind, caste }, problems: [] }),
);

test("pools of motes tell the kind", () =>
  expect(edited("Essence Pool: 45", "Personal Essence: 7 Peripheral Essence: 14 (19)").character.kind).toBe(
    "terrestrial",
  ));

test("Charms may be listed, described or written in full", () => {
  const charms = `Charms:
Second (Ability) Excellency—Dodge, Martial Arts
Survival: Fen Sense, Dry Socks (x2)
Slick Skin—Nothing holds him.
Eel Call
Cost: 3m; Mins: Essence 2; Type: Simple
Duration: Instant
They come.`;
  const read = edited(/^Charms:.*/m, charms);
  expect(read.character.charms).toMatchObject([
    { trait: "dodge" },
    { name: "Second Excellency (Martial Arts)" },
    { name: "Fen Sense", trait: "survival" },
    { name: "Dry Socks", text: "x2" },
    { name: "Slick Skin", text: "Nothing holds him." },
    { written: { name: "Eel Call", cost: { motes: 3 }, description: "They come." } },
  ]);
  expect(read.character.printed).toEqual(character.printed);
});

test.each([
  ["Thrown 2", "Thrown 2, Juggling 4", "unread", 5, "Juggling 4"],
  ["Soak: 5L/7B", "Soak: lots", "unread", 12, "lots"],
  ["Join Battle", "Favourite Eel: Gerald\n$&", "unread", 8, "Gerald"],
  [/$/, "Otter\nAttributes: Strength 1", "second", 17, "Strength 1"],
])("what is not understood in %s is reported and kept", (from, to, kind, line, words) => {
  const read = edited(from, to);
  expect(read.problems).toContainEqual(
    expect.objectContaining({ line, key: `EH.Second.Import.Problem.${kind}` }),
  );
  expect(read.character.notes.join()).toContain(words);
  expect(read.character.attributes).toEqual(character.attributes);
});

test("a rating past ten is reported", () =>
  expect(edited("Strength 4", "Strength 14")).toMatchObject({
    character: { attributes: { strength: 10 } },
    problems: [{ data: { written: 14 } }, {}],
  }));

test("First Edition and mere words are refused, and nothing else throws", () => {
  expect(() =>
    readStatBlock("Old\nAttributes: Strength 2, Dexterity 2, Stamina 2\nBase Initiative: 4"),
  ).toThrow("First Edition");
  expect(() => readStatBlock("Dear diary")).toThrow("No character");
  const lines = fc.array(fc.oneof(fc.constantFrom(...block.split("\n")), fc.string()), { maxLength: 20 });
  const property = fc.property(lines, (some) => {
    try {
      expect(readStatBlock(some.join("\n")).character.attributes.strength).toBe(4);
    } catch (error) {
      expect(error).toBeInstanceOf(RuleError);
    }
  });
  fc.assert(property, { seed: 3 });
});

test.each([
  ["Edge Desert Wind", "Edge of the Desert Wind", false],
  ["Herons Patience", "Heron's Patience", false],
  ["First Excellency (Melee)", "First Melee Excellency", false],
  ["Camel Hearted", "Camel-Hearted Technique", true],
  ["Edge", undefined, undefined],
])("the name %s finds %s", (name, found, isGuess) => {
  const names = [
    "Edge of the Desert Wind",
    "Heron's Patience",
    "First Melee Excellency",
    "Camel-Hearted Technique",
  ];
  const match = finderOf(names.map((name) => ({ name })))(name);
  expect([match?.thing.name, match?.isGuess]).toEqual([found, isGuess]);
});
