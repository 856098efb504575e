import template from "#templates/common/styles/sheet.hbs";
import { factLine, say } from "../../../documents/language.ts";
import type { ItemWith } from "../../../documents/models.ts";
import { revise } from "../../../documents/writes.ts";
import { optionsOf, richField, sheetContext } from "../../../ui/context.ts";
import type { View } from "../../../ui/view.ts";
import { fromHtml } from "../../text/rules/prose.ts";
import type { Style } from "../models/style.ts";
import { ABILITY_KEYS } from "../rules/abilities.ts";
import { fluencies } from "../rules/languages.ts";
import { OCCASIONS } from "../rules/occasions.ts";
import { ARMOUR_LIMITS, BONUS_KINDS, MAX_RANK, RANK_KEYS, usualValue } from "../rules/style.ts";
import { abilityName, abilityNames, designProblems } from "../words.ts";
import { bonusRows, fluencyName, languageOf, styleNotes } from "./details.ts";

function styleContext({ system: style, actor }: ItemWith<Style>) {
  const { abilities, bonusList: bonuses } = style;
  const kinds = optionsOf(BONUS_KINDS, "EH.Holdings.KindName");
  const occasions = OCCASIONS.map((id) => ({ id, label: say(`EH.Style.Occasion.${id || "manual"}`) }));
  return {
    bonuses: bonusRows({
      bonusList: bonuses,
      occasions: style.occasions,
      rank: actor ? style.rank : MAX_RANK,
    }),
    notes: styleNotes(style),
    abilityOptions: [...new Set([...ABILITY_KEYS, ...abilities])].map((id) => ({
      id,
      label: abilityName(id),
    })),
    armourLimits: optionsOf(ARMOUR_LIMITS, "EH.Style.ArmourLimit"),
    bonusFields: RANK_KEYS.map((key, index) => ({
      ...style.bonuses[key],
      key,
      path: `system.bonuses.${key}`,
      rank: index + 1,
      kinds,
      occasion: style.occasions[key],
      occasions,
    })),
    problems: designProblems({ abilities, bonuses, description: fromHtml(style.description) }),
  };
}

function languageContext(item: ItemWith<Style>) {
  const language = languageOf(item);
  return {
    isLanguage: true,
    bonuses: RANK_KEYS.map((_, index) => ({
      rank: index + 1,
      amount: fluencyName(index + 1),
      when: say(`EH.Style.Language.GradeHint.${index + 1}`),
      isLocked: !!item.actor && !language.native && index >= language.rank,
    })),
    notes: fluencies([language]).map(({ tongue, fluency }) => ({
      label: tongue,
      text: fluencyName(fluency),
    })),
  };
}

export default {
  async render(page) {
    const { system } = page.subject;
    const isNative = system.kind === "language" && system.language.native;
    return template({
      ...sheetContext(page),
      ...(system.kind === "language" ? languageContext(page.subject) : styleContext(page.subject)),
      subtitle: factLine(say(`EH.Style.Kind.${system.kind}`), abilityNames(system.abilities)),
      description: await richField(page, "system.description", system.description),
      kinds: optionsOf(["style", "language"], "EH.Style.Kind"),
      rank: isNative ? MAX_RANK : system.rank,
      mayRate: page.editing && !isNative,
    });
  },

  actions: {
    /** A new kind starts at the amount that the design rules allow it. */
    chooseKind({ subject }, { rank, value }) {
      const key = RANK_KEYS.find((known) => known === rank);
      const kind = BONUS_KINDS.find((known) => known === value);
      return (
        key &&
        kind &&
        revise(subject, (draft) =>
          Object.assign((draft as Style).bonuses[key], { kind, value: usualValue(kind) }),
        )
      );
    },
  },
} satisfies View<ItemWith<Style>>;
