import { flag, list, oneOf, optionalWhole, richText, text, whole } from "../../../documents/fields.ts";
import { itemModel } from "../../../documents/models.ts";
import { SHAPE_KINDS } from "../rules/traits.ts";
import { damageField } from "./gear.ts";

/** A body that a shapeshifter can take. It stores a `Shape`. */
export class WorxShape extends itemModel(() => ({
  description: richText(),
  kind: oneOf(SHAPE_KINDS),
  body: optionalWhole(20),
  coordination: optionalWhole(20),
  armour: whole(0, { min: 0, max: 20 }),
  arms: text(),
  damage: damageField(),
  skills: list(text()),
  knack: whole(2, { min: 0, max: 10 }),
  hasHands: flag(),
  /** How it gets about, in a few words, such as "Flies". */
  moves: text(),
})) {}
