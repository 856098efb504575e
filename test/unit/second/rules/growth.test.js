import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  abilityAccount,
  accountsOf,
  bonusSpent,
  usualBudget,
} from "../../../../src/games/second/rules/creation.ts";
import { ceilingOf, unmetBy } from "../../../../src/games/second/rules/learning.ts";
import { charmPrice, dotPrice } from "../../../../src/games/second/rules/prices.ts";
import { abilityKeys, ATTRIBUTES } from "../../../../src/games/second/rules/traits.ts";

describe("prices, as the campaign's ledgers paid them", () => {
  const solar = { kind: "solar", isClassic: true, casteTraits: ["lore"], favoured: ["war"] };
  const lunar = { kind: "lunar", isClassic: true, casteTraits: ["dexterity", "stamina"], favoured: [] };

  test.each([
    ["favoured War from 2 (printed as 5)", solar, "ability", "war", 2, 3, 0],
    ["favoured War from 4", solar, "ability", "war", 4, 7, 0],
    ["Awareness from 3", solar, "ability", "awareness", 3, 6, 21],
    ["a first dot of Sail", solar, "ability", "sail", 0, 3, 21],
    ["Perception from 3", solar, "attribute", "perception", 3, 12, 84],
    ["Willpower from 8", solar, "willpower", "", 8, 16, 0],
    ["Compassion from 2", solar, "virtue", "compassion", 2, 6, 0],
    ["Essence from 2", solar, "essence", "", 2, 16, 0],
    ["Essence from 3", solar, "essence", "", 3, 24, 84],
    ["a Lunar's Dexterity from 5", lunar, "attribute", "dexterity", 5, 15, 140],
    ["a Lunar's Essence from 5", lunar, "essence", "", 5, 45, 140],
    ["a Style dot", solar, "style", "", 1, 1, 21],
  ])("%s", (_name, learner, of, key, held, xp, days) => {
    expect(dotPrice(learner, of, key, held)).toEqual({ xp, days });
  });

  test("Charms", () => {
    const lesson = (trait, isKnack) => ({ trait, minTrait: 4, minEssence: 2, isKnack });
    expect(charmPrice(solar, lesson("lore"))).toEqual({ xp: 8, days: 4 });
    expect(charmPrice(solar, lesson("command"))).toEqual({ xp: 8, days: 4 });
    expect(charmPrice(solar, lesson("occult"))).toEqual({ xp: 10, days: 6 });
    expect([lesson("stamina"), lesson("", true)].map((each) => charmPrice(lunar, each).xp)).toEqual([10, 11]);
  });
});

test("mortal Abilities stop at 3, and others pass 5 only with Essence", () => {
  const kinds = [
    ["mortal", 1],
    ["enlightened", 1],
    ["solar", 2],
    ["lunar", 6],
  ];
  expect(kinds.map(([kind, essence]) => ceilingOf("ability", kind, essence))).toEqual([3, 5, 5, 6]);
});

test.each([
  ["noon shadow cut", true],
  ["Any Melee Excellency", true],
  ["Any Dodge Excellency", false],
  ["Turning the Reed or Noon Shadow Cut", true],
  ["Noon", false],
])("the prerequisite %s is met: %s", (prerequisite, expected) => {
  const unmet = unmetBy(["Noon Shadow Cut", "First Excellency (Melee)"]);
  expect(unmet([prerequisite])).toEqual(expected ? [] : [prerequisite]);
});

test("a prerequisite with a comma in its name is met by that Charm", () => {
  expect(unmetBy(["One Stone, Two Birds"])(["One Stone", "Two Birds", "Sling"])).toEqual(["Sling"]);
});

describe("creation", () => {
  const attributes = (dots) => Object.fromEntries(ATTRIBUTES.map((key, place) => [key, Number(dots[place])]));
  const dawn = {
    kind: "solar",
    isClassic: false,
    casteTraits: ["melee", "ranged", "command"],
    favoured: ["athletics", "survival", "awareness"],
    attributes: attributes("322443333"),
    abilities: { melee: 3, ranged: 3, lore: 3, occult: 3, politics: 3, travel: 2 },
    keepsVirtues: false,
    virtues: { compassion: 1, conviction: 1, temperance: 1, valour: 1 },
    essence: 2,
    willpower: { rating: 5 },
    backgrounds: [3, 3, 1],
    charms: Array(10).fill("melee"),
  };
  const accounts = (changes) => accountsOf({ ...dawn, ...changes }, usualBudget(changes.kind ?? "solar"));

  test("a character within the budgets has nothing left and pays nothing", () => {
    expect(Object.values(accounts({})).map(({ left, bonus }) => left + bonus)).toEqual(Array(7).fill(0));
  });

  test.each([
    ["an Attribute", { attributes: attributes("322453333") }, 4],
    ["a fourth dot of a caste Ability", { abilities: { ...dawn.abilities, melee: 4 } }, 1],
    ["a fourth dot of another", { abilities: { ...dawn.abilities, lore: 4 } }, 2],
    ["a background above three", { backgrounds: [4, 3, 1] }, 2],
    ["an eighth background dot", { backgrounds: [3, 3, 2] }, 1],
    ["Willpower", { willpower: { rating: 6 } }, 2],
    ["Essence", { essence: 3 }, 7],
    ["an eleventh Charm, paid as the favoured one", { charms: [...dawn.charms, "lore"] }, 4],
    ["an eleventh Charm, with none favoured", { charms: Array(11).fill("lore") }, 5],
    ["a mortal with a Solar's Attributes", { kind: "mortal", essence: 1, charms: [] }, 20],
  ])("%s", (_name, changes, price) => expect(bonusSpent(accounts(changes))).toBe(price));

  test("the classic list has 28 dots, ten of them for caste and favoured Abilities", () => {
    const { abilities } = accounts({ isClassic: true, abilities: { melee: 3, sail: 3 } });
    expect(abilities).toMatchObject({ allowed: 28, left: 22, reserved: 10, favouredShort: 7 });
  });

  test("kept Virtues set the starting Willpower", () => {
    const virtues = { compassion: 1, conviction: 3, temperance: 1, valour: 4 };
    expect(bonusSpent(accounts({ keepsVirtues: true, virtues, willpower: { rating: 7 } }))).toBe(0);
  });

  test("one more Ability dot takes one from the budget, or one or two bonus points", () => {
    const keys = abilityKeys(false);
    const ratings = fc.array(fc.nat(4), { minLength: 15, maxLength: 15 });
    fc.assert(
      fc.property(ratings, fc.constantFrom(...keys), (dots, raised) => {
        const abilities = Object.fromEntries(keys.map((key, place) => [key, dots[place]]));
        const [before, after] = [abilities, { ...abilities, [raised]: abilities[raised] + 1 }].map((each) =>
          abilityAccount({ ...dawn, abilities: each }, usualBudget("solar")),
        );
        expect(["1 0", "0 1", "0 2"]).toContain(`${before.left - after.left} ${after.bonus - before.bonus}`);
      }),
      { seed: 4 },
    );
  });
});
