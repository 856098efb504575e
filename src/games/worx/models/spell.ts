import { riteFields } from "../../../common/summoning/models/fields.ts";
import { group, list, oneOf, richText, text, whole } from "../../../documents/fields.ts";
import { itemModel } from "../../../documents/models.ts";
import { SPELL_EFFECTS, SPELL_RATINGS } from "../rules/magic/spells.ts";
import { INTERVALS, MAGIC_KINDS } from "../rules/traits.ts";
import { damageField } from "./gear.ts";
import { effectFields } from "./roll-effect-fields.ts";

/** A spell. Its threshold and wyld dice come from the circle of that rank in the caster's school. */
export class WorxSpell extends itemModel(() => ({
  description: richText(),
  magic: oneOf(MAGIC_KINDS),
  /** The one school that can cast it. With a blank key, any school of its magic can. */
  school: group({ key: text(), name: text() }),
  rank: whole(1, { min: 1, max: 5 }),
  /** Blank takes the circle's. */
  interval: oneOf(["", ...INTERVALS]),
  /** The skill that it is usually cast with. */
  skill: text("lore"),
  /** Measured by the width of the casting. */
  damage: damageField(),
  effects: list(
    group({
      ...effectFields(),
      kind: oneOf(SPELL_EFFECTS),
      amount: whole(1, { min: -20, max: 20 }),
      plus: oneOf(SPELL_RATINGS),
    }),
  ),
  ...riteFields(),
})) {}
