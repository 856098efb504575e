import { say } from "../../../../documents/language.ts";
import { optionsOf } from "../../../../ui/context.ts";
import { OPTION_NAMES } from "../../rolling/effect-words.ts";
import * as forms from "../../rules/effect-forms.ts";
import type { SpellEffect } from "../../rules/magic/spells.ts";
import {
  BEARERS,
  CAST_LASTS,
  EFFECT_KINDS,
  EFFECT_RATINGS,
  LASTS,
  type RankEffect,
  type RollEffect,
} from "../../rules/roll-effect.ts";

interface Setting extends Partial<Pick<RollEffect, "use">> {
  /** The kinds and ratings on offer, if they are not a rank's. */
  kinds?: readonly RankEffect["kind"][];
  ratings?: readonly (RankEffect | SpellEffect)["plus"][];
}

/** For `games/worx/sheets/discipline/effect`: only the inputs that this kind of effect reads. */
export function effectForm(effect: RankEffect | SpellEffect, at: string, setting: Setting) {
  const { use, kinds = EFFECT_KINDS, ratings = EFFECT_RATINGS } = setting;
  const { kind } = effect;
  const option = forms.optionOf(effect);
  const options = forms.EFFECT_OPTIONS[kind];
  const isCondition = kind === "condition";
  const isOffered = (id: RankEffect["kind"]) =>
    use !== "none" || id === kind || !forms.needsRoll({ kind: id });
  const hasWidth = ratings.some((rating) => rating === "width");
  const spans = LASTS.filter((span) => hasWidth || !forms.isAmong(CAST_LASTS, span));
  return {
    effect,
    at,
    option,
    name: say(`EH.Worx.Effect.${kind}`),
    hint: say(`EH.Worx.EffectHint.${kind}`),
    kinds: optionsOf(kinds.filter(isOffered), "EH.Worx.Effect"),
    hasAmount: forms.hasAmount(effect),
    hasFace: kind === "expert" || kind === "aim",
    hasLines: kind === "ask" || kind === "establish",
    isIdle: use === "none" && forms.needsRoll(effect),
    ratings: ratings.map((id) => ({ id, label: say(`EH.Worx.Plus.${id || "none"}`) })),
    options: options?.map((id) => ({ id, label: say<string>(`${OPTION_NAMES[kind]}.${id}`) })),
    bearers:
      forms.fallsOnSomeone(effect) && !forms.movesWounds(effect) && optionsOf(BEARERS, "EH.Worx.Bearer"),
    durations: isCondition && optionsOf(spans, "EH.Worx.Lasts"),
    rolls:
      isCondition &&
      forms.isAmong(forms.ROLL_CONDITIONS, option) &&
      optionsOf(forms.CONDITION_ROLLS, "EH.Worx.Condition.Rolls"),
  };
}
