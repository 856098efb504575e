import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { artifactLimit, canAttune, materialWeight } from "../../../../src/games/worx/rules/artifact-limit.ts";
import { curseOf, endBreak, markTics } from "../../../../src/games/worx/rules/curse.ts";
import { endScene, motesFromRest, passRound, rewardStunt } from "../../../../src/games/worx/rules/motes.ts";
import { powersOf } from "../../../../src/games/worx/rules/powers.ts";
import { character } from "./characters.js";

const powers = (hero) => powersOf(hero, (key) => key);
const costs = (hero) => Object.fromEntries(powers(hero).techniques.map(({ id, motes }) => [id, motes]));

describe("pools", () => {
  test.each([
    ["solar", {}, 0],
    ["solar", { solar: 1 }, 30],
    ["nobleRaksha", { raksha: 2 }, 30],
    ["commonRaksha", { raksha: 2 }, 15],
    ["mortal", { mortal: 4 }, 15],
  ])("of a %s with %o hold %i motes at Essence 3", (kind, ranks, motes) => {
    expect(powers(character(kind, ranks, { essence: 3 })).maxMotes).toBe(motes);
  });

  test("refill only where they respire", () => {
    const knight = character("abyssal", { abyssal: 1 }, { essence: 2 });
    knight.motes.value = 0;
    expect([motesFromRest(knight), motesFromRest({ ...knight, realm: "underworld" })]).toEqual([0, 2]);
  });
});

test("the ranks that the outline leaves blank are worth their price", () => {
  const data = { essence: 2, stats: { body: 3 } };
  const jadeborn = (ranks) => powers(character("jadeborn", { jadeborn: ranks }, data));
  expect([jadeborn(3), jadeborn(4)]).toMatchObject([
    { armour: 0, dyingBoxes: 0 },
    { armour: 1, dyingBoxes: 3 },
  ]);

  const knight = character("abyssal", { abyssal: 5 }, data);
  knight.motes.value = 0;
  expect([motesFromRest(knight), powers(knight).dyingBoxes]).toEqual([2, 2]);
});

describe("health", () => {
  test.each([
    [2, 2, [5, 5, 5]],
    [2, 3, [6, 7, 7]],
    [2, 5, [7, 9, 9]],
    [4, 4, [6, 9, 9]],
  ])("with Body 5, Ox-Body %i and Essence %i is %o", (oxBody, essence, boxes) => {
    expect(powers(character("solar", { oxBody }, { essence, stats: { body: 5 } })).boxes).toEqual(boxes);
  });

  test("has dying boxes from Body and from Essence", () => {
    const data = { essence: 2, stats: { body: 3 } };
    const dying = (ranks) => powers(character("solar", ranks, data)).dyingBoxes;
    expect([dying({ exalted: 1 }), dying({ exalted: 2 }), dying({ exalted: 2, oxBody: 1 })]).toEqual([
      0, 3, 5,
    ]);
  });
});

describe("techniques", () => {
  test("cost what their group says", () => {
    const hero = character("solar", {
      valor: 3,
      ferrymanPole: 2,
      patientHeron: 2,
      unsentLetter: 1,
      oxBody: 3,
    });
    expect(costs(hero)).toMatchObject({
      "valor-2": 0,
      "valor-3": 3,
      "ferrymanPole-2": 0,
      "patientHeron-2": 3,
      "unsentLetter-1": 3,
      "oxBody-3": 3,
    });
    hero.paths.ferrymanPole.forced = true;
    expect(costs(hero)["ferrymanPole-2"]).toBe(2);
  });

  test("that last a scene work only while they run", () => {
    const hero = character("terrestrial", { valor: 4, mountainSits: 4 });
    expect([costs(hero)["valor-4"], powers(hero).armour]).toEqual([undefined, 0]);
    hero.sustained = { "valor-4": true, "mountainSits-4": true };
    expect([costs(hero)["valor-4"], powers(hero).armour]).toEqual([0, 2]);
    endScene(hero, 0);
    expect(powers(hero).armour).toBe(0);
  });
});

describe("stunts", () => {
  test("repay an Exalt up to the maximum", () => {
    const hero = character("solar", { solar: 1, exalted: 3 });
    hero.motes.value = 1;
    const after = () => (rewardStunt(hero, powers(hero), 3), hero.motes.value);
    expect([after(), after()]).toEqual([7, 10]);
  });

  test("overflow a god's pool when claimed, and the excess ebbs", () => {
    const god = character("god", { god: 3 });
    god.motes.value = 8;
    rewardStunt(god, powers(god), 1);
    expect(god.motes.value).toBe(8);
    rewardStunt(god, powers(god), 1, Object.keys(costs(god)));
    const ebb = () => (passRound(god, 10), god.motes.value);
    expect([god.motes.value, ebb(), ebb(), ebb()]).toEqual([12, 11, 10, 10]);
  });

  test("lend a mortal the next rank of the primary virtue, free, for a round a die", () => {
    const mortal = character("mortal", { mortal: 2, valor: 2 });
    rewardStunt(mortal, powers(mortal), 1);
    expect(costs(mortal)["valor-3"]).toBe(0);
    passRound(mortal, 0);
    expect(costs(mortal)).not.toHaveProperty("valor-3");
  });

  test("fill a Dragon King's bank", () => {
    const king = character("dragonKing", { dragonKing: 2 }, { stuntBank: 3 });
    rewardStunt(king, powers(king), 2);
    expect(king.stuntBank).toBe(2);
  });
});

describe("the Great Curse", () => {
  const cursed = (tics) => {
    const hero = character("solar", { solar: 2, valor: 2 });
    markTics(hero, tics);
    return hero;
  };

  test("takes as many tics as the next rank", () => {
    expect([0, 1, 2, 3, 6, 9, 10, 14, 15].map((tics) => curseOf(cursed(tics)).rank)).toEqual([
      0, 1, 1, 2, 3, 3, 4, 4, 5,
    ]);
    expect(curseOf(cursed(9)).tics).toBe(3);
  });

  test("offers each gift for a tic", () => {
    const gifts = powers(cursed(10)).techniques.filter(({ curseTics }) => curseTics === 1);
    expect(gifts.map(({ id }) => id)).toEqual(["valor-3", "curse_1", "curse_2", "curse_4"]);
  });

  test("breaks once, however the tics come, and leaves its motes behind", () => {
    fc.assert(
      fc.property(fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 15 }), (batches) => {
        const hero = cursed(0);
        for (const tics of batches) markTics(hero, tics);
        expect([hero.motes.value, powers(hero).techniques]).toEqual([25, []]);
        endBreak(hero);
        endScene(hero, 10);
        expect([hero.motes.value, Object.keys(costs(hero))]).toEqual([25, ["valor-1", "valor-2"]]);
      }),
      { seed: 5, numRuns: 20 },
    );
  });

  test("passes mortals by", () => {
    const mortal = character("mortal");
    markTics(mortal, 15);
    expect([mortal.curseTics, mortal.motes.value]).toEqual([0, 0]);
  });
});

test("artifacts weigh by material", () => {
  const weights = (hero) => ["moonsilver", "jade", "wyld"].map((material) => materialWeight(hero, material));
  const lunar = character("lunar", { lunar: 1 }, { essence: 3 });
  expect([artifactLimit(lunar), weights(lunar)]).toEqual([6, [-1, 0, 1]]);
  expect(weights(character("commonRaksha", { raksha: 2 }))).toEqual([1, 1, 0]);
  expect(weights(character("alchemical", { alchemical: 1 }, { caste: "jade" }))).toEqual([0, -1, 0]);
  expect([canAttune(lunar, "wyld"), canAttune(character("solar", { solar: 1 }), "wyld")]).toEqual([
    true,
    false,
  ]);
});
