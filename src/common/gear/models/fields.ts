import {
  count,
  flag,
  group,
  keyedBy,
  list,
  oneOf,
  richText,
  text,
  whole,
} from "../../../documents/fields.ts";
import { BONDS } from "../rules/attunement.ts";
import {
  ARMOUR_FIGURES,
  HARMS,
  WEAPON_FIGURES,
  WEAPON_TAGS,
  WEIGHTS,
  type ArmourLine,
  type WeaponLine,
} from "../rules/lines.ts";
import { TIERS } from "../rules/materials.ts";
import { EFFECT_KINDS, MODES, ROLLS, SUBJECTS, TRAITS } from "../rules/powers.ts";

const weaponLine = (initial: Partial<WeaponLine> = {}) =>
  keyedBy(WEAPON_FIGURES, (key) => whole(initial[key]));
const armourLine = (initial: Partial<ArmourLine> = {}) =>
  keyedBy(ARMOUR_FIGURES, (key) => whole(initial[key]));

export const dots = (initial: number) => whole(initial, { min: 1, max: 5 });

export const materialSchema = () => ({
  tier: oneOf(TIERS),
  family: text(),
  kin: list(text()),
  resources: count(),
  refusesArmour: flag(),
  refusesHeavy: flag(),
  melee: weaponLine(),
  ranged: weaponLine(),
  armour: armourLine(),
  liftsMobility: flag(),
  liftsFatigue: flag(),
  /** What a thing of it does for its bearer in the circumstance that `when` names. It is a chip, armed for one roll. */
  quirk: group({ when: text(), effects: effectList() }),
});

export const gearSchema = () => ({
  description: richText(),
  /**
   * A copy of the material's data, so that the item works in any world. A blank name means ordinary steel, wood or
   * leather.
   */
  material: group({ name: text(), ...materialSchema() }),
  motes: count(5),
  bond: oneOf(BONDS),
  equipped: flag(true),
});

/** `upgrade` is what plain gear gains from a rare material, and what an artifact gains from attunement. */
export const weaponField = (upgrade?: Partial<WeaponLine>) =>
  group({
    weight: oneOf(WEIGHTS),
    ranged: flag(),
    harm: oneOf(HARMS),
    tags: keyedBy(WEAPON_TAGS, () => flag()),
    /** Extra damage on a charge. */
    charging: count(),
    /** What carrying it ready takes from a dodge, as a large shield does. */
    bulk: whole(0, { min: 0, max: 99 }),
    /** A poison that its wounds carry, if `damage` is above 0. */
    venom: keyedBy(["damage", "difficulty", "penalty"], (key) =>
      whole(key === "difficulty" ? 3 : 0, { min: 0, max: 99 }),
    ),
    line: weaponLine({ speed: 5, rate: 2, hands: 1 }),
    upgrade: weaponLine(upgrade),
  });

export const armourField = (upgrade?: Partial<ArmourLine>) =>
  group({ weight: oneOf(WEIGHTS), line: armourLine(), upgrade: armourLine(upgrade) });

export const effectList = () =>
  list(
    group({
      kind: oneOf(EFFECT_KINDS),
      value: whole(1),
      per: oneOf(TRAITS),
      who: oneOf(SUBJECTS),
      rolls: oneOf(ROLLS),
    }),
  );

export const hearthstoneSchema = () => ({
  description: richText(),
  rating: dots(1),
  aspect: text(),
  mode: oneOf(MODES),
  effects: effectList(),
});
