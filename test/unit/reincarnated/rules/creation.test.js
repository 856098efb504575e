import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { balanceOf, recordPurchase, setStart } from "../../../../src/common/ledger/rules/ledger.ts";
import * as advancement from "../../../../src/games/reincarnated/rules/advancement.ts";
import { traitNamed } from "../../../../src/games/reincarnated/rules/character.ts";
import {
  creationViolations,
  deal,
  groupsOf,
  setTraitDots,
  SUGGESTED,
} from "../../../../src/games/reincarnated/rules/creation.ts";
import { traitsOf } from "../../../../src/games/reincarnated/rules/traits.ts";
import { weaponFigures } from "../../../../src/games/reincarnated/rules/weapons.ts";
import builds from "../../../fixtures/reincarnated-builds.json";

const { meritPrice, POWER_PRICES, powerViolations, powerEntry, SPECIALTY_PRICE, traitViolations } =
  advancement;
const [solar, lunar] = builds.legal.map(({ input }) => input);

const EXALTATIONS = {
  solar: { lineage: "Solar", grant: "any", supernatural: [], castes: [] },
  lunar: {
    lineage: "Lunar",
    grant: "supernatural",
    supernatural: ["Shapeshifting", "Beasts", "Spirits", "Wyld"],
    castes: [],
  },
};

const powerOf = ({ name, minimums = {}, ...rest }) => ({
  ...{ id: name, name, source: "universalCharm", tier: "lesser", prerequisite: "", lineage: "", ...rest },
  minimums: Object.entries(minimums).map(([ability, rating]) => ({ ability, rating })),
});

function characterOf(build) {
  const exaltation = EXALTATIONS[build.exaltation];
  const data = {
    ...{ caste: "", customAbilities: {}, extraSpecialties: {}, ledger: {}, keystones: 0 },
    attributes: { ...build.attributes },
    abilities: { ...build.favoredDots, ...build.nonFavoredDots },
    granted: build.grantedFavored,
    favored: build.favored,
    specialties: build.freeSpecialties,
    intimacies: Object.fromEntries(
      ["tie", "drive", "party"].map((key, n) => [key, { text: build.intimacies[n] }]),
    ),
    banner: build.animaBanner,
    curse: build.greatCurse,
    facts: build.facts,
    languages: { ...build.languages },
    isPermitted: build.storytellerPermitsFourDotMerit,
    resources: build.merits.reduce((left, { rating }) => left - meritPrice(0, rating).resources, 20),
  };
  const traits = () => traitsOf(data, exaltation.supernatural, (id) => id);
  const powers = build.freePowers.map(powerOf);
  setStart(data.ledger, 15);
  for (const { type, key, name, power } of build.xpPurchases) {
    const trait = traits().find(({ id }) => id === key);
    if (type === "power") {
      powers.push(powerOf(power));
      recordPurchase(data.ledger, {
        trait: powerEntry(power.name),
        rating: 0,
        price: POWER_PRICES[power.tier],
      });
    } else if (type === "specialty") {
      data.extraSpecialties[key] = [name];
      recordPurchase(data.ledger, { trait: name, rating: 0, price: SPECIALTY_PRICE });
    } else setTraitDots(data, trait, trait.dots, trait.rating - trait.dots + 1);
  }
  const weapons = build.weapons.map((weapon) => ({
    ...weapon,
    weight: weapon.class === "unarmed" ? "none" : weapon.class,
  }));
  return {
    data,
    essence: 1,
    exaltation,
    traits: traits(),
    powers,
    merits: build.merits,
    weapons,
    artifacts: [],
  };
}

const brokenBy = (build) =>
  Object.values(creationViolations(characterOf(build)))
    .flat()
    .map(({ id }) => id);

describe.each(builds.legal)("$id", ({ input, expected }) => {
  const character = characterOf(input);

  it("breaks no rule, and keeps what is unspent", () => {
    expect(brokenBy(input)).toEqual([]);
    expect(Object.fromEntries(character.traits.map(({ id, rating }) => [id, rating]))).toEqual({
      ...expected.attributes,
      ...expected.abilities,
    });
    expect([balanceOf(character.data.ledger), character.data.resources]).toEqual([
      expected.xpUnspent,
      expected.resourcesUnspent,
    ]);
  });

  it.each(expected.weapons)("wields $name", ({ name, ...figures }) => {
    const weapon = character.weapons.find((each) => each.name === name);
    const attribute = expected.attributes[weapon.attribute];
    expect(weaponFigures(weapon, attribute, traitNamed(character, weapon.ability), 1)).toMatchObject(figures);
  });
});

it.each(builds.illegal)("stops $id by its own rule alone", ({ basedOn, differences, violations }) => {
  const { input } = builds.legal.find(({ id }) => id === basedOn);
  expect(brokenBy({ ...input, ...differences })).toEqual(violations);
});

it.each([
  ["attribute-range", solar, { xpPurchases: [{ key: "strength" }, { key: "strength" }] }],
  ["ability-range", solar, { xpPurchases: [{ key: "closeCombat" }] }],
  ["nonfavored-cap", solar, { xpPurchases: [{ key: "socialize" }] }],
  ["xp-budget", solar, { xpPurchases: [{ key: "wits" }, { key: "insight" }, { key: "charisma" }] }],
  ["favored-grant", lunar, { grantedFavored: "occult" }],
  ["ability-access", solar, { nonFavoredDots: { ...solar.nonFavoredDots, subterfuge: 0, beasts: 1 } }],
  ["specialty", solar, { freeSpecialties: { ...solar.freeSpecialties, lore: " " } }],
  ["power-count", solar, { freePowers: solar.freePowers.slice(1) }],
  ["power-tier", solar, { freePowers: [...solar.freePowers.slice(1), { name: "Big", tier: "greater" }] }],
  [
    "power-minimums",
    solar,
    { freePowers: [...solar.freePowers.slice(1), { name: "Art", minimums: { Craft: 1 } }] },
  ],
  ["merit-permission", lunar, { storytellerPermitsFourDotMerit: false }],
  ["weapon-attribute", solar, { weapons: [{ class: "heavy", attribute: "dexterity" }] }],
  ["intimacies", solar, { intimacies: solar.intimacies.slice(1) }],
])("names %s and nothing else", (rule, build, differences) => {
  expect(brokenBy({ ...build, ...differences })).toEqual([rule]);
});

it("deals every suggested array to exactly its budget, whatever was there", () => {
  const dots = fc.array(fc.nat(5), { minLength: 19, maxLength: 19 });
  const property = fc.property(dots, (ratings) => {
    const abilities = groupsOf(characterOf(lunar)).others.map(({ id }, n) => [id, ratings[n]]);
    const character = characterOf({ ...lunar, nonFavoredDots: Object.fromEntries(abilities) });
    for (const [group, traits] of Object.entries(groupsOf(character)))
      deal(character.data, traits, SUGGESTED[group]);
    const traits = traitsOf(character.data, character.exaltation.supernatural, (id) => id);
    const { attributes, abilities: faults } = creationViolations({ ...character, traits });
    expect([...attributes, ...faults]).toEqual([]);
    expect(balanceOf(character.data.ledger)).toBe(4);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

describe("advancement", () => {
  const character = characterOf(solar);
  const against = (power, changes) =>
    powerViolations({ ...character, ...changes }, powerOf({ name: "New", ...power })).map(({ id }) => id);
  const merits = (unlocks, rating) => ({ merits: [{ unlocks, rating }] });

  it.each([
    [{ tier: "greater" }, { essence: 2 }, ["power-essence"]],
    [{ tier: "greater" }, { essence: 3 }, []],
    [{ tier: "capstone" }, { essence: 4 }, ["power-essence"]],
    [{ tier: "capstone" }, { essence: 5 }, []],
    [{ source: "exaltCharm", lineage: "Lunar" }, {}, ["power-lineage"]],
    [{ source: "exaltCharm", lineage: " solar" }, {}, []],
    [{ prerequisite: "Unknown Stance" }, {}, ["power-prerequisite"]],
    [{ prerequisite: "gatebreaker  swing" }, {}, []],
    [{ source: "spell" }, {}, ["power-initiation"]],
    [{ source: "spell" }, merits("spell", 3), []],
    [{ source: "spell", tier: "greater" }, { ...merits("spell", 3), essence: 3 }, ["power-initiation"]],
    [{ source: "evocation" }, merits("evocation", 2), ["power-artifact"]],
    [{ source: "evocation" }, merits("evocation", 3), []],
  ])("judges %j with %j", (power, changes, rules) => expect(against(power, changes)).toEqual(rules));

  it("lifts the cap of 5 from Essence 6", () => {
    const raising = (essence) => traitViolations({ essence }, traitNamed(character, "strength")).length;
    expect([5, 6].map(raising)).toEqual([1, 0]);
  });

  it("charges the difference for a merit", () => {
    expect(meritPrice(3, 5)).toEqual({ resources: 30, keystones: 2 });
    expect(meritPrice(4, 5)).toEqual({ resources: 20, keystones: 1 });
  });
});
