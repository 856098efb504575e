import fc from "fast-check";
import { expect, it } from "vitest";
import { editsBetween, overlaps, reverse, setAt } from "../../../src/documents/edits.ts";
import { numbered } from "../../../src/documents/token-numbers.ts";
import { oneAtATime } from "../../../src/documents/one-at-a-time.ts";

const row = fc.record({ amount: fc.integer({ min: -5, max: 5 }), note: fc.string() });
const state = fc.record({
  harm: fc.nat(9),
  isCursed: fc.boolean(),
  picks: fc.array(fc.string()),
  rows: fc.dictionary(fc.constantFrom("a", "b", "c"), row),
  counts: fc.dictionary(fc.constantFrom("a", "b"), fc.integer({ min: 1, max: 5 })),
});
const plain = (value) => JSON.parse(JSON.stringify(value));

it("reversing the edits between two states, as stored in JSON, restores the first", () => {
  const property = fc.property(state, state, (before, after) => {
    const draft = plain(after);
    for (const edit of plain(editsBetween(before, after))) expect(reverse(draft, edit)).toBe(true);
    expect(draft).toEqual(plain(before));
  });
  fc.assert(property, { seed: 2027 });
});

it("a number gives back only what it gained", () => {
  const draft = { harm: 5 };
  expect(reverse(draft, { path: "harm", before: 1, after: 3 })).toBe(true);
  expect(draft).toEqual({ harm: 3 });
});

it("says when a later change is in the way", () => {
  expect(reverse({ rows: {} }, { path: "rows.a", after: { amount: 1 } })).toBe(false);
  expect(reverse({ rows: {} }, { path: "rows.a.amount", before: 1, after: 2 })).toBe(false);
  expect([overlaps("rows.a", "rows.a.amount"), overlaps("rows.a", "rows.ab")]).toEqual([true, false]);
});

it("never writes through a prototype", () => {
  expect([
    setAt({}, "__proto__.x", 1),
    setAt({}, "constructor.prototype.x", 1),
    setAt({}, "__proto__", {}),
  ]).toEqual([false, false, false]);
});

it("numbers a token after the highest copy of its name", () => {
  expect(numbered("Imp", ["Impala (4)"])).toBe("Imp (1)");
  expect(numbered("Imp (1)", ["Imp (1)", "Imp (3)", "Imp"])).toBe("Imp (4)");
});

it("runs jobs of one key in turn, even after a failure", async () => {
  const inTurn = oneAtATime();
  const order = [];
  const slow = inTurn("a", () =>
    new Promise((_, reject) => setTimeout(() => reject(new Error("no")))).finally(() => order.push("slow")),
  );
  await Promise.allSettled([
    slow,
    inTurn("a", () => order.push("next")),
    inTurn("b", () => order.push("other")),
  ]);
  expect(order).toEqual(["other", "slow", "next"]);
});
