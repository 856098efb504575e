import { count, flag, group, list, text } from "../../../documents/fields.ts";
import { cardModel } from "../../../rolls/card-model.ts";

/** The name and the flaw are kept as they were at the roll, so that the card outlives the Principle. */
export class DegenerationData extends cardModel(() => ({
  principle: text(),
  name: text(),
  flaw: flag(),
  /** The Principle or Virtue that was rolled against it, if one was. */
  opposed: group({ name: text(), faces: list(count()) }),
})) {}
