import type { Attribute, GEAR_BONUSES } from "./constants.ts";
import { halfOf, type ArmorClass } from "./statics.ts";
import { hasSpecialty, specialtyPenalty, type Trait } from "./traits.ts";

/** Weapons have the same four classes as armour; "none" is unarmed. */
export const WEAPON_CLASSES: Record<
  ArmorClass,
  { accuracy: number; damage: number; attributes: Attribute[] }
> = {
  none: { accuracy: 0, damage: 0, attributes: ["strength", "dexterity"] },
  light: { accuracy: 2, damage: 0, attributes: ["dexterity"] },
  medium: { accuracy: 1, damage: 1, attributes: ["strength", "dexterity"] },
  heavy: { accuracy: 0, damage: 2, attributes: ["strength"] },
};

export interface ExaltWeapon {
  id: string;
  name: string;
  weight: ArmorClass;
  attribute: Attribute;
  isRanged: boolean;
  /** It is part of an animal shape, so nobody can be disarmed of it. */
  isNatural?: boolean;
  /** The specialty that it needs, or blank for none. */
  specialty: string;
  bonus: (typeof GEAR_BONUSES)[number];
  /** A Power made it. Nobody can knock it away, and it adds its own damage. */
  conjured?: { img: string; damage: number };
}

export const abilityOf = ({ isRanged }: Pick<ExaltWeapon, "isRanged">) =>
  isRanged ? "rangedCombat" : "closeCombat";

export const allows = ({ weight, attribute }: ExaltWeapon): boolean =>
  WEAPON_CLASSES[weight].attributes.includes(attribute);

/** Attacks roll the whole pool. Accuracy is about half of that, and is what an NPC scores without rolling. */
export function weaponFigures(weapon: ExaltWeapon, attribute: number, ability: Trait, essence: number) {
  const line = WEAPON_CLASSES[weapon.weight];
  const weaponAccuracy = line.accuracy + Number(weapon.bonus === "accuracy");
  const weaponDamage = line.damage + Number(weapon.bonus === "damage") + (weapon.conjured?.damage ?? 0);
  const inSpecialty = !weapon.specialty || hasSpecialty(ability, weapon.specialty);
  const effectiveAbility = ability.rating - (inSpecialty ? 0 : specialtyPenalty(ability));
  return {
    weaponAccuracy,
    weaponDamage,
    inSpecialty,
    effectiveAbility,
    accuracy: halfOf(attribute, effectiveAbility) + weaponAccuracy,
    attackPool: attribute + effectiveAbility + weaponAccuracy,
    baseDamage: weaponDamage + essence,
  };
}
