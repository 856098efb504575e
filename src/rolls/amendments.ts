/** The amendments that every card has, beside its kind's own. */
import { refusal } from "../documents/language.ts";
import { packedArgs } from "./amendment-args.ts";
import type { CardData } from "./card-model.ts";
import type { Amendment, Card, CardKind } from "./card.ts";
import { mayAnswer, owns } from "./rights.ts";

export const pickArgs = packedArgs({ question: "", option: "" }, ":");

/** The amendment behind an option's button. */
function answering(kind: CardKind, isPicking: boolean): Amendment<CardData> {
  const read = (card: Card, value: string) => {
    const { question: id, option } = pickArgs.unpack(value);
    const questions = kind.questions?.(card) ?? [];
    const index = questions.findIndex((question) => question.id === id);
    return { question: questions[index], later: questions.slice(index + 1), option };
  };
  return {
    allows(card, user, value) {
      const { question, later } = read(card, value);
      // Once someone else has answered a later question, only a GM can change this pick.
      const decided = later.filter(({ picked }) => picked.length);
      return Boolean(question && [question, ...decided].every((asked) => mayAnswer(user, asked)));
    },
    revise(draft, value, card) {
      const { question, option } = read(card, value);
      if (!question?.options.some(({ id }) => id === option)) throw refusal("EH.Error.CardChanged");
      const others = question.picked.filter((id) => id !== option);
      const picked = isPicking ? [...(question.count === 1 ? [] : others), option] : others;
      if (picked.length > question.count) throw refusal("EH.Error.TooManyPicks", { count: question.count });
      draft.answers[question.id] = picked;
    },
  };
}

const retargeting = (kind: CardKind): Amendment<CardData> => ({
  allows: (card, user) => Boolean(kind.isTargeted?.(card)) && owns(user, card.roller),
  revise: (draft, uuid) => void (draft.targets = uuid ? [uuid] : []),
});

export function amendmentOf(kind: CardKind, name: string): Amendment<CardData> | undefined {
  const sharedAmendments = {
    pick: answering(kind, true),
    unpick: answering(kind, false),
    target: retargeting(kind),
  };
  return new Map(Object.entries({ ...sharedAmendments, ...kind.amendments })).get(name);
}
