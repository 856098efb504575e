import { describe, expect, test } from "vitest";
import { offerFor } from "../../../../src/games/worx/rules/prices.ts";
import { allow, progressDraft } from "../../../../src/games/worx/rules/purchases.ts";
import { buy, character, disciplines, path, terms } from "./characters.js";

const open = (price) => ({ price, violations: [] });
const virtues = disciplines.filter(({ group }) => group === "virtue").map(({ key }) => key);
const initiate = (hero, key, rank = 5) => Object.assign(progressDraft(hero, key), { initiated: rank });

describe("the packs", () => {
  test.each([
    ["internal", 19],
    ["virtue", 13],
    ["esoteric", 2],
    ["terrestrial", 2],
    ["celestial", 2],
    ["sidereal", 2],
    ["restricted", 48],
    ["school", 16],
  ])("hold the %s paths", (name, number) => {
    expect(disciplines.filter(({ group }) => group === name)).toHaveLength(number);
  });

  test("give every path its own key", () => {
    expect(new Set(disciplines.map(({ key }) => key)).size).toBe(disciplines.length);
  });

  test("have 65 virtue ranks, all ours, with an effect and no two alike", () => {
    const ranks = disciplines.filter(({ group }) => group === "virtue").flatMap((virtue) => virtue.ranks);
    expect(ranks.filter(({ ours, roll }) => ours && roll.effects.length)).toHaveLength(65);
    expect(new Set(ranks.map(({ roll, when }) => JSON.stringify([roll, when]))).size).toBe(65);
  });
});

describe("internal paths", () => {
  test("cost ten times the new rank", () => {
    expect([1, 2, 3, 4, 5].map((rank) => terms(character("solar"), "solar", rank).price)).toEqual([
      10, 20, 30, 40, 50,
    ]);
  });

  test("are closed to other kinds", () => {
    expect(terms(character("lunar"), "solar", 1).violations).toEqual(["Kind"]);
    expect(terms(character("ghost"), "mortal", 1)).toEqual(open(10));
  });

  test("do not sell the rank that the outline leaves blank", () => {
    const blank = structuredClone(character("abyssal"));
    expect(terms(blank, "abyssal", 5).violations).toEqual([]);
    blank.disciplines.find(({ key }) => key === "abyssal").ranks[4].unwritten = true;
    expect(terms(blank, "abyssal", 5).violations).toEqual(["Unwritten"]);
  });
});

describe("virtues", () => {
  test.each([
    ["abyssal", { abyssal: 2 }, "conviction cunning duty expression freedom passion valor"],
    ["alchemical", { alchemical: 2 }, "conviction duty harmony order temperance valor wisdom"],
    ["dragonKing", { dragonKing: 1 }, "compassion conviction duty expression passion temperance valor"],
    ["infernal", { infernal: 2 }, "conviction cunning duty order passion temperance wisdom"],
    ["jadeborn", { jadeborn: 2 }, "compassion conviction duty harmony order temperance valor"],
    ["lunar", { lunar: 2 }, "conviction cunning freedom passion succor valor wisdom"],
    ["commonRaksha", { raksha: 1 }, "compassion conviction expression freedom harmony passion valor"],
    ["sidereal", { sidereal: 2 }, "conviction cunning duty harmony succor temperance wisdom"],
    ["solar", { solar: 2 }, "compassion conviction expression freedom passion temperance valor"],
    ["terrestrial", { terrestrial: 2 }, "conviction duty expression harmony order succor valor"],
    ["mortal", { mortal: 1 }, virtues.join(" ")],
  ])("follow the table for %s", (kind, ranks, expected) => {
    const opened = (hero) => virtues.filter((key) => !terms(hero, key, 1).violations.length).join(" ");
    expect(opened(character(kind, ranks))).toBe(expected);
    expect(opened(character(kind))).toBe("");
  });

  test("name the rank that would open them", () => {
    expect(offerFor(character("solar"), path("valor"), 1).violations).toEqual([
      { key: "EH.Worx.Lock.Path", terms: { path: "Solar Path", amount: 2 } },
    ]);
  });

  test("cannot pass the primary, which is the first learned", () => {
    const hero = character("solar", { solar: 2, valor: 2, passion: 2 });
    expect(hero.primaryVirtue).toBe("valor");
    expect(terms(hero, "passion", 3).violations).toEqual(["Primary"]);
    expect(terms(hero, "valor", 3)).toEqual(open(30));
  });

  test("give a god two at half price with the first rank free, and a third only through a path", () => {
    const god = character("god", { god: 2, order: 1, cunning: 1 });
    expect([terms(god, "order", 1), terms(god, "order", 3)]).toEqual([open(0), open(15)]);
    expect(terms(god, "valor", 1).violations).toEqual(["Path"]);
    buy(god, path("walkingTheUniverse"), 1);
    expect(terms(god, "valor", 1)).toEqual(open(10));
  });

  test("give an elemental three", () => {
    const elemental = character("elemental", { elemental: 2, order: 1, cunning: 1 });
    expect(terms(elemental, "valor", 1)).toEqual(open(10));
    buy(elemental, path("valor"), 1);
    expect(terms(elemental, "duty", 1).violations).toHaveLength(1);
  });
});

describe("the Perfected Lotus", () => {
  test.each([
    ["mortal", { mortal: 3 }, 3, 60, ["Story"]],
    ["terrestrial", { terrestrial: 3 }, 3, 30, []],
    ["terrestrial", { terrestrial: 3 }, 4, 80, ["Story"]],
    ["solar", { solar: 3 }, 5, 100, ["Story"]],
    ["lunar", { lunar: 4 }, 5, 150, ["Story"]],
    ["sidereal", { sidereal: 3 }, 5, 50, []],
    ["commonRaksha", { raksha: 2 }, 4, 120, []],
    ["infernal", { infernal: 3 }, 5, 50, ["Closed"]],
    ["god", { god: 5 }, 4, 40, ["Essence"]],
  ])("for %s with %o sells rank %i at %i", (kind, ranks, rank, price, violations) => {
    expect(terms(character(kind, ranks), "lotus", rank)).toEqual({ price, violations });
  });

  test("opens each tier of martial path", () => {
    const hero = character("sidereal", { sidereal: 3, lotus: 3 }, { essence: 4 });
    expect(terms(hero, "ferrymanPole", 3)).toEqual(open(15));
    expect(terms(hero, "patientHeron", 1).violations).toEqual(["Lotus"]);
    buy(hero, path("lotus"), 5);
    expect(terms(hero, "unsentLetter", 1).violations).toEqual(["Teacher"]);
    initiate(hero, "unsentLetter");
    expect(terms(hero, "unsentLetter", 1)).toEqual(open(10));
  });
});

describe("force learning", () => {
  test("needs its own permission for an esoteric path, and only a pool for a terrestrial style", () => {
    const hero = character("solar", { exalted: 1, solar: 3, lotus: 3 });
    expect(terms(hero, "whiteRoad", 1)).toEqual(open(10));
    progressDraft(hero, "whiteRoad").forced = progressDraft(hero, "ferrymanPole").forced = true;
    expect(terms(hero, "whiteRoad", 1).violations).toEqual(["Path"]);
    expect(terms(hero, "ferrymanPole", 1)).toEqual(open(10));
  });
});

describe("schools", () => {
  test("wait for an initiation", () => {
    const hero = character("solar", { celestial: 4 });
    expect(terms(hero, "salinan", 1).violations).toEqual(["Initiation"]);
    initiate(hero, "salinan", 3);
    expect([terms(hero, "salinan", 3).violations, terms(hero, "salinan", 4).violations]).toEqual([
      [],
      ["Initiation"],
    ]);
  });

  test("open the Adamant Circle only after the Sapphire", () => {
    const hero = character("solar", { solar: 4 });
    initiate(hero, "salinan");
    expect(terms(hero, "salinan", 1).violations).toEqual(["Mastery"]);
    buy(hero, path("celestial"), 4);
    buy(hero, path("salinan"), 4);
    expect(terms(hero, "salinan", 5)).toEqual(open(50));
  });

  test("limit a mortal to one, and a young Sidereal to their own house", () => {
    const mortal = character("mortal", { mortal: 5, devonian: 1 });
    expect([terms(mortal, "devonian", 2).violations, terms(mortal, "salinan", 1).violations]).toEqual([
      [],
      ["OneSchool"],
    ]);
    const seer = character("sidereal", { sidereal: 4 }, { caste: "secrets" });
    expect([terms(seer, "secrets", 1).violations, terms(seer, "battles", 1).violations]).toEqual([
      [],
      ["Path"],
    ]);
  });

  test("cost a Jadeborn double, and keep the last circles of shaping for the GM", () => {
    expect(terms(character("jadeborn", { jadeborn: 5 }), "weaving", 2).price).toBe(40);
    const noble = character("nobleRaksha", { raksha: 5, nobleRaksha: 5, cup: 3 });
    expect(terms(noble, "cup", 4).violations).toEqual(["Closed"]);
    allow(noble, [{ trait: path("cup"), rating: 4 }]);
    expect([terms(noble, "cup", 4).violations, terms(noble, "cup", 5).violations]).toEqual([[], ["Closed"]]);
  });
});

describe("restricted paths", () => {
  test("check each rank of Ox-Body", () => {
    const mortal = character("mortal", {}, { stats: { body: 2 } });
    expect([1, 2, 4].map((rank) => terms(mortal, "oxBody", rank).violations)).toEqual([
      [],
      ["Pool"],
      ["Essence"],
    ]);
    const skills = { fight: { skill: "fight", rating: 1, excellency: { terrestrial: 1 } } };
    expect(terms(character("terrestrial", { terrestrial: 2 }, { skills }), "oxBody", 5).violations).toEqual([
      "Excellency",
    ]);
  });

  test("take an aspect from a caste, from a choice or from Terrestrial 4", () => {
    const fiery = character("terrestrial", { terrestrial: 1 }, { caste: "fire" });
    expect([terms(fiery, "hungryDancer", 1).violations, terms(fiery, "tideReturns", 1).violations]).toEqual([
      [],
      ["Aspect"],
    ]);
    buy(fiery, path("terrestrial"), 4);
    expect(terms(fiery, "tideReturns", 1)).toEqual(open(10));
    const king = character("dragonKing", { dragonKing: 5 });
    king.paths.dragonKing.aspects[5] = "water";
    expect(terms(king, "tideReturns", 1)).toEqual(open(10));
  });

  test("cost an elemental half for its own element", () => {
    const elemental = character("elemental", { elemental: 2 }, { caste: "air" });
    expect([terms(elemental, "riderOfGales", 1).price, terms(elemental, "oxBody", 1).price]).toEqual([5, 10]);
  });
});
