import { expect, test } from "vitest";
import { plainWeapon } from "../../../../src/games/worx/rules/combat/attack.ts";
import { armourByLocation } from "../../../../src/games/worx/rules/combat/locations.ts";
import { resolveRound } from "../../../../src/games/worx/rules/combat/round.ts";
import { woundsAfterRound } from "../../../../src/games/worx/rules/conditions.ts";
import { asPlayed } from "../../../../src/games/worx/rules/dice/alterations.ts";

const track = { boxes: [4, 3, 3], dyingBoxes: 0 };
const wounds = { shock: 0, killing: 0, dying: 0, stable: false };
const body = { track, wounds, guards: [], armour: { ...armourByLocation(1), head: 0 } };

const move = (role) => (fighter, width, height, targets, knacks, covers) => ({
  ...{ id: `${fighter}-${role}`, fighter, role, threshold: 2, targets: [...targets], covers },
  ...{ weapon: plainWeapon("killing"), maneuver: "strike", set: { ...asPlayed({ width, height }), knacks } },
});
const [attack, defence] = [move("attack"), move("defence")];

/** The damage that each fighter takes. */
function losses(...moves) {
  const taken = {};
  for (const { blows } of resolveRound({ a: body, b: body, c: body, d: body }, moves))
    for (const { target, shock, killing } of blows) taken[target] = (taken[target] ?? 0) + shock + killing;
  return taken;
}

test.each([
  ["first", (k) => [attack("a", 2, 1, "b", k), attack("b", 5, 9, "a")], { a: 4 }, { a: 3, b: 1 }],
  ["first", (k) => [attack("a", 2, 1, "b", k), defence("b", 5, 9, "")], {}, { b: 1 }],
  ["first", (k) => [defence("a", 3, 9, "", k), attack("b", 4, 9, "a")], { a: 3 }, {}],
  ["firm", (k) => [attack("a", 2, 1, "b", k), attack("b", 3, 9, "a")], { a: 2 }, { a: 2, b: 1 }],
  ["sweep", (k) => [attack("a", 3, 9, "bcd", k)], { b: 2 }, { b: 2, c: 2 }],
  ["jar", (k) => [attack("a", 4, 9, "b", k), attack("b", 3, 9, "a")], { a: 1, b: 3 }, { b: 3 }],
  ["unblockable", (k) => [attack("a", 2, 1, "b", k), defence("b", 5, 9, "")], {}, { b: 1 }],
  ["anyHeight", (k) => [defence("a", 2, 1, "", k), attack("b", 2, 9, "a")], { a: 1 }, {}],
  ["riposte", (k) => [defence("a", 2, 9, "", k), attack("b", 2, 1, "a")], {}, { b: 1 }],
  [
    "flawless",
    (k) => [
      defence("a", 2, 1, "", k),
      attack("b", 6, 9, "a", { first: 1 }),
      attack("c", 3, 9, "a", { unblockable: 1 }),
    ],
    { a: 7 },
    {},
  ],
])("%s changes a round", (knack, movesWith, without, withIt) => {
  expect([losses(...movesWith()), losses(...movesWith({ [knack]: 1 }))]).toEqual([without, withIt]);
});

test("an aimed hit meets the armour of its place", () => {
  expect([undefined, { aim: 10 }].map((knacks) => losses(attack("a", 3, 2, "b", knacks)).b)).toEqual([2, 3]);
});

test("a defence guards those that it covers, and any victim of a sweep may gobble it", () => {
  const blow = attack("a", 2, 1, "b");
  expect(losses(blow, defence("c", 2, 9, "", {}, ["b"]))).toEqual({});
  expect(losses(blow, defence("c", 2, 9, "", {}, ["d"]))).toEqual({ b: 1 });
  expect(losses(attack("a", 2, 1, "bc", { sweep: 1 }), defence("c", 2, 9, ""))).toEqual({});
});

test("bleeding can fell but never kill, and regrowth offsets it", () => {
  const after = (held, ...conditions) =>
    woundsAfterRound(
      track,
      { ...wounds, ...held },
      Object.fromEntries(conditions.map(([does, amount]) => [does, { does, amount }])),
    );
  expect(after({ shock: 3, killing: 6 }, ["bleed", 3])).toMatchObject({ shock: 4, killing: 6 });
  expect(after({ shock: 3 }, ["bleed", 1], ["regrow", 3])).toMatchObject({ shock: 1 });
});
