/** Who the character is: kind, Passions, Problems, the Curse and their story. */
import template from "#templates/games/worx/character.hbs";
import { wearToken } from "../../../common/emblems.ts";
import { awardXp } from "../../../common/ledger/changes.ts";
import { say } from "../../../documents/language.ts";
import { optionsOf, richField } from "../../../ui/context.ts";
import type { Page } from "../../../ui/view.ts";
import type { Exalt } from "../models/exalt.ts";
import { CASTES } from "../rules/castes.ts";
import { WORX } from "../rules/constants.ts";
import { changeKind } from "../rules/purchases.ts";
import { CHARACTER_KINDS, isExalt, PASSIONS } from "../rules/traits.ts";
import { grantsOf } from "../rules/vitals.ts";
import { renderCurse } from "./curse-panel.ts";
import { EMBLEMS } from "./emblems.ts";
import type { Panel } from "./panel.ts";
import { reviseCharacter } from "./shop.ts";

/** For `games/worx/drives`. */
export function drivesOf({ system }: Exalt, editing: boolean) {
  const own = Object.entries(system.problems).map(([id, { text }]) => ({ id, text }));
  const imposed = grantsOf(system, "problem").map(({ label, step }) => ({
    text: label,
    from: step.path.name,
  }));
  return {
    editing,
    passions: PASSIONS.map((id) => ({
      id,
      label: say(`EH.Worx.Passion.${id}`),
      placeholder: say(`EH.Worx.Sheet.PassionHint.${id}`),
      value: system.passions[id],
    })),
    problems: [...own, ...imposed].filter(({ text }) => editing || text),
    mayAddProblem: editing && own.length < WORX.maximum.problems,
    reward: WORX.xp.problem,
  };
}

export const casteOptions = ({ system }: Exalt) => optionsOf(CASTES[system.kind] ?? [], "EH.Worx.Caste");

async function render(page: Page<Exalt>): Promise<string> {
  const { subject, editing } = page;
  const source = subject.system.stored;
  return template({
    editing,
    source,
    kinds: optionsOf(CHARACTER_KINDS, "EH.Worx.Kind"),
    castes: casteOptions(subject),
    hasAnima: isExalt(source.kind),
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
    async setKind({ subject }, { value }) {
      const kind = CHARACTER_KINDS.find((known) => known === value);
      if (!kind) return;
      await reviseCharacter(subject, (draft) => changeKind(draft, kind));
      await wearToken(subject, EMBLEMS[kind], Object.values(EMBLEMS));
    },

    problemBites: ({ subject }, { problem = "" }) =>
      awardXp([subject], WORX.xp.problem, say("EH.Worx.Sheet.ProblemBit", { problem })),
  },
} satisfies Panel;
