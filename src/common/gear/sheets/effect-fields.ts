import { say } from "../../../documents/language.ts";
import { optionsOf } from "../../../ui/context.ts";
import type { Option } from "../../../ui/view.ts";
import { BEINGS } from "../../holder/rules/bearer.ts";
import {
  EFFECT_KINDS,
  isWardKind,
  MODES,
  ROLLS,
  SUBJECTS,
  TRAITS,
  type PowerEffect,
} from "../rules/powers.ts";
import { exaltName, traitName } from "../words.ts";

export const traitOptions = (): Option[] =>
  TRAITS.map((id) => ({ id, label: id ? traitName(id) : say("EH.Holdings.None") }));

export const modeOptions = (): Option[] => optionsOf(MODES, "EH.Gear.Mode");

/** The known kinds, and any other that is already ticked. */
export const exaltOptions = (ticked: string[]): Option[] =>
  [...new Set([...BEINGS, ...ticked])].map((id) => ({ id, label: exaltName(id) }));

/** For `common/gear/effect-fields`. `path` is where the list is stored. */
export function effectFields(path: string, effects: PowerEffect[]) {
  const options = {
    kinds: optionsOf(EFFECT_KINDS, "EH.Holdings.KindName"),
    traits: traitOptions(),
    subjects: optionsOf(SUBJECTS, "EH.Gear.Subject"),
    rollOptions: optionsOf(ROLLS, "EH.Gear.Rolls"),
  };
  return {
    path,
    effects: effects.map((effect, index) => ({
      ...effect,
      ...options,
      isWard: isWardKind(effect.kind),
      path: `${path}.${index}`,
    })),
  };
}
