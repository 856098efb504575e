import fc from "fast-check";
import { expect, test } from "vitest";
import { readLineUps, summaryOf, withLineUp, withGroup } from "../../../src/common/bestiary/rules/line-up.ts";
import { meetingPoint, placesFor } from "../../../src/common/bestiary/rules/places.ts";

const group = (name, count) => ({ uuid: name, name, count });

test("a foe keeps its place as its count changes, and leaves at 0", () => {
  const both = withGroup([group("Eel", 1)], group("Imp", 2));
  expect(summaryOf(withGroup(both, group("Eel", 3)))).toBe("Eel ×3, Imp ×2");
  expect(withGroup(both, group("Eel", 0))).toEqual([group("Imp", 2)]);
  for (const count of [-1, 1.5, 21, NaN]) expect(() => withGroup(both, group("Eel", count))).toThrow();
  expect(() => withGroup(both, group("Eel", 2), 1)).toThrow();
});

test("saving replaces by name, and reading passes over what is no encounter", () => {
  const [den, ford] = [
    { name: "Den", groups: [group("Imp", 2)] },
    { name: "Ford", groups: [] },
  ];
  expect(withLineUp([{ ...den, groups: [] }, ford], den)).toEqual([den, ford]);
  const mangled = { name: "Den", groups: [null, group("Eel", 1e9), group("Imp", 2), { count: 1 }] };
  expect(readLineUps([null, 3, { name: "Bare" }, mangled])).toEqual([den]);
});

const MAP = { x: 2, y: 2, width: 20, height: 20 };
const squaresOf = ({ x, y, width, height }) =>
  Array.from({ length: width * height }, (_, index) => [x + (index % width), y + Math.floor(index / width)]);

test("foes gather on the party's roomier side", () => {
  const at = (x) => [{ x, y: 4, width: 1, height: 1 }];
  expect([[], at(3), at(20)].map((party) => meetingPoint(MAP, party))).toEqual([
    { x: 12, y: 12 },
    { x: 8, y: 4 },
    { x: 15, y: 4 },
  ]);
});

test("foes stand on the map, clear of each other and of those already there", () => {
  const square = fc.integer({ min: 2, max: 21 });
  const allies = fc.uniqueArray(fc.record({ x: square, y: square }), {
    maxLength: 5,
    selector: ({ x, y }) => `${x},${y}`,
  });
  const sides = fc.array(fc.integer({ min: 1, max: 3 }), { maxLength: 10 });
  const property = fc.property(allies, sides, (spots, widths) => {
    const party = spots.map((spot) => ({ ...spot, width: 1, height: 1 }));
    const sizes = widths.map((width) => ({ width, height: width }));
    const places = placesFor(sizes, meetingPoint(MAP, party), MAP, party);
    expect(places).toMatchObject(sizes);
    const squares = [...party, ...places].flatMap(squaresOf);
    expect(new Set(squares.map(String)).size).toBe(squares.length);
    expect(squares.flat().every((line) => line >= 2 && line < 22)).toBe(true);
  });
  fc.assert(property, { seed: 15, numRuns: 40 });
});
