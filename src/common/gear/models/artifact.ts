import { count, flag, group, list, oneOf, rows, text, whole } from "../../../documents/fields.ts";
import { itemModel } from "../../../documents/models.ts";
import { VIRTUES } from "../../principles/rules/principles.ts";
import { FORMS } from "../rules/materials.ts";
import { MAX_SOCKETS, MODES, PERFECTS, TRAITS } from "../rules/powers.ts";
import { armourField, dots, effectList, gearSchema, hearthstoneSchema, weaponField } from "./fields.ts";

const power = () =>
  group({
    name: text(),
    description: text(),
    mode: oneOf(MODES),
    needsAttunement: flag(true),
    on: flag(),
    withheld: flag(),
    /** A Virtue roll that it forces on foes. That and its effects reach `yards`, times the bearer's trait `per`. */
    test: group({
      virtue: oneOf(["", ...VIRTUES]),
      difficulty: count(1),
      yards: count(),
      per: oneOf(TRAITS),
    }),
    effects: effectList(),
  });

const charm = () =>
  group({
    name: text(),
    motes: count(),
    willpower: count(),
    minimums: text(),
    type: text(),
    keywords: text(),
    duration: text(),
    prerequisites: text(),
    description: text(),
    withheld: flag(),
    learned: flag(),
    /** What it does in Second Edition: parry for `amount` ticks, or turn a miss into a hit by `amount`. */
    perfect: oneOf(["", ...PERFECTS]),
    amount: count(2),
    minEssence: count(1),
  });

export class Artifact extends itemModel(() => ({
  ...gearSchema(),
  rating: dots(3),
  form: oneOf(FORMS),
  weapon: weaponField(),
  armour: armourField(),
  upgradeNeedsKin: flag(),
  withheld: flag(),
  /** Only personal motes can be committed to it. */
  personal: flag(),
  exalts: list(text()),
  castes: list(text()),
  sockets: whole(0, { min: 0, max: MAX_SOCKETS }),
  /** Set hearthstones are stored here, so that they travel with the artifact. */
  stones: rows(group({ name: text(), img: text(), on: flag(), ...hearthstoneSchema() })),
  powers: rows(power()),
  charms: rows(charm()),
  /**
   * The artifact's own motes. `exchange` of them replace one of the bearer's. It regains `sunlit` or `shaded` motes an
   * hour.
   */
  reservoir: group({
    motes: count(),
    perStoneDot: count(),
    exchange: count(1),
    sunlit: count(),
    shaded: count(),
    withheld: flag(),
  }),
  qualities: list(text()),
  /** The UUID of a journal entry. Players' clients hold all item data, so no secret is stored here. */
  secrets: text(),
})) {
  static override playerFields = ["bond", "equipped", "stones", "powers.*.on", "charms.*.learned"];
}
