/** The card of a Power that waits for answers: the GM's to a question, or a target's choice of Intimacy. */
import template from "#templates/games/reincarnated/cards/use.hbs";
import { refusal, say } from "../../../documents/language.ts";
import { findActor, nameOf } from "../../../documents/lookup.ts";
import { amendmentWith, packedArgs } from "../../../rolls/amendment-args.ts";
import { amend } from "../../../rolls/card-actions.ts";
import { isHiddenOn } from "../../../rolls/card-secrets.ts";
import type { Card, CardKind } from "../../../rolls/card.ts";
import notice from "../../../rolls/notice.ts";
import { owns } from "../../../rolls/rights.ts";
import { ask } from "../../../ui/dialogs.ts";
import { weaken } from "../changes/state.ts";
import type { PowerCard } from "../models/cards.ts";
import { intimaciesOf } from "../models/character.ts";

type Prompt = PowerCard["prompts"][number];

const LONGEST_ANSWER = 1000;
/** The choice of a target who has no Intimacy to give up. */
const NONE = "none";

const replyArgs = packedArgs({ index: 0, choice: "" });

/** A question has no target, and so is the GM's. */
const mayReply = (user: User, prompt: Prompt | undefined): boolean =>
  prompt !== undefined && owns(user, findActor(prompt.target));

function choicesFor({ kind, target: uuid }: Prompt) {
  const target = findActor(uuid);
  const held = (target ? intimaciesOf(target) : []).filter(({ isMinor }) => kind === "reveal" || !isMinor);
  const verb = kind === "reveal" ? "revealed" : "weakened";
  return [
    ...held.map(({ id, text }) => ({ id, text, label: say(`EH.Reincarnated.Choose.${verb}`, { text }) })),
    { id: NONE, text: "", label: say("EH.Reincarnated.Use.NoneFits") },
  ];
}

function answerText({ kind }: Prompt, { choice, words }: PowerCard["replies"][number]): string {
  if (kind === "ask") return words;
  if (choice === NONE) return say("EH.Reincarnated.Use.HasNone");
  return say(`EH.Reincarnated.Answer.${kind === "reveal" ? "revealed" : "weakened"}`, { text: words });
}

function rowFor(card: Card<PowerCard>, prompt: Prompt, index: number) {
  const target = findActor(prompt.target);
  const isQuestion = prompt.kind === "ask";
  if (!isQuestion && (!target || isHiddenOn(card, prompt.target))) return [];
  const reply = card.data.replies.find((each) => each.index === index);
  const isMine = mayReply(game.user, prompt);
  return {
    index,
    isQuestion,
    heading: target ? nameOf(target) : prompt.text,
    answer: reply ? answerText(prompt, reply) : say(`EH.Reincarnated.Use.Awaits.${prompt.kind}`),
    isAnswered: Boolean(reply),
    mayWrite: isMine && isQuestion && !reply,
    retraction: isMine && reply && replyArgs.pack({ index }),
    choices: (isMine && !isQuestion && !reply ? choicesFor(prompt) : []).map(({ id, label }) => ({
      label,
      value: replyArgs.pack({ index, choice: id }),
    })),
  };
}

export default {
  outcome: notice.outcome,

  details: (card) =>
    template({ rows: card.data.prompts.flatMap((prompt, index) => rowFor(card, prompt, index)) }),

  changes: async (card) => [
    ...(await notice.changes(card)),
    ...card.data.replies.flatMap(({ index, choice: id }) => {
      const prompt = card.data.prompts[index];
      const options = { id: `weaken-${index}`, timing: "click" } as const;
      return prompt?.kind === "weaken" && id !== NONE ? weaken.on(prompt.target, { id }, options) : [];
    }),
  ],

  othersFields: ["replies"],

  amendments: {
    /** Without a choice, the answer is taken back. */
    reply: amendmentWith(replyArgs, {
      allows: ({ data }, user, { index }) => mayReply(user, data.prompts[index]),
      revise(draft, { index, choice }) {
        const prompt = draft.prompts[index];
        draft.replies = draft.replies.filter((reply) => reply.index !== index);
        if (!choice || !prompt) return;
        if (choice.length > LONGEST_ANSWER)
          throw refusal("EH.Reincarnated.Use.TooLong", { most: LONGEST_ANSWER });
        if (prompt.kind === "ask") return void draft.replies.push({ index, choice: "", words: choice });
        const chosen = choicesFor(prompt).find(({ id }) => id === choice);
        if (!chosen) throw refusal("EH.Error.CardChanged");
        draft.replies.push({ index, choice, words: prompt.kind === "reveal" ? chosen.text : "" });
      },
      carries: ({ id }, { index }) => id === `weaken-${index}`,
    }),
  },

  actions: {
    async writeAnswer({ subject: card }, data) {
      const index = Number(data.index);
      const choice = await ask(card.data.title, card.data.prompts[index]?.text ?? "");
      if (choice) await amend(card, "reply", replyArgs.pack({ index, choice }));
    },
  },
} satisfies CardKind<PowerCard>;
