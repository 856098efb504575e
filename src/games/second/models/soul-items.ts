import { VIRTUES } from "../../../common/principles/rules/principles.ts";
import { DAMAGE_KINDS } from "../../../common/second-combat/rules/damage.ts";
import { flag, group, keyedBy, list, oneOf, richText, text, whole } from "../../../documents/fields.ts";
import { itemModel } from "../../../documents/models.ts";
import { BREAK_FIGURES, BREAK_SPANS } from "../rules/curse.ts";
import { PHYSICAL, SHAPE_CATEGORIES } from "../rules/forms.ts";

const figure = (initial = 0, min = -30) => whole(initial, { min, max: 30 });

export class VirtueFlaw extends itemModel(() => ({
  description: richText(),
  virtue: oneOf(VIRTUES),
  /** What earns Limit, what a break makes the Exalt do, and the same under partial control. */
  trigger: text(),
  behaviour: text(),
  restraint: text(),
  lasts: oneOf(BREAK_SPANS),
  figures: keyedBy(BREAK_FIGURES, () => figure()),
})) {}

export class AnimalShape extends itemModel(() => ({
  description: richText(),
  category: oneOf(SHAPE_CATEGORIES),
  attributes: keyedBy(PHYSICAL, () => figure(2, 0)),
  soak: figure(0, 0),
  /** With a blank name, the animal has no weapon of its own. */
  weapon: group({
    name: text(),
    harm: oneOf(DAMAGE_KINDS),
    line: group({
      speed: figure(5, 1),
      accuracy: figure(),
      damage: figure(),
      defence: figure(),
      rate: figure(2, 1),
    }),
  }),
  /** Automatic successes in the circumstance that `when` names. */
  gifts: list(group({ when: text(), successes: whole(1, { min: 1, max: 3 }) })),
  /** It is its holder's spirit shape. */
  isTotem: flag(),
})) {
  static override playerFields = ["isTotem"];
}
