/** Charms and stat blocks as templates, tables and forms hold them, and as posters revise them. Every text is invented. */
import { expect, test } from "vitest";
import { parseDemons } from "../../../../src/common/demons/rules/parse.ts";
import { parseStyles } from "../../../../src/common/styles/rules/parse-styles.ts";
import { isSustained } from "../../../../src/games/second/rules/charms.ts";
import { readStatBlock } from "../../../../src/games/second/rules/import/stat-block.ts";
import { parseCharms } from "../../../../src/games/second/rules/paste/parse-charms.ts";

const BOOK = `Tide Reader
Cost: 5m, 1wp; Mins: Sail 3, Essence 2; Type: Simple (Speed 4, DV -1)
Duration: Instant
Prerequisite Charms: Salt Tongue, Low Water
She knows the tides.`;

const FIELDS = {
  Name: "Tide Reader",
  Cost: "5m, 1wp",
  Ability: "Sail",
  Rating: "3",
  Essence: "2",
  Type: "Simple (Speed 4, DV -1)",
  Duration: "Instant",
  Prerequisites: "Salt Tongue, Low Water",
};
const TEXT = "She knows the tides.";
const pairs = (join) => Object.entries(FIELDS).map(([label, value]) => join(label, value));
const rows = (join) =>
  [
    [...Object.keys(FIELDS), "Effect"],
    [...Object.values(FIELDS), TEXT],
  ].map(join);
const parameters = pairs((label, value) => `|${label.toLowerCase()} = ${value}`);
const kindsOf = ({ problems }) => problems.map(({ kind, key }) => kind ?? key.split(".").at(-1));

test.each([
  ["a wiki's template", `{{Charm\n${parameters.join("\n")}\n|description = ${TEXT}\n}}`],
  ["a template on one line", `{{Charm${parameters.join("")}}}\n${TEXT}`],
  ["a Markdown table", rows((cells) => `| ${cells.join(" | ")} |`).join("\n|---|---|\n")],
  ["an HTML table", rows((cells) => `<tr><td>${cells.join("</td><td>")}</td></tr>`).join("\n")],
  ["a spreadsheet", rows((cells) => cells.join("\t")).join("\n")],
  [
    "a spreadsheet's cell of two lines",
    rows((cells) => cells.join(" \t"))
      .join("\r\n")
      .replace(TEXT, '"She knows\nthe tides."'),
  ],
  ["a form", `${pairs((label, value) => `${label}:\t${value}`).join("\n")}\n${TEXT}`],
  ["a value under each label", BOOK.replace(/(Cost|Mins|Type|Duration): /g, "$1\n").replaceAll("; ", "\n")],
  ...["5m 1wp", "5m1wp", "5m/1wp", "~~8m~~ 5m, 1wp", "[s]8m[/s] 5m, 1wp", "<del>8m</del> 5m, 1wp"].map(
    (cost) => [cost, BOOK.replace("5m, 1wp", cost)],
  ),
  ["4/-1", BOOK.replace("Speed 4, DV -1", "4/-1")],
  ...[
    "\n* Salt Tongue\n* Low Water",
    "[[[Salt Tongue]]], [[[c:low|Low Water]]]",
    "Salt Tongue (Core, p. 19), Low Water",
  ].map((needs) => [needs, BOOK.replace("Salt Tongue, Low Water", needs)]),
])("%j reads as the books' layout does", (_name, text) =>
  expect(parseCharms(text)).toEqual({ charms: parseCharms(BOOK).charms, spells: [], problems: [] }),
);

test("a choice of prerequisites or durations, an odd name and a remark between Charms are owned up to", () => {
  const read = (from, to) => parseCharms(BOOK.replace(from, to));
  expect(read("Salt Tongue,", "Either Salt Tongue or").charms[0].prerequisites).toEqual([
    "Salt Tongue or Low Water",
  ]);
  expect(kindsOf(read("Salt Tongue,", "Salt Tongue /"))).toEqual(["either"]);
  expect(kindsOf(read("Instant", "Instant or one scene"))).toEqual(["duration"]);
  expect(kindsOf(read("Tide Reader", "Tier: 2"))).toEqual(["oddName"]);
  const thread = `${BOOK}\nI think that it is too dear, so try this:\n\n${BOOK.replace("Reader", "Turner")}`;
  expect(kindsOf(parseCharms(thread))).toEqual(["chatter"]);
});

test("a Charm that is over at once commits no motes, however that is written", () => {
  const lasting = (duration) => isSustained({ type: "reflexive", duration });
  expect(["Inst.", "Instantaneous (see text)", "N/A", "None", "One hour"].filter(lasting)).toEqual([
    "One hour",
  ]);
});

test("an Excellency that is named for a patron serves any trait", () => {
  const servedBy = (name) =>
    parseCharms(`${name}\nCost: 1m per die; Mins: Essence 1; Type: Reflexive`).charms[0].serves;
  const names = ["First Brass Tyrant Excellency", "First Sail Excellency", "First (Ability) Excellency"];
  expect(names.map(servedBy)).toEqual(["any", undefined, undefined]);
});

test("a spell's circle may be called its level", () =>
  expect(parseCharms("Dry Ford\nLevel: Celestial Circle\nCost: 30m\nIt parts.").spells).toMatchObject([
    { circle: 2 },
  ]));

const BODY = "Strength 3, Dexterity 4, Stamina 2\nEssence: 2 Willpower: 6";
const block = (lines, title = "Red Fen") => readStatBlock(`${title}\n${BODY}\n${lines}`);

test.each([
  ["slashes", "Per/Int/Wits: 3/1/2\nDodge DV/Soak: 3/2L/5B\nAttack (Spd/Acc/Dmg/Rate): Bite: 5/7/8L/1"],
  [
    "tables",
    "| Per | Int | Wits |\n|-|-|-|\n| 3 | 1 | 2 |\n\nDodge DV: 3 Soak: 2L/5B\n\n| Weapon | Speed | Accuracy | Damage | Rate |\n| Bite | 5 | 7 | 8L | 1 |",
  ],
  [
    "a group's three ratings",
    "Mental: 3, 1, 2\nDodge DV: 3 Soak: 2L/5B\nBite: Speed 5, Accuracy 7, Damage 8L, Rate 1",
  ],
])("a stat block's figures in %s", (_name, lines) => {
  const read = block(lines);
  expect(read.character).toMatchObject({
    attributes: { perception: 3, intelligence: 1, wits: 2 },
    printed: { dodge: 3, lethal: 2, bashing: 5 },
    attacks: [{ name: "Bite", speed: 5, accuracy: 7, damage: 8, rate: 1 }],
  });
  expect(kindsOf(read)).toEqual(["kindGuessed"]);
});

test("a title gives the kind, the caste or an extra, but an epithet stays in the name", () => {
  const titled = (title) => block("", title).character;
  expect(titled("Red Fen, Full Moon Lunar")).toMatchObject({
    name: "Red Fen",
    kind: "lunar",
    caste: "fullMoon",
  });
  expect(titled("Talav - Earth Aspect")).toMatchObject({
    name: "Talav",
    kind: "terrestrial",
    caste: "earth",
  });
  expect(titled("Bandit (extra)")).toMatchObject({ name: "Bandit", isExtra: true });
  expect(titled("Kale, Demon Hunter").name).toBe("Kale, Demon Hunter");
  expect(block("Health Levels: -1/-3/Incap").character).toMatchObject({ isExtra: true });
});

test("a second figure is never taken for armour, minimum damage or health, and never dropped unsaid", () => {
  const read = block(`Soak: 1L/2B (5L/8B in war form)
Dodge DV: 5 (6)
Health Levels: -0, -1, -2, -4, Incap, 2 Dying
Spear: Speed 5, Accuracy 7, Damage 7L/10L`);
  expect(read.character).toMatchObject({
    ...{ armour: [], attacks: [{ overwhelming: 0 }] },
    printed: { lethal: 1, dodge: 5, levels: { zero: 1, one: 1, two: 1, four: 1 } },
  });
  expect(kindsOf(read)).toEqual(["kept", "kept", "attackGap", "kindGuessed"]);
});

test("two numbers of motes are an Exalt's two pools, or else one pool, and either is reported", () => {
  const [exalt, god] = ["Solar", "God"].map((kind) => block(`Type: ${kind}\nMotes: 12/28`));
  expect([exalt.character.printed, kindsOf(exalt)]).toEqual([{ personal: 12, peripheral: 28 }, ["twoPools"]]);
  expect([god.character.printed, kindsOf(god)]).toEqual([{ motes: 28 }, ["onePool"]]);
});

test("a Charm under a long one with its price is not swallowed", () => {
  const { charms } = block(
    "Charms\nHeron on One Leg Stance - 3m, Reflexive, One scene\nMud Remembers",
  ).character;
  expect(charms.map(({ name }) => name)).toEqual(["Heron on One Leg Stance", "Mud Remembers"]);
});

test("a Style's percentage is not dice, and a second bonus on a rank is reported", () => {
  const read = parseStyles(
    "Iron Rain Style (Archery) - 1: +1 to hit and +1 damage. 2: +50% range. 3: +1 damage.",
  );
  expect(read.styles).toMatchObject([
    {
      name: "Iron Rain Style",
      abilities: ["ranged"],
      bonuses: [{ value: 1 }, { kind: "other" }, { kind: "damage" }],
    },
  ]);
  expect(kindsOf(read)).toEqual(["secondBonus", "textBonus"]);
});

test("a demon's Charm keeps its keywords apart from its name and its text", () => {
  const { demons } = parseDemons(`Vessarine
Physical: 3; Social: 5; Mental: 4; Enlightenment: 3
Fast Charms:
Painless Cut (Obvious) - It cuts without pain.
Lullaby: Keywords: Emotion. All who hear it fall asleep.`);
  expect(demons[0].charms).toMatchObject([
    { name: "Painless Cut", keywords: "Obvious", text: "It cuts without pain." },
    { name: "Lullaby", keywords: "Emotion", text: "All who hear it fall asleep." },
  ]);
});
