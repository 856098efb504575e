/** A character's type, caste, Passions and Problems. The Character tab edits them as the builder does. */
import { wearToken } from "../../../common/emblems.ts";
import { say } from "../../../documents/language.ts";
import { optionsOf } from "../../../ui/context.ts";
import type { Actions } from "../../../ui/view.ts";
import { reviseCharacter } from "../advancement/shop.ts";
import type { Exalt } from "../models/exalt.ts";
import { CASTES } from "../rules/castes.ts";
import { WORX } from "../rules/constants.ts";
import { setCharacterKind } from "../rules/purchases.ts";
import { CHARACTER_KINDS, PASSIONS } from "../rules/traits.ts";
import { grantsOf } from "../rules/vitals.ts";
import { EMBLEMS } from "./emblems.ts";

/** For `games/worx/builder/passions`. */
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

export const natureActions: Actions<Exalt> = {
  async setKind({ subject }, { value }) {
    const kind = CHARACTER_KINDS.find((known) => known === value);
    if (!kind) return;
    await reviseCharacter(subject, (draft) => setCharacterKind(draft, kind));
    await wearToken(subject, EMBLEMS[kind], Object.values(EMBLEMS));
  },
};
