/** What the docs promise of the compendium's Charms, counted from its files. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ABILITY_KEYS } from "../../../../src/common/styles/rules/abilities.ts";
import { EXCELLENCIES } from "../../../../src/games/second/rules/charm-effects.ts";
import { detailsOf } from "../../../../src/games/second/rules/effect-shapes.ts";
import { unmetBy } from "../../../../src/games/second/rules/learning.ts";
import { CLASSIC_ABILITIES, keysFor } from "../../../../src/games/second/rules/traits.ts";
import { PACK_CHARMS } from "./pack.js";

const EXALTS = ["solar", "lunar", "terrestrial", "sidereal", "abyssal", "infernal"];
const ADDITIONS = [
  "dice",
  "success",
  "ease",
  "damage",
  "doubling",
  "unsoakable",
  "piercing",
  "minimum",
  "sunder",
];
const DEFENCES = /^(dodge|parry|soak|hardness|mdv|targetDv|targetMdv|perfect.*)$/;

const working = PACK_CHARMS.filter(
  ({ effects }) => effects.length && !EXCELLENCIES.includes(effects[0].kind),
);
function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
}

const named = new Map(PACK_CHARMS.map((charm) => [charm.name, charm]));

test("there are more than 200 with effects, and no two share a name", () => {
  expect(working.length).toBeGreaterThan(200);
  expect(named.size).toBe(PACK_CHARMS.length);
});

test("none is text only", () => {
  const acts = ({ effects, adds, initiation, ritual, opensShapes }) =>
    effects.length || adds || initiation || ritual || opensShapes;
  expect(PACK_CHARMS.filter((charm) => !acts(charm)).map(({ name }) => name)).toEqual([]);
});

test("each Ability on either list has six that anyone can learn, besides Excellencies", () => {
  const open = PACK_CHARMS.filter(({ kinds, initiation }) => !kinds.length && !initiation);
  for (const [isClassic, abilities] of [
    [false, ABILITY_KEYS],
    [true, CLASSIC_ABILITIES],
  ])
    for (const ability of abilities) {
      const its = open.filter(({ trait }) => keysFor(trait, isClassic).includes(ability));
      expect(its.length, ability).toBeGreaterThanOrEqual(6);
      expect(Math.max(...its.map(({ minEssence }) => minEssence)), ability).toBeGreaterThanOrEqual(4);
    }
});

test.each(EXALTS)("%s has a dozen of its own, up to Essence 5", (kind) => {
  const own = working.filter(({ kinds }) => kinds.join() === kind);
  expect(own.length).toBeGreaterThanOrEqual(12);
  expect(Math.max(...own.map(({ minEssence }) => minEssence))).toBe(5);
});

test("three martial arts have one Form each, which their other Charms lead to or from", () => {
  const arts = groupBy(
    working.filter(({ folder }) => folder.startsWith("martial-arts/")),
    ({ folder }) => folder,
  );
  expect(arts.size).toBe(3);
  for (const charms of arts.values()) {
    const forms = charms.filter(({ keywords }) => keywords.includes("Form-type"));
    expect(forms).toHaveLength(1);
    expect(forms[0].prerequisites).toHaveLength(2);
    for (const { needsActive = forms[0].name } of charms) expect(needsActive).toBe(forms[0].name);
  }
});

test("more than half do something other than add dice, successes, damage or defence", () => {
  const isOther = ({ kind }) => !ADDITIONS.includes(kind) && !DEFENCES.test(kind);
  expect(working.filter(({ effects }) => effects.some(isOther)).length / working.length).toBeGreaterThan(
    0.75,
  );
  expect(working.filter(({ effects }) => effects.every(isOther)).length / working.length).toBeGreaterThan(
    0.5,
  );
});

test("no two have the same effects, whatever their amounts, traits and words", () => {
  const signature = ({ effects, duration }) =>
    effects
      .map(({ kind, who, when, detail }) =>
        [kind, who, when, detailsOf(kind) === "words" ? "" : detail].join(),
      )
      .sort()
      .concat(duration === "Instant")
      .join(" ");
  const alike = [...groupBy(working, signature).values()].filter(({ length }) => length > 1);
  expect(alike.map((charms) => charms.map(({ name }) => name))).toEqual([]);
});

test("every detail is one that its effect knows", () => {
  for (const { name, effects } of working)
    for (const { kind, detail } of effects) {
      const known = detailsOf(kind) ?? [""];
      if (known !== "words") expect(known, name).toContain(detail);
    }
});

test("prerequisites exist, ask no more Essence than what follows them, and both branch and join", () => {
  for (const { name, prerequisites, minEssence, kinds } of working)
    for (const need of prerequisites) {
      expect(named.get(need)?.minEssence, `${name} needs ${need}`).toBeLessThanOrEqual(minEssence);
      expect([[], kinds], name).toContainEqual(named.get(need).kinds);
    }
  const followers = groupBy(
    working.flatMap(({ prerequisites }) => prerequisites),
    (need) => need,
  );
  expect(working.filter(({ prerequisites }) => prerequisites.length > 1).length).toBeGreaterThan(40);
  expect([...followers.values()].filter(({ length }) => length > 1).length).toBeGreaterThan(30);
});

/** The Charms that someone could come to learn, one after another. */
function withinReach(kind, essence, dots) {
  const fitting = PACK_CHARMS.filter(
    ({ kinds, minEssence, minTrait }) =>
      (!kinds.length || kinds.includes(kind)) && minEssence <= essence && minTrait <= dots,
  );
  let known = [];
  for (let before = -1; before < known.length;) {
    before = known.length;
    const unmet = unmetBy(known.map(({ name }) => name));
    known = fitting.filter(({ prerequisites }) => !unmet(prerequisites).length);
  }
  return known.filter((charm) => working.includes(charm));
}

test.each(EXALTS)("%s has choices at creation, and long after", (kind) => {
  const starting = withinReach(kind, 2, 3);
  expect(starting.length).toBeGreaterThan(80);
  expect(starting.filter(({ kinds }) => kinds.length).length).toBeGreaterThanOrEqual(7);
  expect(withinReach(kind, 3, 4).length - starting.length).toBeGreaterThan(30);
  expect(withinReach(kind, 5, 5)).toEqual(
    working.filter(({ kinds }) => !kinds.length || kinds.includes(kind)),
  );
});

test("the manual's tables name every kind of effect as the editor does", () => {
  const page = readFileSync("docs/second-edition-charms.md", "utf8");
  const labels = ["lang/second/en.json", "lang/second/charms/en.json"].flatMap((file) =>
    Object.values(JSON.parse(readFileSync(file, "utf8")).EH.Second.Play.Effect),
  );
  expect(labels.filter((label) => !page.includes(label))).toEqual([]);
});
