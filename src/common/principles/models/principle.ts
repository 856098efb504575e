import { flag, oneOf, richText, whole } from "../../../documents/fields.ts";
import { itemModel } from "../../../documents/models.ts";
import { MAX_RATING, VIRTUES } from "../rules/principles.ts";

export class Principle extends itemModel(() => ({
  description: richText(),
  rating: whole(2, { min: 1, max: MAX_RATING }),
  virtue: oneOf(["", ...VIRTUES]),
  survival: flag(),
  fleeting: flag(),
  flaw: flag(),
})) {
  static override playerFields = ["rating", "fleeting"];
}
