import template from "#templates/rolls/notice.hbs";
import type { GameActor } from "../documents/models.ts";
import { isConcealed } from "../documents/secrecy.ts";
import { turns } from "../documents/turns.ts";
import { enrich } from "../ui/rich-text.ts";
import type { NoticeData } from "./card-model.ts";
import type { CardKind, CardMessage } from "./card.ts";
import { reviveChange, type Change } from "./change.ts";
import { post, type PostOptions } from "./post.ts";
import { subjectOf } from "./rights.ts";
import type { Plan } from "./roller.ts";

export interface Notice {
  title: string;
  img?: string;
  /** Rich text. */
  description?: string;
  /** Plain text, a paragraph each. */
  lines?: string[];
  /** Those that this user may make apply at once, unless their timing is "click". */
  changes?: Change[];
  /** Whispered to the GMs in any message mode. */
  isSecret?: boolean;
}

/** The plan of a card without dice. */
export function noticePlan(actor: GameActor | undefined, notice: Notice): Plan {
  const { title, img, description = "", lines = [], changes = [], isSecret } = notice;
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
      lines,
      changes: changes.map(({ actor, kind, args, timing }) => ({
        actor,
        kind: kind.id,
        args,
        waits: timing === "click",
      })),
    },
  };
}

// A quick second click is checked against what the first one did, so that no card is posted only to be removed.
const inTurn = turns();

/** Posts a card without dice. It is for changes that the table should hear of; `makeChanges` is for the rest. */
export const announce = (
  actor: GameActor | undefined,
  notice: Notice,
  options?: PostOptions,
): Promise<CardMessage> => inTurn(actor?.uuid ?? "", () => post(actor, noticePlan(actor, notice), options));

export default {
  outcome: async ({ data }) => template({ lines: data.lines, description: await enrich(data.description) }),

  changes: ({ data }) =>
    Promise.all(
      data.changes.map((change, index) =>
        reviveChange(change, `change-${index}`, change.waits ? "click" : "cost"),
      ),
    ),
} satisfies CardKind<NoticeData>;
