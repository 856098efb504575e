import { expect, test } from "vitest";
import { plainWeapon } from "../../../../src/games/worx/rules/combat/attack.ts";
import { yieldOf } from "../../../../src/games/worx/rules/draining.ts";
import { amountOf } from "../../../../src/games/worx/rules/roll-effect.ts";
import { formIn, priceOfShape } from "../../../../src/games/worx/rules/shapes.ts";
import { techniquesOf } from "../../../../src/games/worx/rules/techniques.ts";
import { character, disciplines } from "./characters.js";

const BEAR = {
  kind: "beast",
  body: 6,
  coordination: 2,
  armour: 1,
  arms: "Paws",
  damage: plainWeapon("killing"),
  skills: [],
  knack: 0,
  hasHands: false,
};

/** A Lunar whose third rank gives these grants in place of its own. */
function lunarWith(grants, motes = null) {
  const lunar = character("lunar", { lunar: 3 }, { stats: { body: 2, coordination: 4 } });
  const path = structuredClone(disciplines.find(({ key }) => key === "lunar"));
  Object.assign(path.ranks[2], {
    motes,
    grants: grants.map((grant) => ({ options: [], amount: 1, ...grant })),
  });
  return { ...lunar, disciplines: [path] };
}

test("a rank from before shapes were listed still gives beasts, for its own motes", () => {
  const old = lunarWith([{ kind: "shapeshifter" }], 3);
  expect([priceOfShape(old, "beast"), priceOfShape(old, "giant"), priceOfShape(old, "beast", true)]).toEqual([
    3,
    undefined,
    undefined,
  ]);
});

test("a hybrid keeps its hands and its better stats, and has gifts that a whole shape lacks", () => {
  const lunar = lunarWith([
    { kind: "shapes", options: ["beast", "tiny"], amount: 3 },
    { kind: "shapes", options: ["hybrid"], amount: 5 },
    { kind: "shapeStats", options: ["body", "hybrid"] },
    { kind: "shapeArmour" },
    { kind: "shapeDamage", options: ["hybrid"], amount: 2 },
  ]);
  expect([priceOfShape(lunar, "beast", true), priceOfShape(lunar, "tiny", true)]).toEqual([5, undefined]);
  expect(formIn(lunar, BEAR, false)).toMatchObject({
    stats: { body: 6, coordination: 2 },
    armour: 2,
    damage: { killing: { plus: 0 } },
    hasHands: false,
  });
  expect(formIn(lunar, BEAR, true)).toMatchObject({
    stats: { body: 7, coordination: 4 },
    armour: 2,
    damage: { killing: { plus: 2 } },
    hasHands: true,
  });
});

test("a raksha feeds only on a mortal who shares a virtue", () => {
  const raksha = character("commonRaksha", { raksha: 3, valor: 1 });
  const victims = [
    character("mortal", { mortal: 1, valor: 1 }),
    character("mortal", { mortal: 1, order: 1 }),
    character("solar", { solar: 2, valor: 1 }),
  ];
  expect(victims.map((victim) => yieldOf(raksha, victim))).toEqual([2, 0, 0]);
});

test.each([3, 4, 5])("a rank that uses commitment grows with its path: %i ranks", (ranks) => {
  const solar = character("solar", { solar: 2, valor: ranks });
  const { roll, commitment } = techniquesOf(solar, String).find(({ id }) => id === "valor-3");
  expect(amountOf(roll.effects[0], { essence: 1, commitment })).toBe(ranks);
});
