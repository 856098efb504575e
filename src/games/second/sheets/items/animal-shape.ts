import template from "#templates/games/second/sheets/items/animal-shape.hbs";
import { effectText } from "../../../../common/pools/words.ts";
import { DAMAGE_KINDS } from "../../../../common/second-combat/rules/damage.ts";
import { shortDamage } from "../../../../common/second-combat/words.ts";
import { factLine, say, signed } from "../../../../documents/language.ts";
import type { ItemWith } from "../../../../documents/models.ts";
import { optionsOf } from "../../../../ui/context.ts";
import type { View } from "../../../../ui/view.ts";
import type { AnimalShape } from "../../models/soul-items.ts";
import { PHYSICAL, SHAPE_CATEGORIES } from "../../rules/forms.ts";
import { traitName } from "../../words.ts";
import { describedContext } from "./context.ts";

const LINE = ["speed", "accuracy", "damage", "defence", "rate"] as const;

export const physiqueText = ({ attributes, category }: AnimalShape): string =>
  factLine(
    say("EH.Second.Shape.Physique", attributes),
    category !== "ordinary" && say(`EH.Second.Shape.Category.${category}`),
  );

export function shapeNotes({ weapon: { name, harm, line }, soak, gifts }: AnimalShape) {
  const figures = {
    ...line,
    accuracy: signed(line.accuracy),
    defence: signed(line.defence),
    damage: shortDamage(line.damage, harm),
  };
  return [
    ...(name ? [{ label: name, text: say("EH.Second.Shape.Line", figures) }] : []),
    ...(soak ? [{ label: say("EH.Second.Shape.Hide"), text: say("EH.Second.Shape.Soak", { soak }) }] : []),
    ...gifts.map(({ when, successes }) => ({
      label: say("EH.Second.Shape.GiftLabel"),
      text: `${effectText({ success: successes })} ${when}`,
    })),
  ];
}

export default {
  async render(page) {
    const { system } = page.subject;
    return template({
      ...(await describedContext(page)),
      subtitle: physiqueText(system),
      notes: shapeNotes(system),
      categories: optionsOf(SHAPE_CATEGORIES, "EH.Second.Shape.Category"),
      harms: optionsOf(DAMAGE_KINDS, "EH.Gear.Harm"),
      attributes: PHYSICAL.map((key) => ({
        label: traitName(key),
        field: `system.attributes.${key}`,
        value: system.attributes[key],
      })),
      line: LINE.map((key) => ({
        label: say(`EH.Gear.Figure.${key}`),
        field: `system.weapon.line.${key}`,
        value: system.weapon.line[key],
      })),
      gifts: system.gifts.map((gift, index) => ({ ...gift, path: `system.gifts.${index}` })),
    });
  },
} satisfies View<ItemWith<AnimalShape>>;
