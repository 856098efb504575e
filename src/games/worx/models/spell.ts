import { riteFields } from "../../../common/summoning/models/fields.ts";
import { oneOf, richText, text, whole } from "../../../documents/fields.ts";
import { itemModel } from "../../../documents/models.ts";
import { INTERVALS, MAGIC_KINDS } from "../rules/traits.ts";
import { damageField } from "./gear.ts";

/** A rote. Its threshold and wyld dice come from the circle of that rank in the caster's school. */
export class WorxSpell extends itemModel(() => ({
  description: richText(),
  magic: oneOf(MAGIC_KINDS),
  rank: whole(1, { min: 1, max: 5 }),
  /** Blank takes the circle's. */
  interval: oneOf(["", ...INTERVALS]),
  /** The skill that it is usually cast with. */
  skill: text("lore"),
  /** Measured by the width of the casting. */
  damage: damageField(),
  ...riteFields(),
})) {}
