import fc from "fast-check";
import { expect, test } from "vitest";
import { ROWS, seatAll, seatOneMore } from "../../../src/rolls/tray-seats.ts";

const claim = (id, least, full = least) => ({ id, least, full });
const widths = fc.tuple(fc.integer({ min: 1, max: 30 }), fc.nat(20));
const claims = fc
  .array(widths, { maxLength: 20 })
  .map((all) => all.map(([least, more], at) => claim(`chip ${at}`, least, least + more)));
const columnCounts = fc.integer({ min: 10, max: 90 });

function expectTidy(seats, columns) {
  for (const [at, { row, column, span }] of seats.entries()) {
    const next = seats[at + 1];
    expect(row).toBeLessThanOrEqual(ROWS);
    expect(span).toBeGreaterThan(0);
    expect(column + span).toBeLessThanOrEqual(next?.row === row ? next.column : columns + 1);
  }
}

test("chips are seated in order, and a small one takes room that a large one could not", () => {
  const seats = seatAll([claim("a", 6), claim("b", 6), claim("c", 4), claim("d", 5), claim("e", 4)], 10);
  expect(seats.map(({ id, row, column }) => [id, row, column])).toEqual([
    ["a", 1, 1],
    ["c", 1, 7],
    ["b", 2, 1],
    ["e", 2, 7],
  ]);
});

test("chips show all their words when two rows can hold them", () => {
  const seats = seatAll([claim("a", 4, 9), claim("b", 4, 9)], 14);
  expect(seats.map(({ row, span }) => [row, span])).toEqual([
    [1, 9],
    [2, 9],
  ]);
});

test("seats never overlap, overhang, squeeze a chip or take a third row", () => {
  fc.assert(
    fc.property(claims, columnCounts, (all, columns) => {
      const seats = seatAll(all, columns);
      expectTidy(seats, columns);
      for (const { id, span } of seats)
        expect(span).toBeGreaterThanOrEqual(Math.min(columns, all.find((each) => each.id === id).least));
    }),
    { seed: 1 },
  );
});

test("a newcomer takes free room first, then the last idle seat, and never one in use", () => {
  const seats = seatAll([claim("a", 5), claim("b", 5), claim("c", 5)], 10);
  const ids = (seated) => seated?.map(({ id }) => id).join("");
  const full = seatOneMore(seats, claim("d", 5), 10, () => true);
  expect(ids(full)).toBe("abcd");
  expect(ids(seatOneMore(full, claim("e", 5), 10, (id) => id !== "d"))).toBe("abed");
  expect(seatOneMore(full, claim("e", 5), 10, () => false)).toBeUndefined();
});

test("a newcomer moves nobody, and only those who may leave do", () => {
  fc.assert(
    fc.property(
      claims,
      columnCounts,
      widths,
      fc.func(fc.boolean()),
      (all, columns, [least, more], mayLeave) => {
        const before = seatAll(all, columns);
        const after = seatOneMore(before, claim("new", least, least + more), columns, mayLeave) ?? before;
        expectTidy(after, columns);
        for (const seat of before) if (!mayLeave(seat.id)) expect(after).toContainEqual(seat);
        for (const seat of after) if (seat.id !== "new") expect(before).toContainEqual(seat);
      },
    ),
    { seed: 1 },
  );
});
