import template from "#templates/rolls/notice.hbs";
import { findItem } from "../documents/lookup.ts";
import type { GameActor, GameItem } from "../documents/models.ts";
import { isConcealed } from "../documents/secrecy.ts";
import { oneAtATime } from "../documents/one-at-a-time.ts";
import { enrich } from "../ui/rich-text.ts";
import type { NoticeData } from "./card-model.ts";
import type { Card, CardKind, CardMessage, Question } from "./card.ts";
import { reviveChange, storedForm, type Change } from "./change.ts";
import { post, type PostOptions } from "./post.ts";
import { subjectOf } from "./rights.ts";
import type { Plan } from "./roller.ts";

/** A choice that the card's own actor makes on it. */
export type NoticeQuestion = NoticeData["choices"][number];

export const askedOfRoller = ({ data }: Card, questions: NoticeQuestion[]): Question[] =>
  questions.map(({ options, ...question }) => ({
    ...question,
    options: options.map((label, at) => ({ id: `${at}`, label })),
    chooser: data.actor,
    picked: data.answers[question.id] ?? [],
  }));

export interface Notice {
  title: string;
  img?: string;
  /** Rich text. */
  description?: string;
  /** The item that the description is from, for its relative links. Without one they start from the actor. */
  describes?: GameItem;
  /** Plain text, a paragraph each. */
  lines?: string[];
  questions?: NoticeQuestion[];
  /** Those that this user may make apply at once, unless their timing is "click" or "leave". */
  changes?: Change[];
  /** Whispered to the GMs in any message mode. */
  isSecret?: boolean;
}

/** The plan of a card without dice. */
export function noticePlan(actor: GameActor | undefined, notice: Notice): Plan {
  const { title, img, description = "", lines = [], questions = [], changes = [], isSecret } = notice;
  return {
    type: "notice",
    title,
    img,
    targets: [],
    isSecret,
    isConcealed: changes.length > 0 && changes.map(subjectOf).every(isConcealed),
    isPublic: changes.map(subjectOf).some((subject) => subject !== actor && subject?.hasPlayerOwner),
    system: {
      description,
      describes: notice.describes?.uuid ?? "",
      lines,
      choices: questions,
      changes: changes.map((change) => ({
        ...storedForm(change),
        waits: change.timing === "click",
        needsLeave: change.timing === "leave",
      })),
    },
  };
}

// A quick second click is checked against what the first one did, so that no card is posted only to be removed.
const inTurn = oneAtATime();

/** Posts a card without dice. It is for changes that the table should hear of; `makeChanges` is for the rest. */
export const announce = (
  actor: GameActor | undefined,
  notice: Notice,
  options?: PostOptions,
): Promise<CardMessage> => inTurn(actor?.uuid ?? "", () => post(actor, noticePlan(actor, notice), options));

/** A card's description, with its links made live. */
export const descriptionOn = async ({
  data,
  roller,
}: Card<{ description: string; describes: string }>): Promise<string> =>
  enrich(data.description, (await findItem(data.describes)) ?? roller);

export default {
  outcome: async (card) => template({ lines: card.data.lines, description: await descriptionOn(card) }),

  questions: (card) => askedOfRoller(card, card.data.choices),

  changes: ({ data }) =>
    Promise.all(
      data.changes.map((change, index) =>
        reviveChange(
          change,
          `change-${index}`,
          change.needsLeave ? "leave" : change.waits ? "click" : "cost",
        ),
      ),
    ),
} satisfies CardKind<NoticeData>;
