import { count, richText } from "../../../documents/fields.ts";
import { itemModel } from "../../../documents/models.ts";
import { RARE_ARMOUR, RARE_WEAPON } from "../rules/lines.ts";
import { armourField, gearSchema, hearthstoneSchema, materialSchema, weaponField } from "./fields.ts";

export class Weapon extends itemModel(() => ({
  ...gearSchema(),
  resources: count(1),
  weapon: weaponField(RARE_WEAPON),
})) {
  static override playerFields = ["bond", "equipped"];
}

export class Armour extends itemModel(() => ({
  ...gearSchema(),
  resources: count(1),
  armour: armourField(RARE_ARMOUR),
})) {
  static override playerFields = ["bond", "equipped"];
}

export class Material extends itemModel(() => ({ description: richText(), ...materialSchema() })) {}

export class Hearthstone extends itemModel(hearthstoneSchema) {}
