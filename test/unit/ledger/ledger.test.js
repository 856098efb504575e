import fc from "fast-check";
import { expect, test } from "vitest";
import {
  historyOf,
  recordAward,
  recordPurchase,
  removePurchase,
  setStart,
  totalsOf,
} from "../../../src/common/ledger/rules/ledger.ts";

const body = { trait: "stat_body", rating: 2, price: 50, reason: "Body", at: 2 };

test("totals come from the entries", () => {
  const ledger = {};
  recordPurchase(ledger, body);
  recordAward(ledger, "a", { amount: 30, reason: "The siege", at: 3 });
  setStart(ledger, 100);
  expect(totalsOf(ledger)).toEqual({ earned: 130, spent: 50, balance: 80 });
  expect(historyOf(ledger).map(({ balance }) => balance)).toEqual([80, 50, 100]);
});

test("a point bought twice is charged once, and refunded in full", () => {
  const ledger = {};
  recordPurchase(ledger, body);
  recordPurchase(ledger, body);
  expect(totalsOf(ledger).spent).toBe(50);
  removePurchase(ledger, "stat_body", 2);
  expect(ledger).toEqual({});
});

test("the newest line of the history shows the balance", () => {
  const awards = fc.array(fc.record({ amount: fc.integer({ min: -99, max: 99 }), at: fc.nat(9) }), {
    minLength: 1,
  });
  fc.assert(
    fc.property(awards, (given) => {
      const ledger = {};
      given.forEach((award, index) => recordAward(ledger, `a${index}`, { ...award, reason: "" }));
      expect(historyOf(ledger)[0].balance).toBe(given.reduce((sum, { amount }) => sum + amount, 0));
    }),
    { seed: 5 },
  );
});
