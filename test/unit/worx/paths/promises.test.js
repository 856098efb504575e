import { describe, expect, test } from "vitest";
import { CASTES, ELEMENTS } from "../../../../src/games/worx/rules/castes.ts";
import * as forms from "../../../../src/games/worx/rules/effect-forms.ts";
import { offerFor, ratingOf } from "../../../../src/games/worx/rules/prices.ts";
import { traitViolationsOf } from "../../../../src/games/worx/rules/purchases.ts";
import { EFFECT_KINDS, KNACKS, RESULTS, SWAPS } from "../../../../src/games/worx/rules/roll-effect.ts";
import { EXCELLENCY_TYPES, SKILL_KEYS, STATS } from "../../../../src/games/worx/rules/traits.ts";
import { buy, character, path, terms } from "../rules/characters.js";
import { ANIMAS, OTHER_RANKS, PATHS, RANKS, ranksOf, SPELLS } from "./ranks.js";

const OURS = RANKS.filter(({ ours }) => ours);
const CAST = SPELLS.filter(({ effects }) => effects.length).map(({ name, effects }) => ({
  id: name,
  grants: [],
  roll: { use: "spell", skills: [], stats: [], effects },
}));
const POWERS = [...OURS, ...ANIMAS, ...CAST];
const count = (wanted) => PATHS.filter(wanted).length;
const needs = (one, kind) => ranksOf(one)[0].requires.find((need) => need.kind === kind);

test("the packs hold every path that the outline asks for, but Companies", () => {
  expect(count(({ family }) => family === "archetype")).toBeGreaterThanOrEqual(16);
  expect(count(({ family, ranks }) => family === "general" && ranks[0].ours)).toBe(7);
  expect(count((one) => one.family === "shapeshifter" && needs(one, "shapeshifter"))).toBe(3);
  for (const element of ELEMENTS)
    expect(
      count((one) => one.family === "elemental" && needs(one, "aspect").options.includes(element)),
      element,
    ).toBe(3);
  for (const tier of ["terrestrial", "celestial", "sidereal"])
    expect(
      count(({ group }) => group === tier),
      tier,
    ).toBe(2);
  expect(PATHS.filter(({ ranks }) => ranks.length !== 5)).toEqual([]);
});

test("every rank but the outline's own is marked as ours, and has a name of its own", () => {
  const outlined = new Set(RANKS.filter(({ ours }) => !ours).map((rank) => rank.path.key));
  expect([...outlined]).toEqual(["oxBody", "walkingTheUniverse"]);
  expect(new Set(RANKS.map(({ name }) => name)).size).toBe(RANKS.length);
});

test("every rank works as data, and says in at least two sentences what it is and does", () => {
  expect(RANKS.filter(({ grants, roll }) => !grants.length && !roll.effects.length)).toEqual([]);
  expect(RANKS.filter(({ text }) => text.split(/[.?] /).length < 2).map(({ id }) => id)).toEqual([]);
});

test("every effect names choices that exist, and suits its rank", () => {
  const faults = [...RANKS, ...ANIMAS, ...CAST].flatMap(({ id, roll }) =>
    [
      ...[...roll.skills, ...roll.stats].filter((trait) => ![...SKILL_KEYS, ...STATS].includes(trait)),
      ...roll.effects.filter((effect) => {
        const { kind, option = "", rolls = "any", amount } = effect;
        const isSpoken = forms.isAmong(forms.SPOKEN, kind);
        return (
          option !== forms.optionOf(effect) ||
          !forms.CONDITION_ROLLS.includes(rolls) ||
          (roll.use === "none" && !isSpoken && !forms.fallsOnSomeone(effect)) ||
          (isSpoken && kind !== "shorten" && forms.linesOf(effect).length <= amount)
        );
      }),
    ].map((fault) => [id, fault]),
  );
  expect(faults).toEqual([]);
});

const partOf = ({ kind, option, rolls, on, text, options }) =>
  [kind, option, rolls, on === "self", forms.isAmong(forms.SPOKEN, kind) && text, options].join();
const signatureOf = ({ roll, grants }) =>
  [roll.use, ...roll.effects.map(partOf).sort(), "gifts", ...grants.map(partOf).sort()].join("|");

function twinsOf(powers, others) {
  const last = new Map([...powers, ...others].map((power) => [signatureOf(power), power.id]));
  return powers.flatMap((power) => {
    const twin = last.get(signatureOf(power));
    return twin === power.id ? [] : `${power.id} = ${twin}`;
  });
}

test("no two ranks, anima effects or spells have the same effects, whatever their amounts, skills and names", () => {
  const outlined = RANKS.filter(({ ours }) => !ours);
  expect(twinsOf(POWERS, outlined)).toEqual([]);
});

test("no power repeats a virtue or an esoteric rank, but for some in the paths of version 0.1.0", () => {
  const released = [
    "ferrymanPole",
    "patientHeron",
    "hungryDancer",
    "riderOfGales",
    "thornAndBlossom",
    "tideReturns",
  ];
  const powers = POWERS.filter((power) => !released.includes(power.path?.key));
  expect(twinsOf(powers, OTHER_RANKS)).toEqual([]);
});

test("every spell works as data, and every school and circle that can be bought has one", () => {
  const isText = ({ effects, damage, summons, banishes }) =>
    !(effects.length || damage || summons || banishes);
  expect(SPELLS.filter(isText).map(({ name }) => name)).toEqual([]);

  const taught = new Set(SPELLS.map(({ magic, school, rank }) => `${school?.key ?? magic} ${rank}`));
  const circles = { sorcery: 5, necromancy: 5, weaving: 4 };
  for (const school of [...CASTES.sidereal, "cup", "ring", "staff", "sword"]) circles[school] = 3;
  const wanted = Object.entries(circles).flatMap(([key, most]) =>
    Array.from({ length: most }, (_, at) => `${key} ${at + 1}`),
  );
  expect(wanted.filter((circle) => !taught.has(circle))).toEqual([]);
});

test.each([
  ["ranks", OURS],
  ["anima effects", ANIMAS],
  ["spells with effects", CAST],
])("at least half of our %s add no dice, damage or defence at all", (_name, powers) => {
  const NUMBERS = new Set([
    ...["bonus", "boost", "stunt", "expert", "master", "ease", "aid", "squish", "stretch", "salvage"],
    ...["shock", "killing", "pierce", "area", "harm", "lethal", "sweep", "riposte", "bleed", "exposed"],
    ...["gobble", "armour", "invulnerable", "ward", "shield", "flawless", "anyHeight", "health"],
    ...["weapon", "naturalWeapon", "shapeStats", "shapeArmour", "shapeDamage", "swapStat", "swapSkill"],
  ]);
  const addsNumbers = ({ kind, option }) => NUMBERS.has(kind === "condition" ? option : kind);
  const others = powers.filter(({ roll, grants }) => ![...roll.effects, ...grants].some(addsNumbers));
  expect(others.length / powers.length).toBeGreaterThanOrEqual(0.5);
});

test("every kind of swap, knack, result and condition has a rank to copy", () => {
  const effects = RANKS.flatMap(({ roll }) => roll.effects);
  const used = new Set(effects.flatMap(({ kind, option }) => [kind, option]));
  const kinds = [...SWAPS, ...KNACKS, ...RESULTS];
  expect([...kinds, ...forms.CONDITIONS, ...forms.CAUSES].filter((kind) => !used.has(kind))).toEqual([]);
  expect(effects.filter(({ kind }) => !EFFECT_KINDS.includes(kind))).toEqual([]);
});

test("no rank makes motes from nothing more than once a scene", () => {
  const gifts = RANKS.flatMap((rank) =>
    rank.roll.effects.flatMap((effect) => (effect.kind === "motes" ? { ...rank, effect } : [])),
  );
  const endless = gifts.filter(
    ({ roll, effect, motes, number }) =>
      !roll.once && (effect.plus || !effect.on || effect.amount > (motes ?? number)),
  );
  expect([gifts.length > 0, endless.map(({ id }) => id)]).toEqual([true, []]);
});

test("paths are open to the right Exalts", () => {
  const solar = character(
    "solar",
    { solar: 2 },
    { essence: 4, skills: { fight: { skill: "fight", rating: 3 } } },
  );
  const locks = (hero, key, rank) => terms(hero, key, rank).violations;
  expect(["healer", "redHand", "thousandSkins"].map((key) => locks(solar, key, 1))).toEqual([
    [],
    ["Aspect"],
    ["Shapeshifter"],
  ]);
  expect(locks(solar, "turningBlade", 5)).toEqual(["Excellency"]);
  buy(solar, { of: "excellency", key: "fight", type: "solar" }, 1);
  expect(locks(solar, "turningBlade", 5)).toEqual([]);

  const fiery = character("terrestrial", { terrestrial: 2 }, { caste: "fire", essence: 4 });
  expect([4, 5].map((rank) => locks(fiery, "redHand", rank))).toEqual([[], ["Kind"]]);
  expect(locks(character("lunar", { lunar: 3 }), "thousandSkins", 1)).toEqual([]);
  expect(locks(character("mortal", { mortal: 1 }), "healer", 1)).toEqual(["Pool"]);
  expect(locks(character("mortal", { pilgrim: 2 }), "pilgrim", 1)).toEqual(["Pool"]);
  expect(locks(character("god", { god: 1 }), "bannerOfTheSoul", 1)).toEqual(["Kind"]);
});

describe.each(EXCELLENCY_TYPES)("an Exalt of the type %s", (kind) => {
  /** Thirty a night, ten for a Passion, and two stories' ends. */
  const TEN_NIGHTS = 500;

  test("spends ten nights' XP on restricted paths, with twenty choices left at each purchase", () => {
    const hero = character(kind, { [kind]: 2 }, { caste: CASTES[kind][0], essence: 2 });
    const nextRanks = () =>
      PATHS.flatMap(({ key }) => {
        const rating = ratingOf(hero, path(key)) + 1;
        return offerFor(hero, path(key), rating).violations.length ? [] : { key, rating };
      });
    for (let spent = 0; spent < TEN_NIGHTS;) {
      const choices = nextRanks().sort((a, b) => b.rating - a.rating);
      expect(choices.length).toBeGreaterThanOrEqual(20);
      spent += buy(hero, path(choices[0].key), choices[0].rating);
    }
    expect(traitViolationsOf(hero)).toEqual([]);
  });
});
