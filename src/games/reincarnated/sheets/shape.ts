/** The sheet of an animal shape. */
import formTemplate from "#templates/games/reincarnated/sheets/items/shape.hbs";
import template from "#templates/games/reincarnated/sheets/items/sheet.hbs";
import { say, signed } from "../../../documents/language.ts";
import { optionsOf, richField, sheetContext } from "../../../ui/context.ts";
import type { View } from "../../../ui/view.ts";
import { traitName } from "../models/character.ts";
import type { ShapeItem } from "../models/shape.ts";
import type { Shape } from "../models/shapes.ts";
import { featureText } from "../rolling/shapes.ts";
import { ARMOR_CLASSES } from "../rules/statics.ts";
import { STANDARD_ABILITIES } from "../rules/traits.ts";
import { WEAPON_CLASSES } from "../rules/weapons.ts";

export function weaponText({ weapon: { name, weight } }: ShapeItem): string {
  const { accuracy, damage } = WEAPON_CLASSES[weight];
  const line = say("EH.Reincarnated.Gear.WeaponLine", { accuracy: signed(accuracy), damage: signed(damage) });
  return say("EH.Integration.RollOf", { name: name || say("EH.Reincarnated.Gear.Unarmed"), roll: line });
}

const blockOf = (shape: ShapeItem) => [
  ...shape.features.map((feature) => ({
    label: say(feature.isBane ? "EH.Reincarnated.Shape.Bane" : "EH.Reincarnated.Shape.Boon"),
    text: featureText(feature),
  })),
  { label: say("EH.Reincarnated.Form.weapon"), text: weaponText(shape) },
];

export default {
  async render(page) {
    const { system, uuid } = page.subject;
    return template({
      ...sheetContext(page),
      subtitle: say("EH.Reincarnated.Shape.Kind"),
      block: page.editing ? [] : blockOf(system),
      form:
        page.editing &&
        formTemplate({
          ...system.toObject(),
          weights: optionsOf(ARMOR_CLASSES, "EH.Reincarnated.WeaponClass"),
          abilityNames: Object.keys(STANDARD_ABILITIES).map(traitName),
          listId: `abilities-${uuid}`,
        }),
      about: await richField(page, "system.description", system.description),
    });
  },
} satisfies View<Shape>;
