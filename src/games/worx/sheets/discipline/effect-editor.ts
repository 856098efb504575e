import { say } from "../../../../documents/language.ts";
import { optionsOf } from "../../../../ui/context.ts";
import { OPTION_NAMES } from "../../rolling/effect-words.ts";
import * as forms from "../../rules/effect-forms.ts";
import {
  BEARERS,
  EFFECT_KINDS,
  EFFECT_RATINGS,
  LASTS,
  RESULTS,
  TARGET_EFFECTS,
  type RankEffect,
  type RollEffect,
} from "../../rules/roll-effect.ts";

/** For `games/worx/sheets/discipline/effect`: only the inputs that this kind of effect reads. */
export function effectForm(effect: RankEffect, at: string, { use }: RollEffect) {
  const { kind } = effect;
  const option = forms.optionOf(effect);
  const options = forms.EFFECT_OPTIONS[kind];
  const isCondition = kind === "condition";
  const kinds = optionsOf(EFFECT_KINDS, "EH.Worx.Effect");
  return {
    effect,
    at,
    option,
    name: say(`EH.Worx.Effect.${kind}`),
    hint: say(`EH.Worx.EffectHint.${kind}`),
    kinds,
    hasAmount: forms.hasAmount(effect),
    hasFace: kind === "expert" || kind === "aim",
    hasLines: kind === "ask" || kind === "establish",
    isIdle: use === "none" && !forms.isAmong([...TARGET_EFFECTS, ...RESULTS], kind),
    ratings: EFFECT_RATINGS.map((id) => ({ id, label: say(`EH.Worx.Plus.${id || "none"}`) })),
    options: options?.map((id) => ({ id, label: say<string>(`${OPTION_NAMES[kind]}.${id}`) })),
    bearers:
      forms.fallsOnSomeone(effect) && !forms.movesWounds(effect) && optionsOf(BEARERS, "EH.Worx.Bearer"),
    durations: isCondition && optionsOf(LASTS, "EH.Worx.Lasts"),
    rolls:
      isCondition &&
      forms.isAmong(forms.ROLL_CONDITIONS, option) &&
      optionsOf(forms.CONDITION_ROLLS, "EH.Worx.Condition.Rolls"),
  };
}
