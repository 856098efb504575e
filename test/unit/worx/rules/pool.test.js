import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { takeInHand } from "../../../../src/games/worx/rules/dice/hand.ts";
import { assemblePool, sizeOf } from "../../../../src/games/worx/rules/dice/pool.ts";

const upTo = (max) => fc.integer({ min: 0, max });
const recipes = fc.record({
  base: upTo(14),
  essence: fc.integer({ min: 1, max: 10 }),
  bonus: upTo(6),
  stunt: upTo(4),
  boost: upTo(3),
  curse: upTo(4),
  excellency: upTo(5),
  master: upTo(2),
  expert: upTo(2),
  penalty: upTo(22),
  ease: upTo(3),
});
const always = (check) => fc.assert(fc.property(recipes, check), { seed: 5, numRuns: 400 });
const poolAt = ({ steps }, number) => steps[number - 1].pool;

/** Steps 5 to 10 as the outline states them, one penalty point at a time. */
function afterOnePoint(pool) {
  if (pool.stunt) return { ...pool, stunt: pool.stunt - 1 };
  if (pool.excellency) return { ...pool, excellency: pool.excellency - 1, normal: pool.normal + 1 };
  const kind = ["master", "expert", "normal", "curse"].find((candidate) => pool[candidate]);
  return kind ? { ...pool, [kind]: pool[kind] - 1 } : pool;
}

describe("the order of assembly", () => {
  test("has the outline's ten steps", () => {
    expect(assemblePool({ base: 5, essence: 1 }).steps.map(({ step }) => step)).toEqual(
      "base effects cap boost stunt excellency master expert normal curse".split(" "),
    );
  });

  test("caps at ten or twice Essence, and only boost dice pass the cap", () =>
    always((recipe) => {
      const assembly = assemblePool(recipe);
      const capped = Math.min(recipe.base + recipe.bonus + recipe.stunt, Math.max(10, 2 * recipe.essence));
      expect(sizeOf(poolAt(assembly, 3))).toBe(capped);
      expect(sizeOf(poolAt(assembly, 4))).toBe(capped + recipe.boost);
    }));

  test("the cap takes a kind of die only when every kind before it is gone", () =>
    always((recipe) => {
      const assembly = assemblePool(recipe);
      const order = ["normal", "stunt", "expert", "master", "excellency", "curse"];
      const last = order.findLastIndex((kind) => poolAt(assembly, 3)[kind] < poolAt(assembly, 2)[kind]);
      for (const kind of order.slice(0, Math.max(0, last))) expect(poolAt(assembly, 3)[kind]).toBe(0);
    }));

  test("penalties fall one point at a time, in order, after the cap and the boost", () =>
    always((recipe) => {
      const assembly = assemblePool(recipe);
      let expected = poolAt(assembly, 4);
      for (let point = recipe.ease; point < recipe.penalty; point++) expected = afterOnePoint(expected);
      expect(assembly.pool).toEqual(expected);
    }));

  test("curse, excellency, master and expert dice replace normal dice", () =>
    always((recipe) => {
      expect(sizeOf(poolAt(assemblePool(recipe), 2))).toBe(recipe.base + recipe.bonus + recipe.stunt);
    }));

  test("trimmed dice offset no penalty", () => {
    expect(sizeOf(assemblePool({ base: 10, bonus: 3, essence: 2, penalty: 2 }).pool)).toBe(8);
  });

  test("an excellency die takes two points to remove, and is still paid for", () => {
    const { pool, excellencyPaid } = assemblePool({ base: 1, essence: 1, excellency: 3, penalty: 1 });
    expect([pool.normal, pool.excellency, excellencyPaid]).toEqual([1, 0, 1]);
    expect(sizeOf(assemblePool({ base: 1, essence: 1, excellency: 1, penalty: 2 }).pool)).toBe(0);
  });

  test("a Passion cancels penalties and never adds dice", () => {
    expect(sizeOf(assemblePool({ base: 5, essence: 1, penalty: 1, ease: 3 }).pool)).toBe(5);
  });
});

describe("the dice in hand", () => {
  const handOf = (recipe, choices) => takeInHand(assemblePool({ essence: 3, ...recipe }).pool, choices);

  test("a called shot keeps its die through its own penalty", () => {
    expect(handOf({ base: 6, penalty: 1 }, { calledFace: 10 })).toMatchObject({
      normal: 4,
      expertFaces: [10],
    });
  });

  test("a penalty takes the lowest expert die", () => {
    expect(handOf({ base: 6, expert: 2, penalty: 1 }, { expertFaces: [3, 9] }).expertFaces).toEqual([9]);
  });

  test("alchemical dice are all different, whatever is asked", () => {
    const choices = { excellencyType: "alchemical", excellencyFaces: [7, 7] };
    expect(handOf({ base: 6, excellency: 3 }, choices).excellencyFaces).toEqual([7, 10, 9]);
  });

  test.each([
    ["solar", 3, { normal: 1, excellency: 2 }],
    ["sidereal", 4, { normal: 2, excellency: 2 }],
  ])("%s dice that cannot follow their rule are rolled", (excellencyType, base, expected) => {
    expect(handOf({ base, excellency: 3 }, { excellencyType })).toMatchObject(expected);
  });
});
