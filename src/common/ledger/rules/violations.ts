import type { Violation } from "../../../dice/violation.ts";
import { balanceOf, type Ledger } from "./ledger.ts";

/** More XP has been paid than was earned. A debt that the GM allowed is unpaid, so it does not count. */
export function ledgerViolations(ledger: Ledger): Violation[] {
  const amount = -balanceOf(ledger);
  return amount > 0 ? [{ id: "xp", key: "EH.Ledger.Overspent", terms: { amount }, size: amount }] : [];
}
