import fc from "fast-check";
import { expect, test } from "vitest";
import { ROWS, seatAll, seatOneMore } from "../../../src/rolls/tray-seats.ts";

const bid = (id, least, full = least) => ({ id, least, full });
const widths = fc.tuple(fc.integer({ min: 1, max: 30 }), fc.nat(20));
const bids = fc
  .array(widths, { maxLength: 20 })
  .map((all) => all.map(([least, more], at) => bid(`chip ${at}`, least, least + more)));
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
  const seats = seatAll([bid("a", 6), bid("b", 6), bid("c", 4), bid("d", 5), bid("e", 4)], 10);
  expect(seats.map(({ id, row, column }) => [id, row, column])).toEqual([
    ["a", 1, 1],
    ["c", 1, 7],
    ["b", 2, 1],
    ["e", 2, 7],
  ]);
});

test("chips show all their words when two rows can hold them", () => {
  const seats = seatAll([bid("a", 4, 9), bid("b", 4, 9)], 14);
  expect(seats.map(({ row, span }) => [row, span])).toEqual([
    [1, 9],
    [2, 9],
  ]);
});

test("seats never overlap, overhang, squeeze a chip or take a third row", () => {
  fc.assert(
    fc.property(bids, columnCounts, (all, columns) => {
      const seats = seatAll(all, columns);
      expectTidy(seats, columns);
      for (const { id, span } of seats)
        expect(span).toBeGreaterThanOrEqual(Math.min(columns, all.find((each) => each.id === id).least));
    }),
    { seed: 1 },
  );
});

test("a newcomer takes free room first, then the last idle seat, and never one in use", () => {
  const seats = seatAll([bid("a", 5), bid("b", 5), bid("c", 5)], 10);
  const ids = (seated) => seated?.map(({ id }) => id).join("");
  const full = seatOneMore(seats, bid("d", 5), 10, () => true);
  expect(ids(full)).toBe("abcd");
  expect(ids(seatOneMore(full, bid("e", 5), 10, (id) => id !== "d"))).toBe("abed");
  expect(seatOneMore(full, bid("e", 5), 10, () => false)).toBeUndefined();
});

test("a newcomer moves nobody, and only those who may leave do", () => {
  fc.assert(
    fc.property(
      bids,
      columnCounts,
      widths,
      fc.func(fc.boolean()),
      (all, columns, [least, more], mayLeave) => {
        const before = seatAll(all, columns);
        const after = seatOneMore(before, bid("new", least, least + more), columns, mayLeave) ?? before;
        expectTidy(after, columns);
        for (const seat of before) if (!mayLeave(seat.id)) expect(after).toContainEqual(seat);
        for (const seat of after) if (seat.id !== "new") expect(before).toContainEqual(seat);
      },
    ),
    { seed: 1 },
  );
});
