import { holdingsSchema } from "../../../common/holder/models/state.ts";
import { ledgerField } from "../../../common/ledger/models/ledger-field.ts";
import { VIRTUES } from "../../../common/principles/rules/principles.ts";
import { DAMAGE_KINDS } from "../../../common/second-combat/rules/damage.ts";
import { grimoireFields } from "../../../common/summoning/models/fields.ts";
import {
  count,
  flag,
  group,
  largeCount,
  keyedBy,
  list,
  oneOf,
  richText,
  rows,
  text,
  whole,
} from "../../../documents/fields.ts";
import { PHYSICAL, SHAPE_CATEGORIES, WEARABLE } from "../rules/forms.ts";
import { TIERS } from "../rules/health.ts";
import { POOLS } from "../rules/motes.ts";
import { ATTRIBUTES, KINDS, LIMIT_BREAK, MAX_RATING } from "../rules/traits.ts";
import { boonFields } from "./charm-effect-fields.ts";
import { combatFields } from "./combat-fields.ts";
import { soulFields } from "./soul-fields.ts";

const rating = (initial: number) => whole(initial, { min: 0, max: MAX_RATING });
const physique = (initial: number) => keyedBy(PHYSICAL, () => whole(initial, { min: -999, max: 999 }));
const look = () => ({ name: text(), token: text() });

export const exaltFields = () => ({
  kind: oneOf(KINDS),
  /** The key of a known caste, or the name of another. */
  caste: text(),
  casteTraits: list(text()),
  favoured: list(text()),
  concept: text(),
  motivation: text(),
  banner: text(),
  description: richText(),
  howToPlay: text(),
  built: flag(),
  attributes: keyedBy(ATTRIBUTES, () => rating(1)),
  isClassic: flag(),
  abilities: rows(rating(0)),
  keepsVirtues: flag(),
  virtues: keyedBy(VIRTUES, () => rating(1)),
  essence: rating(2),
  willpower: group({ rating: rating(5), spent: count() }),
  limit: whole(0, { min: 0, max: LIMIT_BREAK }),
  motes: group({
    personal: count(),
    peripheral: count(),
    spendsFirst: oneOf(POOLS),
    attunesFirst: oneOf(POOLS.toReversed()),
  }),
  sustained: rows(group({ name: text(), personal: count(), peripheral: count() })),
  anima: count(),
  wounds: keyedBy(DAMAGE_KINDS, () => count()),
  /** Hours of rest that count towards healing the next level. */
  rested: count(),
  adjust: keyedBy([...TIERS, ...POOLS], () => whole(0, { min: -999, max: 999 })),
  /** `strain` is the dots of Resources that purchases have used up for now. The Hoard is in units: 10 to its rank. */
  wealth: group({ resources: rating(0), strain: count(), hoard: largeCount() }),
  forms: group({
    worn: oneOf(WEARABLE),
    /** The id of the hunted shape that was worn last. */
    animal: text(),
    human: group(look()),
    spirit: group({ ...look(), category: oneOf(SHAPE_CATEGORIES), attributes: physique(2) }),
    war: group({
      ...look(),
      knack: whole(0, { min: 0, max: 999 }),
      size: physique(0),
      mutations: rows(group({ name: text(), attributes: physique(0) })),
    }),
  }),
  ledger: ledgerField(),
  ...holdingsSchema(),
  ...grimoireFields(),
  ...combatFields(),
  ...soulFields(),
  ...boonFields(),
});
