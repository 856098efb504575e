/** The results that a roll's ranks add to a success: changes, questions for the GM, and work made shorter. */
import { say } from "../../../documents/language.ts";
import type { Card, Question } from "../../../rolls/card.ts";
import type { Change } from "../../../rolls/change.ts";
import { askedOfRoller, type NoticeQuestion } from "../../../rolls/notice.ts";
import type { Result } from "../changes/results.ts";
import type { CarriedEffect } from "../models/cards.ts";
import { shortenedText } from "../rolling/effect-words.ts";
import { fallsOnSomeone, linesOf } from "../rules/effect-forms.ts";
import { joined, withTopic } from "../words.ts";
import { reachedBy, type Success } from "./outcomes.ts";
import type { RollCard } from "./reading.ts";

/** Few rolls have results, so the code that carries them out is loaded when one first does. */
export async function changesOfResults(
  id: string,
  effects: readonly Result[],
  user: string,
  targets: readonly string[],
): Promise<Change[]> {
  if (!effects.some(fallsOnSomeone)) return [];
  return (await import("../changes/results.ts")).resultChanges(id, effects, user, targets);
}

export const resultsOf = (card: RollCard, success: Success): Promise<Change[]> =>
  changesOfResults(`${card.id}-${success.index}`, success.deed.effects, card.data.actor, reachedBy(success));

/** What some effects let their user ask the GM, or make true. */
export const choicesIn = (effects: readonly CarriedEffect[]): NoticeQuestion[] =>
  effects.flatMap((effect, at) => {
    const { kind, name, amount } = effect;
    const options = linesOf(effect);
    if ((kind !== "ask" && kind !== "establish") || !options.length || amount < 1) return [];
    const prompt = withTopic(name, say(`EH.Worx.Power.Prompt.${kind}`));
    return { id: `${kind}-${at}`, prompt, options, count: Math.min(amount, options.length) };
  });

/** `effects` are those of the actions that succeeded. */
export const questionsOf = (card: Card, effects: readonly CarriedEffect[]): Question[] =>
  askedOfRoller(card, choicesIn(effects));

export const shorteningNotes = (
  effects: readonly Pick<CarriedEffect, "kind" | "name" | "amount">[],
): string[] =>
  effects
    .filter(({ kind }) => kind === "shorten")
    .map(({ name, amount }) =>
      withTopic(name, joined((["month", "day", "hour"] as const).map((span) => shortenedText(amount, span)))),
    );
