import { flag, group, list, oneOf, richText, text } from "../../../documents/fields.ts";
import { itemModel } from "../../../documents/models.ts";
import { ARMOR_CLASSES } from "../rules/statics.ts";

/** An animal that a shapeshifter can become. */
export class ShapeItem extends itemModel(() => ({
  description: richText(),
  features: list(group({ name: text(), isBane: flag(), ability: text() })),
  weapon: group({ name: text(), weight: oneOf(ARMOR_CLASSES) }),
})) {}
