import { expect, test } from "vitest";
import { newEntry } from "../../../src/common/ledger/rules/ledger.ts";
import { ledgerViolations } from "../../../src/common/ledger/rules/violations.ts";

const ledgerOf = (earned, paid, price = paid) => ({
  award: newEntry({ kind: "award", amount: earned }),
  purchase: newEntry({ kind: "purchase", amount: -paid, price }),
});

test("overspent XP is a violation as large as the shortfall", () => {
  expect(ledgerViolations(ledgerOf(2, 15))).toMatchObject([{ id: "xp", size: 13 }]);
});

test("spending all of it, or owing the rest of a price, breaks no rule", () => {
  expect(ledgerViolations(ledgerOf(15, 15))).toEqual([]);
  expect(ledgerViolations(ledgerOf(5, 5, 15))).toEqual([]);
});
