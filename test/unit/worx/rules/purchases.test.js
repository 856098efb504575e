import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { balanceOf } from "../../../../src/common/ledger/rules/ledger.ts";
import { commitmentTo } from "../../../../src/games/worx/rules/character.ts";
import {
  floorOf,
  idOf,
  offerFor,
  ratingOf,
  traitOf,
  traitsOf,
} from "../../../../src/games/worx/rules/prices.ts";
import { traitViolationsOf, reprice, retrofit } from "../../../../src/games/worx/rules/purchases.ts";
import { CHARACTER_KINDS, STATS } from "../../../../src/games/worx/rules/traits.ts";
import { buy, character, disciplines, path, readPack, terms } from "./characters.js";

const stat = (key) => ({ of: "stat", key });
const skill = (key) => ({ of: "skill", key });
const dice = (key, type) => ({ of: "excellency", key, type });
const copyOf = (hero) => ({ ...structuredClone({ ...hero, disciplines: [] }), disciplines });

describe("prices", () => {
  test("are flat for stats and skills, and rise for Essence", () => {
    const hero = character("solar");
    expect([
      buy(hero, stat("body"), 4),
      buy(hero, skill("fight"), 5),
      buy(hero, { of: "essence" }, 3),
    ]).toEqual([150, 50, 250]);
    expect([balanceOf(hero.ledger), balanceOf(character("mortal").ledger)]).toEqual([1050, 850]);
  });

  test("stop at 5, but for a noble raksha's one stat and three skills", () => {
    expect(terms(character("solar"), stat("body"), 6).violations).toEqual(["Maximum"]);
    const noble = character("nobleRaksha", { nobleRaksha: 1 });
    for (const trait of [stat("charm"), skill("lie"), skill("jest"), skill("plead")]) buy(noble, trait, 6);
    expect(traitViolationsOf(noble)).toEqual([]);
    expect([terms(noble, stat("body"), 6).violations, terms(noble, skill("lore"), 6).violations]).toEqual([
      ["Maximum"],
      ["Maximum"],
    ]);
  });
});

describe("excellency dice", () => {
  test("need the path, and stop at the lower of skill and Essence", () => {
    const hero = character("solar", {}, { essence: 2 });
    buy(hero, skill("fight"), 3);
    expect(terms(hero, dice("fight", "solar"), 1)).toEqual({ price: 60, violations: ["Path"] });
    buy(hero, path("solar"), 2);
    expect([2, 3].map((count) => terms(hero, dice("fight", "solar"), count).violations)).toEqual([
      [],
      ["ExcellencyCap"],
    ]);
    expect(terms(hero, dice("fight", "terrestrial"), 1)).toEqual({ price: 20, violations: ["Closed"] });
  });

  test("of one foreign type open with Walking the Universe 4", () => {
    const hero = character("solar", { solar: 2, walkingTheUniverse: 4 }, { essence: 3 });
    buy(hero, skill("lore"), 3);
    buy(hero, dice("lore", "lunar"), 1);
    expect(terms(hero, dice("lore", "lunar"), 2).violations).toEqual([]);
    expect(terms(hero, dice("lore", "sidereal"), 1).violations).toEqual(["Closed"]);
  });
});

describe("refunds", () => {
  test("return what was paid, not the price of the day", () => {
    const hero = character("sidereal", { ferrymanPole: 2, sidereal: 3 });
    expect(buy(hero, path("ferrymanPole"), 0)).toBe(-30);
  });

  test("report what depended on the point", () => {
    const hero = character("solar", { solar: 2, valor: 1 });
    const after = copyOf(hero);
    buy(after, path("solar"), 1);
    expect(traitViolationsOf(after).map(({ trait }) => trait)).toEqual([path("valor")]);
    expect(traitViolationsOf(hero)).toEqual([]);
  });

  test("hand the primary virtue on", () => {
    const hero = character("mortal", { mortal: 1, valor: 1, duty: 1 });
    buy(hero, path("valor"), 0);
    expect(hero.primaryVirtue).toBe("duty");
  });
});

test("a pool arrives full, and grows with Essence", () => {
  const hero = character("solar", { solar: 1 });
  hero.motes.value -= 4;
  buy(hero, { of: "essence" }, 2);
  expect(hero.motes.value).toBe(16);
});

test("a retrofit trades one rank, and no path strays by two", () => {
  const hero = character("alchemical", { alchemical: 3, duty: 2, order: 2, exalted: 5 });
  const ranks = (key) =>
    commitmentTo(
      hero,
      disciplines.find((other) => other.key === key),
    );
  expect(retrofit(hero, "duty", "order")).toBe(true);
  expect([ranks("duty"), ranks("order")]).toEqual([1, 3]);
  expect([retrofit(hero, "exalted", "order"), retrofit(hero, "order", "exalted")]).toEqual([false, false]);
  expect(retrofit(character("alchemical", { alchemical: 2, duty: 2, order: 2 }), "duty", "order")).toBe(
    false,
  );
});

describe("any run of legal purchases", () => {
  const internal = disciplines.filter(({ group }) => group === "internal");
  const traits = fc.constantFrom(
    { of: "essence" },
    ...STATS.map(stat),
    skill("fight"),
    dice("fight", "solar"),
    ...[...disciplines, ...internal, ...internal].map(({ key }) => path(key)),
  );
  const shopping = [
    fc.constantFrom(...CHARACTER_KINDS),
    fc.array(traits, { minLength: 100, maxLength: 150 }),
  ];
  const options = { seed: 5, numRuns: 15 };

  function shop(kind, wishes) {
    const hero = character(kind);
    for (const trait of wishes) {
      const next = ratingOf(hero, trait) + 1;
      if (!offerFor(hero, trait, next).violations.length) buy(hero, trait, next);
    }
    return hero;
  }

  test("breaks no rule afterwards", () => {
    fc.assert(
      fc.property(
        ...shopping,
        (kind, wishes) => void expect(traitViolationsOf(shop(kind, wishes))).toEqual([]),
      ),
      options,
    );
  });

  test("can be refunded to the last point of XP", () => {
    fc.assert(
      fc.property(...shopping, (kind, wishes) => {
        const hero = shop(kind, wishes);
        for (const trait of wishes) buy(hero, traitOf(idOf(trait)), floorOf(trait));
        expect([hero.ledger, hero.motes.value]).toEqual([character(kind).ledger, 0]);
      }),
      options,
    );
  });
});

test.each(readPack("worx-characters"))(
  "$name is legal, and paid list price for every point",
  ({ system }) => {
    const hero = character(system.kind, {}, system);
    const repriced = copyOf(hero);
    reprice(repriced);
    expect([traitViolationsOf(hero), repriced.ledger]).toEqual([[], hero.ledger]);
    const points = traitsOf(hero).reduce((sum, trait) => sum + ratingOf(hero, trait) - floorOf(trait), 0);
    expect(Object.values(hero.ledger).filter(({ kind }) => kind === "purchase")).toHaveLength(points);
    expect(balanceOf(hero.ledger)).toBeGreaterThanOrEqual(0);
  },
);
