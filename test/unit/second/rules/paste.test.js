import fc from "fast-check";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readCost, readType } from "../../../../src/games/second/rules/paste/fields.ts";
import { MAX_CHARMS, parseCharms } from "../../../../src/games/second/rules/paste/parse-charms.ts";

const fixture = (name) =>
  readFileSync(new URL(`../../../fixtures/charms/${name}.txt`, import.meta.url), "utf8");
const [book, blog] = [fixture("book"), fixture("blog")];
const troubles = (text) => parseCharms(text).problems.map(({ line, kind, detail }) => [line, kind, detail]);

test("the usual layout, with a Charm that has no text between two that do", () => {
  const { charms, problems } = parseCharms(book);
  expect(problems).toEqual([]);
  expect(charms).toMatchObject([
    {
      name: "Reed Bends Before the Flood",
      cost: { motes: 3, willpower: 0 },
      ...{ trait: "dodge", minTrait: 3, minEssence: 2, type: "reflexive", step: 2, duration: "Instant" },
      keywords: ["Combo-OK", "Obvious"],
      prerequisites: ["Any Dodge Excellency", "Light Foot on the Stair"],
      description:
        "The Lawgiver is simply elsewhere when the blow arrives.\nIt cannot be used while she is held.",
    },
    { cost: { motes: 1, per: "die" }, description: "", effects: [{ kind: "firstExcellency" }] },
    { trait: "martialArts", cost: { motes: 10, willpower: 1, health: 1 }, speed: 5, dvPenalty: 2 },
    { name: "Deep Roots", trait: "stamina", type: "permanent", cost: { motes: 0, text: "" } },
  ]);
});

test("the blog's layout, with keywords on the line of the type", () => {
  const { charms, problems } = parseCharms(blog);
  expect(problems).toEqual([]);
  expect(charms).toMatchObject([
    {
      cost: { motes: 8, willpower: 1 },
      ...{ minTrait: 7, minEssence: 5, otherMins: "with this Spear", kinds: ["solar"], prerequisites: [] },
      keywords: ["Combo-OK", "Obvious", "Perfect"],
    },
    { type: "simple", typeNote: "Dramatic Action", cost: { motes: 30, willpower: 3 } },
  ]);
});

const LABEL = /(Cost|Mins|Type|Keywords|Duration|Prerequisite Charms):/g;
const NAMES = /^(Reed Bends.*|First Melee.*|Furnace Heart|Deep Roots)$/gm;

test.each([
  ["Windows line ends", (text) => text.replaceAll("\n", "\r\n")],
  ["a title above", (text) => `My Charms\n\n${text}`],
  ["no blank lines", (text) => text.replaceAll("\n\n", "\n")],
  ["a blank line after every line", (text) => text.replaceAll("\n", "\n\n")],
  ["a field to a line", (text) => text.replaceAll("; ", "\n")],
  ["commas between fields", (text) => text.replaceAll("; ", ", ")],
  ["all fields on one line", (text) => text.replace(/\n(?=Keywords|Duration|Prereq)/g, "; ")],
  ["the name on the line of the cost", (text) => text.replaceAll("\nCost", " — Cost")],
  ["capital labels", (text) => text.replace(LABEL, (label) => label.toUpperCase())],
  ["capital names", (text) => text.replace(NAMES, (name) => name.toUpperCase())],
  ["Markdown", (text) => text.replace(LABEL, "**$&**").replace(NAMES, "## Section\n\n### $&")],
  ["BBCode", (text) => text.replace(LABEL, "[b]$&[/b]")],
  ["dashes for colons", (text) => text.replace(LABEL, "$1 -")],
  ["a lost colon", (text) => text.replaceAll("Duration:", "Duration")],
  [
    "wrapping from a PDF",
    (text) =>
      text.replace("Reflexive (Step 2)", "Reflexive\n(Step 2)").replace("on the Stair", "on\nthe Stair"),
  ],
  [
    "costs in words",
    (text) => text.replace("10m, 1wp, 1lhl", "10 motes, one Willpower and 1 lethal health level"),
  ],
  [
    "a minimum to a line",
    (text) => text.replace("; Mins: Dodge 3, Essence 2; ", "\nMinimum Dodge: 3\nMinimum Essence: 2\n"),
  ],
  ["a forum's buttons", (text) => `${text}\nLike Reply`],
  ["dots for minimums", (text) => text.replace("Dodge 3, Essence 2", "Dodge •••, Essence ••")],
])("%s reads the same", (_name, vary) => expect(parseCharms(vary(book))).toEqual(parseCharms(book)));

test("prose above the first Charm is reported", () => {
  const text = `All of these need Limit 3.\nMy Charms\n${book}`;
  expect(parseCharms(text).charms).toEqual(parseCharms(book).charms);
  expect(troubles(text)).toEqual([[1, "above", "All of these need Limit 3."]]);
});

test.each([
  ["“Be as oak.”", "Deep Roots"],
  ["by Revlid", "Deep Roots"],
  ["Lunar Stamina Charm", "Deep Roots"],
  ["Source: our wiki, p. 4", "Type: Permanent"],
])("%s, under %s, is part of the text", (extra, above) => {
  const clean = parseCharms(book).charms;
  const { charms, problems } = parseCharms(book.replace(`${above}\n`, `${above}\n${extra}\n`));
  expect(problems).toEqual([]);
  expect(charms).toEqual(
    clean.with(-1, { ...clean.at(-1), description: `${extra}\n${clean.at(-1).description}` }),
  );
});

test("a name that begins with By stays a name under a title", () =>
  expect(parseCharms(`Dodge Charms\n${book.replace(/^.*/, "By Rage Recast")}`).charms[0].name).toBe(
    "By Rage Recast",
  ));

test("wrapped lists keep their numbers and colons", () => {
  const wrapped = book
    .replace("Combo-OK, Obvious", "Combo-OK,\nMirror: Dusk")
    .replace(/Charms: Any.*/, "Charms:\nAny 2 Dodge Charms");
  expect(parseCharms(wrapped).charms[0]).toMatchObject({
    keywords: ["Combo-OK", "Mirror: Dusk"],
    prerequisites: ["Any 2 Dodge Charms"],
  });
});

test("a second cost in a Charm's text begins no Charm", () => {
  const { charms, problems } = parseCharms(
    `${book}\nAt Essence 4 it has another use:\nCost: 6m; Duration: One scene`,
  );
  expect(charms).toHaveLength(4);
  expect(problems).toMatchObject([{ kind: "stray", entry: 3 }]);
});

test.each([
  ["Speed 4/DV -2", { speed: 4, dvPenalty: 2, typeNote: "" }],
  ["Speed 4 DV -2", { speed: 4, dvPenalty: 2, typeNote: "" }],
  ["Speed 4 in long ticks", { speed: 4, typeNote: "In Long Ticks" }],
  ["Speed 4 or 5", { speed: null, typeNote: "Speed 4 or 5" }],
])("the timing %s", (notes, timing) => expect(readType(`Simple (${notes})`).timing).toMatchObject(timing));

test.each([
  ["3m or 5m", { motes: 3, options: [5], text: "" }],
  ["5m+, 2ahl, 1xp", { motes: 5, health: 2, healthKind: "aggravated", xp: 1, text: "+" }],
  ["2m + 1m per die", { base: 2, motes: 1, per: "die", text: "" }],
  ["2m/success", { motes: 2, per: "success", text: "" }],
  ["1.5m", { motes: 0, text: "1.5m" }],
  ["1,000m", { motes: 0, text: "1,000m" }],
  ["— (+1wp)", { willpower: 0, text: "— (+1wp)" }],
])("the cost %s loses nothing", (text, cost) => expect(readCost(text).cost).toMatchObject(cost));

test("whatever is not understood is named with its line", () => {
  expect(troubles("Odd One\nCost: Varies\nMins: Juggling 3\nType: Sudden")).toEqual([
    [2, "missing", "duration"],
    [2, "cost", "Varies"],
    [2, "noEssence", ""],
    [3, "mins", "Juggling 3"],
    [4, "type", "Sudden"],
  ]);
  expect(troubles(`${blog}\nHalf a Charm\nCost: 3m`)).toEqual([[24, "stray", "Cost: 3m"]]);
  expect(troubles(book.replace("First Melee Excellency\n", ""))).toEqual([[9, "unnamed", ""]]);
  expect(troubles("Just some words.")).toEqual([[1, "nothing", ""]]);
});

test("too many Charms are refused, and nothing else throws", () => {
  expect(() => parseCharms("A\nCost: 1m\nType: Simple\n".repeat(MAX_CHARMS + 1))).toThrow("More than");
  const lines = fc.array(fc.oneof(fc.constantFrom(...book.split("\n")), fc.string()));
  fc.assert(
    fc.property(lines, (some) => {
      const { charms, problems } = parseCharms(some.join("\n"));
      expect(charms.length + problems.length).toBeGreaterThan(0);
    }),
    { seed: 7 },
  );
});
