import { count, flag, group, keyedBy, oneOf, richText, whole } from "../../../documents/fields.ts";
import { itemModel } from "../../../documents/models.ts";
import { LOCATION_KEYS } from "../rules/combat/locations.ts";
import { MISSILE_BANDS } from "../rules/combat/range.ts";

const amount = () => whole(0, { min: 0, max: 20 });
const measure = () => group({ byWidth: flag(), plus: amount() });

/** Stores a `WeaponDamage`. */
export const damageField = () =>
  group({
    shock: measure(),
    killing: measure(),
    pierce: amount(),
    area: amount(),
    areaKills: flag(),
    morale: amount(),
  });

export class WorxWeapon extends itemModel(() => ({
  description: richText(),
  ranged: flag(),
  range: oneOf(MISSILE_BANDS),
  damage: damageField(),
})) {}

export class WorxArmour extends itemModel(() => ({
  description: richText(),
  rating: count(1),
  covers: keyedBy(LOCATION_KEYS, (location) => flag(location !== "head")),
  worn: flag(true),
})) {
  static override playerFields = ["worn"];
}
