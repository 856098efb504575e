import { flag, group, keyedBy, list, oneOf, richText, text, whole } from "../../../documents/fields.ts";
import { itemModel } from "../../../documents/models.ts";
import { OCCASIONS } from "../rules/occasions.ts";
import { ARMOUR_LIMITS, BONUS_KINDS, MAX_RANK, RANK_KEYS, type Bonus } from "../rules/style.ts";

export class Style extends itemModel(() => ({
  description: richText(),
  kind: oneOf(["style", "language"]),
  rank: whole(1, { min: 0, max: MAX_RANK }),
  abilities: list(text()),
  otherNames: list(text()),
  formWeapons: text(),
  restrictions: text(),
  armourLimit: oneOf(ARMOUR_LIMITS),
  /** Never applies to an attack. */
  peaceful: flag(),
  bonuses: keyedBy(RANK_KEYS, () => group({ kind: oneOf(BONUS_KINDS), value: whole(), when: text() })),
  /** When each bonus applies, where a fight can tell. */
  occasions: keyedBy(RANK_KEYS, () => oneOf(OCCASIONS)),
  language: group({ tongue: text(), native: flag(), close: list(text()), distant: list(text()) }),
})) {
  static override playerFields = ["rank", "language.native"];

  /** Tells apart the languages that share an item's name. */
  get title(): string {
    const [{ name }, { tongue }] = [this.parent, this.language];
    return this.kind === "language" && !name.includes(tongue) ? `${name} (${tongue})` : name;
  }

  get bonusList(): Bonus[] {
    return RANK_KEYS.map((key) => this.bonuses[key]);
  }
}
