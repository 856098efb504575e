import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { castesOf, traitsOfCaste } from "../../../../src/games/second/rules/castes.ts";
import { comboCost, comboFaults } from "../../../../src/games/second/rules/combos.ts";
import { ratingIn } from "../../../../src/games/second/rules/forms.ts";
import {
  addWounds,
  conditionOf,
  levelsOf,
  setLevelsLeft,
} from "../../../../src/games/second/rules/health.ts";
import { buyingPower, rankOf, strainOf, worthOf } from "../../../../src/games/second/rules/hoard.ts";
import { FORMULAS, poolSize, poolsOf } from "../../../../src/games/second/rules/motes.ts";
import { heal } from "../../../../src/games/second/rules/rest.ts";
import {
  animaLevel,
  motesLeft,
  regain,
  release,
  spend,
} from "../../../../src/games/second/rules/spending.ts";
import { abilityKeys, abilityRating } from "../../../../src/games/second/rules/traits.ts";

describe("Abilities", () => {
  test("either list answers to names from the other", () => {
    const fifteen = { isClassic: false, abilities: { athletics: 3, ranged: 2 } };
    const classic = { isClassic: true, abilities: { athletics: 1, dodge: 4, archery: 2, thrown: 5 } };
    const names = ["dodge", "athletics", "ranged", "thrown", "nonsense"];
    expect(names.map((name) => abilityRating(fifteen, name))).toEqual([3, 3, 2, 2, 0]);
    expect(names.map((name) => abilityRating(classic, name))).toEqual([4, 1, 5, 5, 0]);
  });

  test.each(["solar", "abyssal", "infernal", "terrestrial", "sidereal"])(
    "the %s castes share out each list",
    (kind) => {
      for (const isClassic of [false, true]) {
        const shared = castesOf(kind).flatMap((caste) => traitsOfCaste(kind, caste, isClassic));
        expect(shared.toSorted()).toEqual(abilityKeys(isClassic).toSorted());
      }
    },
  );
});

describe("motes", () => {
  const fresh = () => ({
    motes: { personal: 0, peripheral: 0, spendsFirst: "personal", attunesFirst: "peripheral" },
    sustained: {},
    anima: 0,
  });
  const capacity = { personal: 12, peripheral: 30, attuned: 0, attunedPersonal: 0 };

  test.each([
    ["solar", 15, 37],
    ["abyssal", 15, 37],
    ["infernal", 15, 37],
    ["lunar", 15, 40],
    ["sidereal", 12, 34],
    ["terrestrial", 9, 25],
    ["mortal", 0, 0],
  ])("a %s of Essence 3 and Willpower 6 has %i and %i", (kind, personal, peripheral) => {
    const soul = { essence: 3, willpower: 6, virtues: [1, 4, 2, 3] };
    expect(Object.values(FORMULAS[kind]).map((formula) => poolSize(formula, soul))).toEqual([
      personal,
      peripheral,
    ]);
  });

  test("only peripheral motes light the anima", () => {
    const state = fresh();
    spend(state, capacity, 16);
    expect([state.motes.personal, state.motes.peripheral, animaLevel(state.anima)]).toEqual([
      12,
      4,
      "bright",
    ]);
    expect([0, 1, 3, 7, 8, 10, 11, 15, 16].map(animaLevel).join(" ")).toBe(
      "dark faint faint bright aura aura bonfire bonfire totemic",
    );
  });

  test("committed motes come back only after their release", () => {
    const state = fresh();
    spend(state, capacity, 5, { id: "a", name: "Skin" });
    regain(state, 99);
    expect(poolsOf(state, capacity).personal).toEqual({ value: 7, max: 12, committed: 5 });
    release(state, "a");
    expect(poolsOf(state, capacity).personal).toEqual({ value: 7, max: 12, committed: 0 });
    regain(state, 99);
    expect(state).toEqual(fresh());
  });

  test("an artifact that asks for personal motes takes them", () => {
    const { personal, peripheral } = poolsOf(fresh(), { ...capacity, attuned: 18, attunedPersonal: 10 });
    expect([personal.value, peripheral.value]).toEqual([2, 22]);
  });

  test("spending takes exactly its price, from either pool first", () => {
    const prices = fc.array(fc.nat(5), { maxLength: 6 });
    fc.assert(
      fc.property(prices, fc.nat(12), fc.constantFrom("personal", "peripheral"), (costs, attuned, first) => {
        const state = fresh();
        state.motes.spendsFirst = first;
        for (const cost of costs) spend(state, { ...capacity, attuned }, cost);
        expect(motesLeft(state, { ...capacity, attuned })).toBe(
          42 - attuned - costs.reduce((a, b) => a + b, 0),
        );
      }),
      { seed: 2 },
    );
  });
});

describe("health", () => {
  const body = { levels: levelsOf(() => 0), stamina: 2 };
  const hurt = (bashing, lethal = 0, aggravated = 0) => ({ bashing, lethal, aggravated });

  test("the penalty is that of the last level marked", () => {
    expect([0, 1, 2, 3, 4, 5, 6].map((n) => conditionOf(body, hurt(n)).penalty)).toEqual([
      0, 0, 1, 1, 2, 2, 4,
    ]);
    expect([6, 7, 8, 9, 10].map((n) => conditionOf(body, hurt(0, n)).state).join(" ")).toBe(
      "well incapacitated dying dying dead",
    );
  });

  test.each([
    [hurt(5), 4, "bashing", hurt(5, 2)],
    [hurt(0, 7), 1, "bashing", hurt(0, 8)],
    [hurt(6), 3, "lethal", hurt(4, 3)],
  ])("%o and %i %s make %o", (wounds, levels, kind, after) => {
    addWounds(wounds, body, levels, kind);
    expect(wounds).toEqual(after);
  });

  test("a token's bar ends at the number typed", () => {
    fc.assert(
      fc.property(fc.nat(3), fc.nat(2), fc.nat(2), fc.nat(7), (bashing, lethal, aggravated, left) => {
        const wounds = hurt(bashing, lethal, aggravated);
        setLevelsLeft(wounds, body, left);
        expect(conditionOf(body, wounds).left).toBe(left);
      }),
      { seed: 3 },
    );
  });

  test("rest heals bashing first, and its hours add up", () => {
    const patient = { wounds: hurt(2, 2), rested: 0 };
    expect([heal(patient, body, 8, false), patient.rested]).toEqual([2, 2]);
    expect(heal(patient, body, 45, false)).toBe(0);
    expect(heal(patient, body, 7, false)).toBe(2);
    expect(patient).toEqual({ wounds: hurt(0), rested: 0 });
  });
});

describe("the Hoard", () => {
  test("Hoard 4 makes one purchase at rank 4, or ten at rank 3", () => {
    expect(buyingPower(worthOf(4)).slice(0, 2)).toEqual([
      { rank: 4, count: 1 },
      { rank: 3, count: 10 },
    ]);
    expect([worthOf(4) - worthOf(4), worthOf(4) - 10 * worthOf(3)].map(rankOf)).toEqual([0, 0]);
  });

  test("one purchase at rank 3 leaves it at rank 3, with nine to go", () => {
    expect(buyingPower(worthOf(4) - worthOf(3))[0]).toEqual({ rank: 3, count: 9 });
  });

  test("Resources 4 bears any number at rank 3, and drops a dot for one at rank 4", () => {
    expect([strainOf(4, 3, 50), strainOf(4, 4, 1), strainOf(4, 4, 2), strainOf(4, 5, 1)]).toEqual([
      0,
      1,
      undefined,
      undefined,
    ]);
  });
});

describe("Lunar forms", () => {
  const shapes = (strength, war = {}) => ({
    spirit: { attributes: { strength } },
    war: { knack: 1, size: { strength: 0 }, mutations: {}, ...war },
  });

  test("Mea-chan's sixth dot of Strength takes her simhata from 7 to 8", () => {
    expect([4, 5, 6].map((human) => ratingIn("spirit", "strength", human, shapes(7)))).toEqual([7, 7, 8]);
  });

  test("the war form takes the better of the two, with the knack, mutations and size", () => {
    expect(ratingIn("war", "strength", 4, shapes(2))).toBe(5);
    const smallTyrant = {
      knack: 2,
      size: { strength: -8 },
      mutations: { a: { attributes: { strength: 1 } } },
    };
    expect(ratingIn("war", "strength", 3, shapes(14, smallTyrant))).toBe(9);
  });
});

test("a Combo costs its Charms and a Willpower, and names what breaks it", () => {
  const charm = (type, motes, more) => ({
    type,
    keywords: ["Combo-OK"],
    cost: { motes, willpower: 0, ...more },
  });
  const blossom = [charm("extraAction", 10), charm("reflexive", 1, { per: "die" })];
  expect([comboCost(blossom), comboFaults(blossom)]).toEqual([
    { motes: 10, willpower: 1, isOpenEnded: true },
    [],
  ]);
  expect(comboFaults([charm("simple", 1), { ...charm("simple", 1), keywords: [] }])).toEqual([
    "closed",
    "twoSimple",
  ]);
});
