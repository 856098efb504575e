import { count, oneOf, text } from "../../../documents/fields.ts";
import { cardModel } from "../../../rolls/card-model.ts";
import { BREAK_SPANS } from "../rules/curse.ts";

/** The Flaw as it was when it broke. `willpower` is what giving in restores. */
export class LimitBreakCard extends cardModel(() => ({
  behaviour: text(),
  restraint: text(),
  lasts: oneOf(BREAK_SPANS),
  willpower: count(),
})) {}
