import type { Violation } from "../../../dice/violation.ts";
import { balanceOf, type Ledger } from "./ledger.ts";

/** Reports that more XP was paid than earned. A debt that the GM allowed has not been paid, so it does not count. */
export function ledgerViolations(ledger: Ledger): Violation[] {
  const amount = -balanceOf(ledger);
  return amount > 0 ? [{ id: "xp", key: "EH.Ledger.Overspent", terms: { amount }, size: amount }] : [];
}
