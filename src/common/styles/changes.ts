import { say } from "../../documents/language.ts";
import { changeKind } from "../../rolls/change.ts";
import { isHolder, type HoldingsData } from "../holder/models/state.ts";

/** One Style is in effect at a time, so rolling with another ends the guard. */
export const dropGuard = changeKind({
  id: "holdings.dropGuard",
  args: { name: "" },
  accepts: isHolder,
  describe: ({ name }) => say("EH.Style.Guard.Dropped", { name }),
  apply: ({ holdings }: HoldingsData) => void (holdings.guard = { style: "", bonus: 0 }),
});

/** `style` is the id of a Style, and `bonus` the rank of its chosen bonus. */
export const guardWith = changeKind({
  id: "holdings.guardWith",
  args: { style: "", bonus: 0, name: "" },
  accepts: isHolder,
  describe: ({ name }) => say("EH.Style.Guard.Taken", { name }),
  apply: ({ holdings }: HoldingsData, { style, bonus }) => void (holdings.guard = { style, bonus }),
});
