/** A rank's effects in words, for its chip, its card and its item. */
import { listed, say } from "../../../documents/language.ts";
import { fallsOnSomeone, isAmong, isBoon, movesWounds, optionOf, SPANS } from "../rules/effect-forms.ts";
import type { SpellEffect } from "../rules/magic/spells.ts";
import {
  KNACKS,
  RESULTS,
  SWAPS,
  TARGET_EFFECTS,
  type RankEffect,
  type RollEffect,
} from "../rules/roll-effect.ts";
import { conditionText, placeText } from "../words.ts";

type Worded = Omit<RankEffect, "plus" | "face"> & { face?: number };

export const OPTION_NAMES: Record<string, string> = {
  swapStat: "EH.Worx.Stat",
  swapSkill: "EH.Worx.Skill",
  ignore: "EH.Worx.Cause",
  plight: "EH.Status",
  condition: "EH.Worx.Condition.Name",
};

const PHRASED = [...SWAPS, ...KNACKS, ...RESULTS, ...TARGET_EFFECTS];

/** The phrases that have a singular. */
const COUNTED = [
  "ask",
  "establish",
  "cleanse",
  "channel",
  "soothe",
  "tic",
  "sweep",
  "curse",
  "recover",
  "jar",
] as const;

/** Whether an effect takes a phrase, where the rest take a figure and a word. */
export const isPhrased = <Effect extends { kind: string; on?: string }>(
  effect: Effect,
): effect is Effect & Worded => isAmong(PHRASED, effect.kind) && !isBoon(effect);

/** "a month's work takes a day". */
export function shortenedText(steps: number, from: (typeof SPANS)[number] = "month"): string {
  const to = SPANS[Math.min(SPANS.length - 1, SPANS.indexOf(from) + Math.max(0, steps))] ?? from;
  return say("EH.Worx.Power.Takes", { from: say(`EH.Worx.Span.${from}`), to: say(`EH.Worx.Span.${to}`) });
}

function whatText(effect: Worded, amount: number | string): string {
  const { kind, face = 10, rolls = "", lasts = "scene" } = effect;
  const option = optionOf(effect);
  if (kind === "condition")
    return `${conditionText({ does: option, amount, rolls })} ${say(`EH.Worx.Lasts.${lasts}`)}`;
  if (!isAmong(PHRASED, kind)) return say(`EH.Worx.Effect.${kind}`);
  if (kind === "shorten" && typeof amount === "number") return shortenedText(amount);
  if (amount === 1 && isAmong(COUNTED, kind)) return say(`EH.Worx.PhraseOfOne.${kind}`);
  const named = option && say<string>(`${OPTION_NAMES[kind]}.${option}`);
  return say(`EH.Worx.Phrase.${kind}`, { amount, option: named, place: placeText(face) });
}

/** `amount` may name a rating, as in "1 + Essence". */
export function effectPhrase(effect: Worded, amount: number | string = effect.amount): string {
  const what = whatText(effect, amount);
  if (!fallsOnSomeone(effect) || movesWounds(effect)) return what;
  return say(`EH.Worx.Power.On.${effect.on ?? "targets"}`, { what });
}

/** A spell's effect, with its amount as the item gives it, such as "(Width − 1)". */
export function spellEffectPhrase(effect: SpellEffect): string {
  const { amount, plus } = effect;
  if (!plus) return effectPhrase(effect);
  const rating = say(`EH.Worx.Plus.${plus}`);
  return effectPhrase(effect, amount ? `(${rating} ${amount < 0 ? "−" : "+"} ${Math.abs(amount)})` : rating);
}

/** The rolls that a rank serves, and its limits. */
export function scopeWords({ use, skills, stats, once, during }: RollEffect): string[] {
  const traits = [
    ...skills.map((id) => say(`EH.Worx.Skill.${id}`)),
    ...stats.map((id) => say(`EH.Worx.Stat.${id}`)),
  ];
  return [
    use !== "any" && say(`EH.Worx.Path.On.${use}`),
    use !== "none" && listed(traits, "disjunction"),
    once && say("EH.Worx.Power.Once"),
    during && say(`EH.Worx.During.${during}`),
  ].filter((words): words is string => Boolean(words));
}
