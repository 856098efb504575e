import { say } from "../../documents/language.ts";
import type { Entry } from "./rules/ledger.ts";

export function labelOf({ kind, reason, rating }: Pick<Entry, "kind" | "reason" | "rating">): string {
  if (kind === "start") return say("EH.Ledger.Start");
  return rating ? say("EH.Ledger.Point", { name: reason, rating }) : reason;
}
