import fc from "fast-check";
import { expect, test } from "vitest";
import { merge } from "../../../src/common/sources/rules/merge.ts";
import { fingerprintOf } from "../../../src/documents/origin.ts";
import { movedPlaces } from "../../../src/games/world/rules/places.ts";

const item = (system, name = "Blade") => ({ name, system });

test("a copy takes what only the source changed, and keeps its own edits", () => {
  const base = item({ a: 1, b: 1, c: 1, rank: 1 });
  const source = item({ a: 2, b: 2, c: 1, rank: 3 }, "Sword");
  const copy = item({ a: 1, b: 5, c: 5, rank: 1 });
  expect(merge({ base, source, copy }, ["system.rank"])).toEqual({
    taken: ["name", "system.a"],
    kept: ["system.b"],
  });
  expect(merge({ source, copy }, ["system.rank"]).taken).toEqual([
    "name",
    "system.a",
    "system.b",
    "system.c",
  ]);
});

test("rows come and go whole, and a row that the player removed stays away", () => {
  const power = (cost, on = false) => ({ cost, on });
  const base = item({ powers: { old: power(1), cut: power(1), same: power(1) } });
  const source = item({ powers: { added: power(1), cut: power(2), same: power(2) } });
  const copy = item({ powers: { old: power(1, true), same: power(1, true), own: power(9) } });
  const { taken, kept } = merge({ base, source, copy }, ["system.powers.*.on"]);
  expect(taken.sort()).toEqual(["system.powers.added", "system.powers.old", "system.powers.same.cost"]);
  expect(kept).toEqual(["system.powers.cut"]);
});

test("a fingerprint is short, and tells long texts apart", () => {
  const [one, other] = ["a", "b"].map((end) => fingerprintOf(item({ text: "x".repeat(5000) + end })));
  expect(one).not.toBe(other);
  expect(one.length).toBeLessThan(80);
});

test("entries follow their text, keep their place when reworded, and never share one", () => {
  expect(movedPlaces(["a", "b", "c"], ["a", "B", "c"])).toEqual([]);
  expect(movedPlaces(["a", "b", "c"], ["b", "c"])).toEqual([
    [0, undefined],
    [1, 0],
    [2, 1],
  ]);
  const list = fc.array(fc.constantFrom("a", "b", "c"), { maxLength: 6 });
  const neverShared = (before, after) => {
    const moved = new Map(movedPlaces(before, after));
    const places = before.flatMap((_, place) => (moved.has(place) ? (moved.get(place) ?? []) : place));
    return new Set(places).size === places.length && places.every((place) => place < after.length);
  };
  fc.assert(fc.property(list, list, neverShared), { seed: 1 });
});
