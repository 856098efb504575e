/** The ways in which fan pages lay out Charms and spells. Every text here is invented. */
import { describe, expect, test } from "vitest";
import { unmetBy } from "../../../../src/games/second/rules/learning.ts";
import { readCost, readType } from "../../../../src/games/second/rules/paste/fields.ts";
import { parseCharms } from "../../../../src/games/second/rules/paste/parse-charms.ts";
import { printCharm } from "../../../../src/games/second/rules/paste/print-charm.ts";

const PAIR = `Goose on the Wall
Cost: 2m; Mins: Awareness 2, Essence 1; Type: Reflexive
Keywords: Combo-OK
Duration: Instant
Prerequisite Charms: None

No thief passes her unheard.

Whole Farmyard Alarum
Cost: 4m; Mins: Awareness 4, Essence 2; Type: Simple
Keywords: Obvious
Duration: One scene
Prerequisite Charms: Goose on the Wall

The beasts of a village all wake at her word.`;

const clean = parseCharms(PAIR).charms;
const kinds = (text) => parseCharms(text).problems.map(({ kind }) => kind);
const second = (from, to) => parseCharms(PAIR.replace(from, to)).charms[1];
const NAMES = /^(Goose on the Wall|Whole Farmyard Alarum)$/gm;
const oneLineEach = (text) => text.replace(/\n(?=Cost|Keywords|Duration|Prereq)/g, " ");
const separateMinimums = (layout) => (text) =>
  text.replace(/; Mins: Awareness (\d), Essence (\d); /g, layout);

test("the pair itself is read", () =>
  expect(parseCharms(PAIR)).toMatchObject({
    charms: [{ minEssence: 1 }, { name: "Whole Farmyard Alarum", prerequisites: ["Goose on the Wall"] }],
    problems: [],
  }));

const LAYOUTS = [
  ["a header on one line", oneLineEach],
  ["a cost without its colon", (text) => oneLineEach(text).replace("Cost: 4m;", "Cost 4m;")],
  ["no colons at all", (text) => oneLineEach(text).replaceAll(":", "")],
  ["no colons, a field to a line", (text) => text.replaceAll("; ", "\n").replaceAll(":", "")],
  ["no spaces after colons", (text) => text.replaceAll(": ", ":")],
  ["lost line ends", (text) => text.replace(/\n(?=Cost|Keywords|Duration|Prereq)/g, "")],
  ["the name with the cost alone", (text) => text.replaceAll("\nCost", " Cost").replaceAll("; ", "\n")],
  ["Min Essence 2", separateMinimums("; Min Awareness $1; Min Essence $2; ")],
  ["minimums in a row", separateMinimums(" Minimum Awareness: $1 Minimum Essence: $2 ")],
  ["Min. Ess.", separateMinimums("\nMin. Awareness: $1\nMin. Ess. $2\n")],
  ["bare traits", separateMinimums("\nAwareness: $1\nEssence: $2\n")],
  ["bare traits in a row", separateMinimums("; Awareness $1; Essence $2; ")],
  ["Essence first", separateMinimums("; Mins: Essence $2 Awareness $1; ")],
  ["Minimum Ability", separateMinimums("\nMinimum Ability: Awareness $1\nMinimum Essence: $2\n")],
  ["Requirements", separateMinimums("\nRequirements: Awareness $1, Essence $2\n")],
  [
    "short labels",
    (text) => text.replaceAll("Prerequisite Charms", "Pre-reqs").replaceAll("Duration", "Dur."),
  ],
  ["a wiki's list", (text) => text.replaceAll("; ", "\n").replace(/^(\w[\w ]+:)/gm, "*'''$1'''")],
  ["an empty label", (text) => text.replace("Prerequisite Charms: None", "Pre-requisite Charms")],
  ["an empty label with a colon", (text) => text.replace("Charms: None", "Charm(s):")],
  ["N/A", (text) => text.replace("Charms: None", "Charms: N/A.")],
  [
    "a wiki's link",
    (text) => text.replace("Charms: Goose on the Wall", "Charms: [[Geese#1|Goose on the Wall]]"),
  ],
  ...[
    ...["----<B><I>$&</B></I>", "== $& ==[edit]", "$&[edit | edit source]", "$&\n[edit]", "!!! $&", "h3. $&"],
    ...["~~ $& ~~", "New Charm: $&", "“$&”", "''$&''", "- $& -", "$& (Charm)", "$&\\\\", "[[$&]]"],
  ].map((name) => [`the name as ${name}`, (text) => text.replace(NAMES, name)]),
  ...[
    "Poultry Charms",
    "POULTRY CHARMS",
    "Awareness",
    "Poultry charms:",
    "== Geese ==",
    "Solars\n\nAwareness",
  ].map((heading) => [`the heading ${heading}`, (text) => text.replace("Whole Farm", `${heading}\n\n$&`)]),
  ...["#1", "1", "Charm 1", "No. 1", "1. Goose on the Wall"].map((reference) => [
    `the reference ${reference}`,
    (text) =>
      `1. ${text}`
        .replace("Whole Farm", "2) $&")
        .replace("Charms: Goose on the Wall", `Charms: ${reference}`),
  ]),
];

const MANGLED = [
  ["as it is", (text) => text],
  ["with Windows line ends and indents", (text) => text.replaceAll("\n", "\r\n  ")],
  ["under a title", (text) => `My Charms\n\n${text}`],
  ["double-spaced", (text) => text.replaceAll("\n", "\n\n")],
];

test.each(LAYOUTS)("%s reads the same", (_name, vary) => {
  for (const [how, mangle] of MANGLED)
    expect(parseCharms(mangle(vary(PAIR))), how).toEqual({ charms: clean, spells: [], problems: [] });
});

describe("text that runs on", () => {
  test("a whole page on one line is cut apart, and the guess is reported", () => {
    const text = PAIR.replace(/\n+/g, " ");
    expect(parseCharms(text).charms).toEqual(clean);
    expect(parseCharms(text).problems).toMatchObject([{ line: 1, kind: "runOn", entry: 1 }]);
  });

  test.each([
    [
      "Salt Ear, Walking The Weir She hears fish, and eels.",
      ["Salt Ear", "Walking The Weir"],
      "She hears fish, and eels.",
    ],
    ["Salt Ear The Solar Exalted hear fish.", ["Salt Ear"], "The Solar Exalted hear fish."],
    ["Salt Ear Lawgivers hear every fish.", ["Salt Ear"], "Lawgivers hear every fish."],
    ["Salt Ear. Fish cannot hide.", ["Salt Ear"], "Fish cannot hide."],
    ["Any two Lore Charms With it, she hears fish.", ["Any two Lore Charms"], "With it, she hears fish."],
    ["Salt ear, Weir walking.", ["Salt ear", "Weir walking"], ""],
  ])("%s", (written, prerequisites, description) =>
    expect(second(/Charms: Goose[^]*/, `Charms: ${written}`)).toMatchObject({ prerequisites, description }),
  );

  test("a long text is no longer a field", () => {
    const prose = "She hears the fish. ".repeat(300).trim();
    expect(second(/Wall\n\nThe beasts.*/, `Wall ${prose}`).description).toBe(prose);
  });

  test.each(["Until the Solar sleeps again.", "One scene, or until she leaves"])(
    "the duration %s is whole",
    (text) => expect(second("One scene", text).duration).toBe(text.replace(/\.$/, "")),
  );

  test.each([
    "Attacks cost 2m more, and their duration one scene more.",
    "Cost 2m more if the beasts are asleep when she calls.",
    "It has a minimum Essence 3 effect too.",
  ])("the sentence %s stays text", (prose) => {
    const { charms, problems } = parseCharms(`${PAIR}\n${prose}`);
    expect([charms[1].description.endsWith(prose), charms.length, problems]).toEqual([true, 2, []]);
  });
});

describe("guesses are reported", () => {
  test.each([
    ["Whole Farm", "Things With Feathers\n\n$&", "heading"],
    ["Whole Farm", "Poultry Charms\n\nThese are all about birds.\n\n$&", "between"],
    ["Charms: Goose on the Wall", "Charms: the previous Charm", "previous"],
  ])("%s as %s", (from, to, kind) => {
    expect(parseCharms(PAIR.replace(from, to)).charms).toEqual(clean);
    expect(kinds(PAIR.replace(from, to))).toEqual([kind]);
  });

  test.each(["#7", "One complete martial art"])("the prerequisite %s is a note", (need) => {
    const text = PAIR.replace("Charms: Goose on the Wall", `Charms: ${need}`);
    expect(parseCharms(text).charms[1]).toMatchObject({ prerequisites: [], otherMins: need });
    expect(kinds(text)).toEqual(["prerequisite"]);
  });

  test("a repeat, and a poster's remark", () =>
    expect(kinds(`${PAIR}\n\n${PAIR}\n\nLet me know what you think!`)).toEqual([
      "twice",
      "twice",
      "chatter",
    ]));

  test("a bold last sentence stays in its Charm", () =>
    expect(
      parseCharms(PAIR.replace("unheard.", "unheard.\n**It fails indoors.**")).charms[0].description,
    ).toContain("indoors"));

  test("a line of flavour under the name is text", () =>
    expect(second("Alarum\n", "Alarum\nThere is no sleeping through it.\n")).toMatchObject({
      name: "Whole Farmyard Alarum",
      description: `There is no sleeping through it.\n${clean[1].description}`,
    }));
});

test.each([
  ["Alarum (Dragon-Blooded)", ["terrestrial"]],
  ["Alarum [Solar/Abyssal]", ["solar", "abyssal"]],
  ["Alarum - Solar Awareness Charm", ["solar"]],
  ["Alarum (Terrestrial Martial Arts)", []],
])("the tag in %s", (name, kinds) => expect(second("Alarum", name)).toEqual({ ...clean[1], kinds }));

test("a name keeps a bracket of its own", () =>
  expect(second("Alarum", "Alarum (Awareness)").name).toBe("Whole Farmyard Alarum (Awareness)"));

test.each([
  ["3 or 5m", { motes: 3, options: [5] }],
  ["1m/3m", { motes: 1, options: [3], per: "" }],
  ["1wp, 10 or 20 motes", { motes: 10, options: [20], willpower: 1 }],
  ["2, 4 or 6m, 1wp", { motes: 2, options: [4, 6], willpower: 1 }],
  ["1–3 motes", { motes: 1, options: [2, 3] }],
  ["1m/2 dice", { motes: 1, per: "2 dice" }],
  ["2m+1m/die", { base: 2, motes: 1, per: "die" }],
  ["1m per yard, plus 3 motes, 1 Will", { base: 3, motes: 1, per: "yard", willpower: 1 }],
  ["3m (+2m per ally)", { base: 3, motes: 2, per: "ally" }],
  ["5 motes of Essence & 1 temporary Willpower", { motes: 5, willpower: 1 }],
])("the cost %s is paid in full, and pastes back", (text, expected) => {
  const { cost, unread } = readCost(text);
  expect([cost, unread]).toMatchObject([{ ...expected, text: "" }, ""]);
  expect(printCharm({ ...clean[0], cost })).not.toContain("Exalted Hacks");
});

test.each(["3m or 1wp", "1m or 2m per die", "2m+", "3m (+1wp)", "1-50m"])("the cost %s is reported", (text) =>
  expect(readCost(text).unread).not.toBe(""),
);

test("an export from before costs had choices still pastes", () => {
  const cost = { ...clean[0].cost, motes: 3, text: "or 5m" };
  const text = `${PAIR.replace("4m", "3m, or 5m")}\nExalted Hacks: ${JSON.stringify({ cost })}`;
  expect(parseCharms(text).charms[1].cost).toEqual(cost);
});

test.each([
  ["Special", "Permanent", { type: "permanent" }, ""],
  ["N/A", "permanent", { type: "permanent", typeNote: "" }, ""],
  ["Sudden", "Permanent", { type: "permanent" }, "Sudden"],
  ["Special", "Instant", { type: "supplemental" }, "Special"],
  ["Supp.", "", { type: "supplemental", typeNote: "" }, ""],
  ["Supplimental", "", { type: "supplemental", typeNote: "" }, ""],
  ["Refl, Step 2", "", { type: "reflexive", step: 2 }, ""],
  ["Simple [Spd 4, DV -2]", "", { type: "simple", speed: 4, dvPenalty: 2 }, ""],
])("the type %s, lasting %s", (type, duration, timing, unread) =>
  expect(readType(type, duration)).toMatchObject({ timing, unread, keywords: [] }),
);

test("a knack has only prerequisites", () => {
  const text = `${PAIR}\n\nSpare Tail:\nPrerequisites: Moulting Season, Essence 3, Stamina 4\nThe Lunar keeps a tail.`;
  expect(parseCharms(text).charms).toMatchObject([
    ...clean,
    {
      ...{ name: "Spare Tail", trait: "stamina", minTrait: 4, minEssence: 3, type: "permanent" },
      ...{ prerequisites: ["Moulting Season"], keywords: ["Knack"] },
    },
  ]);
});

describe("spells", () => {
  const spellIn = (head) =>
    parseCharms(PAIR.replace("Whole Farm", `${head}\nThe well fills overnight.\n\n$&`));

  test.each([
    ["Sweet Well\nCost: 20m\nCircle: Celestial\nTarget: One well", { circle: 2, target: "One well" }],
    ["Sweet Well\nCircle: 3rd; Cost: 20 motes; Duration: One day", { circle: 3, duration: "One day" }],
    [
      "[b]Sweet Well[/b] Cost: 20m Circle: Emerald Circle Target: One well",
      { circle: 1, target: "One well" },
    ],
    ["Sweet Well (Labyrinth Circle)\nCost: 20m", { circle: 2, art: "necromancy" }],
    ["Sweet Well\nSolar Circle Spell\nCost: 20m\nTarget: One well", { circle: 3 }],
    ["Celestial Circle Spells\n\nSweet Well\nCost: 20 motes", { circle: 2, art: "sorcery" }],
    ["Sweet Well\nCost: 20m\nType: Void Circle Necromancy", { circle: 3, art: "necromancy" }],
  ])("%s", (head, spell) =>
    expect(spellIn(head)).toMatchObject({
      charms: clean,
      spells: [
        {
          name: "Sweet Well",
          cost: { motes: 20 },
          description: expect.stringContaining("overnight"),
          ...spell,
        },
      ],
      problems: [],
    }),
  );

  test.each(["Cost: 20m\nTarget: One well", "Cost: 20m", "Cost: 20m\nCircle: Mauve"])(
    "%s has no circle",
    (head) =>
      expect(spellIn(`Sweet Well\n${head}`)).toMatchObject({
        charms: clean,
        spells: [{ circle: 1 }],
        problems: [{ kind: "noCircle", entry: 1 }],
      }),
  );

  test("a Charm with a target is a Charm, and keeps the line", () =>
    expect(second("Keywords: Obvious", "$&\nTarget: One village").description).toMatch(
      /^Target: One village\n/,
    ));
});

test.each([
  ["Any 2 Stamina Excellencies", true],
  ["Any three Stamina Excellencies", false],
  ["any two or more Stamina Charms", true],
  ["At least 3 other Stamina Charms", true],
  ["Four Stamina Charms", false],
  ["Any two Lore Charms", false],
  ["Any two Lore or Stamina Charms", true],
  ["Any five Lore or Stamina Charms", false],
  ["Any Lore or Wits Excellency", false],
  ["Any Wits Excellency or Iron Gut", true],
  ["Two of: Iron Gut, Old Books and Nothing Else", true],
  ["Iron Gut (x2)", false],
  ["Iron Gut and Old Books", true],
])("the prerequisite %s is met: %s", (need, isMet) => {
  const known = ["First Excellency", "Second Stamina Excellency", "Iron Gut", "Old Books", "Itself"];
  const unmet = unmetBy(known, ["stamina", "stamina", "stamina", "lore", "stamina"]);
  expect(second("Charms: Goose on the Wall", `Charms: ${need}`).prerequisites).toHaveLength(1);
  expect(unmet([need], "Itself")).toEqual(isMet ? [] : [need]);
});
