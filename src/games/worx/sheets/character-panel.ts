/** Who the character is: kind, Passions, Problems, the Curse and their story. */
import template from "#templates/games/worx/sheets/character.hbs";
import { awardXp } from "../../../common/ledger/changes.ts";
import { say } from "../../../documents/language.ts";
import { optionsOf, richField } from "../../../ui/context.ts";
import type { Page } from "../../../ui/view.ts";
import { casteOptions, drivesOf, natureActions } from "../builder/nature.ts";
import type { Exalt } from "../models/exalt.ts";
import type { Panel } from "../rolling/panel.ts";
import { WORX } from "../rules/constants.ts";
import { CHARACTER_KINDS, isExalt } from "../rules/traits.ts";
import { renderCurse } from "./curse-panel.ts";

async function render(page: Page<Exalt>): Promise<string> {
  const { subject, editing } = page;
  const source = subject.system.stored;
  return template({
    editing,
    source,
    kinds: optionsOf(CHARACTER_KINDS, "EH.Worx.Kind"),
    castes: casteOptions(subject),
    hasAnima: isExalt(source.kind),
    animaEffect: isExalt(source.kind) && (await (await import("./anima.ts")).animaEffectOf(subject)),
    drives: drivesOf(subject, editing),
    curse: renderCurse(page),
    story: await richField(page, "system.description", source.description),
    adjustments: Object.entries(source.adjust).map(([id, value]) => ({
      label: say(`EH.Worx.Sheet.Adjust.${id}`),
      field: `system.adjust.${id}`,
      value,
    })),
  });
}

export const characterPanel = {
  render,

  actions: {
    ...natureActions,

    problemBites: ({ subject }, { problem = "" }) =>
      awardXp([subject], WORX.xp.problem, say("EH.Worx.Sheet.ProblemBit", { problem })),
  },
} satisfies Panel;
