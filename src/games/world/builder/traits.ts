/** The controls for picking options and filling in blanks, in the builder and on the sheet. */
import type { Change } from "../../../rolls/change.ts";
import { makeChanges } from "../../../rolls/intents.ts";
import { applyDirectly } from "../../../rolls/out-of-play.ts";
import type { Actions, Page } from "../../../ui/view.ts";
import { fillTrait, pickTrait } from "../changes/traits.ts";
import { allTraits, type HeldTrait } from "../models/legend.ts";
import type { Exalt } from "../models/exalt.ts";

/** For `games/world/trait`. A trait with choices still to make shows its controls even outside Edit. */
export function traitContext(exalt: Exalt, trait: HeldTrait, isOpen: boolean) {
  const { key, count, options, answers } = trait;
  const left = count - answers.length;
  const choices = [...new Set([...options, ...answers])];
  return {
    ...trait,
    left,
    isOpen: isOpen || left > 0,
    isOn: exalt.system.toggles[key] ?? false,
    choices: options.length
      ? choices.map((label) => ({ label, isPicked: answers.includes(label) }))
      : undefined,
  };
}

/**
 * A choice made in play goes to Recent changes and can be undone. One made in the builder or under Edit is written
 * directly.
 */
function choose({ subject: exalt, editing }: Page<Exalt>, key: string, change: Change): Promise<void> {
  if (editing || !exalt.system.isBuilt) return applyDirectly(exalt, [change]);
  return makeChanges(allTraits(exalt).find((held) => held.key === key)?.label ?? "", [change]);
}

export const traitActions: Actions<Exalt> = {
  pickTrait(page, { trait = "", value = "" }) {
    const option = value.trim();
    return option && choose(page, trait, pickTrait.on(page.subject.uuid, { trait, option }));
  },

  fillTrait: (page, { trait = "", blank, value = "" }) =>
    choose(page, trait, fillTrait.on(page.subject.uuid, { trait, blank: Number(blank), text: value.trim() })),
};
