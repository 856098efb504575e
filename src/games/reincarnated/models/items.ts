import { riteFields } from "../../../common/summoning/models/fields.ts";
import { count, flag, group, list, oneOf, richText, text, whole } from "../../../documents/fields.ts";
import { itemModel } from "../../../documents/models.ts";
import {
  ATTRIBUTES,
  GEAR_BONUSES,
  GEAR_FORMS,
  GRANTS,
  PACES,
  SOURCES,
  TIERS,
  UNLOCKS,
} from "../rules/constants.ts";
import { ARMOR_CLASSES } from "../rules/statics.ts";
import { useFields } from "./power-fields.ts";

const meritDots = (initial: number) => whole(initial, { min: 1, max: 5 });

/** How one character holds a merit. */
export const meritState = () =>
  group({
    rating: meritDots(1),
    /** The Keystones still owed for it. */
    debt: count(),
    /** How many of those the GM lent in play. */
    loan: count(),
    detail: text(),
    /** The trouble in the story that the debt stands for. */
    hook: text(),
    isExhausted: flag(),
  });

export class ExaltationItem extends itemModel(() => ({
  description: richText(),
  summary: text(),
  accent: text("gold"),
  /** Exalt Charms refer to this and not to the item's name, so the item can be renamed. */
  lineage: text(),
  pace: oneOf(PACES),
  grant: oneOf(GRANTS),
  supernatural: list(text()),
  castes: list(
    group({
      name: text(),
      ability: text(),
      accent: text(),
      power: text(),
      /** What `power` does. One without a text of its own takes that. */
      powers: list(group({ name: text(), text: text(), ...useFields() })),
    }),
  ),
  bannerIdea: text(),
  curseIdeas: list(group({ flaw: text(), trigger: text(), outburst: text() })),
})) {}

export class PowerItem extends itemModel(() => ({
  description: richText(),
  source: oneOf(SOURCES),
  tier: oneOf(TIERS),
  cost: group({ motes: count(), impulse: count(), sorcerous: count() }),
  lineage: text(),
  style: text(),
  prerequisite: text(),
  minimums: list(group({ ability: text(), rating: count(1) })),
  ...useFields(),
  ...riteFields(),
})) {}

export class MeritItem extends itemModel(() => ({
  description: richText(),
  lowest: meritDots(1),
  highest: meritDots(5),
  unlocks: oneOf(UNLOCKS),
  motesPerDot: count(),
  /** The merit's state until its holder has an entry for it in `merits`. */
  start: meritState(),
})) {
  static override playerFields = ["start"];
}

export class GearItem extends itemModel(() => ({
  description: richText(),
  form: oneOf(GEAR_FORMS),
  weight: oneOf(ARMOR_CLASSES),
  attribute: oneOf(ATTRIBUTES),
  isRanged: flag(),
  specialty: text(),
  bonus: oneOf(GEAR_BONUSES),
  isEquipped: flag(true),
})) {
  static override playerFields = ["isEquipped"];
}
