/** The sheet of a shape. */
import template from "#templates/games/worx/sheets/shape.hbs";
import { factLine, listed, say } from "../../../documents/language.ts";
import { optionsOf, richField, sheetContext } from "../../../ui/context.ts";
import type { View } from "../../../ui/view.ts";
import type { ShapeItem } from "../models/forms.ts";
import { SHAPE_KINDS, SKILL_KEYS } from "../rules/traits.ts";
import { weaponText, withTopic } from "../words.ts";

export default {
  async render(page) {
    const { kind, body, coordination, armour, arms, damage, skills, knack, hasHands, moves, description } =
      page.subject.system;
    const own = say("EH.Worx.Shape.OwnRating");
    const named = listed(skills.map((id) => say(`EH.Worx.Skill.${id}`)));
    return template({
      ...sheetContext(page),
      subtitle: factLine(say(`EH.Worx.Shape.Kind.${kind}`), moves),
      kinds: optionsOf(SHAPE_KINDS, "EH.Worx.Shape.Kind"),
      skills: optionsOf(SKILL_KEYS, "EH.Worx.Skill"),
      figures: [
        { label: say("EH.Worx.Stat.body"), value: body ?? own },
        { label: say("EH.Worx.Stat.coordination"), value: coordination ?? own },
        { label: say("EH.Worx.Combat.Armour"), value: armour },
      ],
      facts: [
        arms && withTopic(arms, weaponText(damage)),
        knack > 0 && named && say("EH.Worx.Shape.Knack", { knack, skills: named }),
        say(hasHands ? "EH.Worx.Shape.Hands" : "EH.Worx.Shape.NoHands"),
      ].filter(Boolean),
      description: await richField(page, "system.description", description),
    });
  },
} satisfies View<ShapeItem>;
