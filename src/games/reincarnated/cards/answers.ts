/** What the target of a roll can do about it. */
import { ownsTarget, targetChoice } from "../../../common/pools/cards/rows.ts";
import { refusal, say } from "../../../documents/language.ts";
import { findActor } from "../../../documents/lookup.ts";
import type { GameActor } from "../../../documents/models.ts";
import { amendmentWith } from "../../../rolls/amendment-args.ts";
import type { Amendment } from "../../../rolls/card.ts";
import { owns } from "../../../rolls/rights.ts";
import type { RollCard } from "../models/cards.ts";
import { intimaciesOf } from "../models/character.ts";
import type { Reply } from "../rolling/aim.ts";
import { ACTS } from "../rules/acts.ts";
import { boostsOpenTo, followsDefence, takenBoost } from "./boosts.ts";
import { resultOf, type Result } from "./result.ts";

const LONGEST_INTIMACY = 300;

export function answersOpenTo({ act }: Result, target: GameActor) {
  const held = intimaciesOf(target);
  const each = (answer: Exclude<Reply["answer"], "">, intimacies: typeof held) =>
    intimacies.map(({ id, text }) => ({
      id: `${answer}:${id}`,
      label: say(`EH.Reincarnated.Choose.${answer}`, { text }),
    }));
  return [
    ...(act === "probe" ? each("revealed", held) : []),
    ...(act === "sway"
      ? each(
          "weakened",
          held.filter(({ isMinor }) => !isMinor),
        )
      : []),
    ...(ACTS[act].faces === "resolve"
      ? [{ id: "refused:", label: say("EH.Reincarnated.Choose.refused") }]
      : []),
  ];
}

function replyIn(draft: RollCard, uuid: string) {
  const target = findActor(uuid);
  const isAimedAt = draft.marks.some((mark) => mark.target === uuid);
  if (!isAimedAt || !target || draft.damageFaces.length) throw refusal("EH.Error.CardChanged");
  const given = draft.replies.find((each) => each.target === uuid);
  const reply: Reply = given ?? { target: uuid, boosts: [], answer: "", intimacy: "", words: "" };
  if (!given) draft.replies.push(reply);
  return { reply, target };
}

const boostsFor = (draft: RollCard, target: GameActor, { boosts }: Reply) =>
  boostsOpenTo(
    draft,
    target,
    boosts.map(({ id }) => id),
  );

export const answerAmendments: Record<string, Amendment<RollCard>> = {
  boost: amendmentWith(targetChoice, {
    allows: ownsTarget,
    retracts: followsDefence,
    async revise(draft, { uuid, choice }, { roller }) {
      const { reply, target } = replyIn(draft, uuid);
      const boost = boostsFor(draft, target, reply).find(({ id }) => id === choice);
      if (!boost) throw refusal("EH.Error.CardChanged");
      if (reply.boosts.some(({ id }) => id === choice)) return;
      const kept = reply.boosts.filter((other) => !(boost.isIntimacy && other.isIntimacy));
      reply.boosts = [...kept, await takenBoost(boost, target, roller)];
    },
  }),
  unboost: amendmentWith(targetChoice, {
    allows: (card, user, args) => ownsTarget(card, user, args) && !card.data.damageFaces.length,
    retracts: followsDefence,
    revise(draft, { uuid, choice }) {
      const { reply, target } = replyIn(draft, uuid);
      reply.boosts = reply.boosts.filter(({ id }) => id !== choice);
      // A Power that is left may add more, or less, without the one that has gone.
      const open = boostsFor(draft, target, reply);
      for (const boost of reply.boosts.filter(({ power }) => power))
        boost.amount = open.find(({ id }) => id === boost.id)?.amount ?? boost.amount;
    },
  }),
  answer: amendmentWith(targetChoice, {
    allows: ownsTarget,
    retracts: followsDefence,
    revise(draft, { uuid, choice }, card) {
      const { reply, target } = replyIn(draft, uuid);
      const isOpen = !choice || answersOpenTo(resultOf(card), target).some(({ id }) => id === choice);
      if (!isOpen) throw refusal("EH.Error.CardChanged");
      const [answer = "", intimacy = ""] = choice.split(":");
      const words = answer === "revealed" ? intimaciesOf(target).find(({ id }) => id === intimacy)?.text : "";
      Object.assign(reply, { answer, intimacy, words });
    },
  }),
  plant: amendmentWith(targetChoice, {
    allows: (card, user) => owns(user, card.roller),
    revise(draft, { uuid, choice }) {
      const { reply } = replyIn(draft, uuid);
      const words = choice.trim();
      if (reply.answer || !words) throw refusal("EH.Error.CardChanged");
      if (words.length > LONGEST_INTIMACY)
        throw refusal("EH.Reincarnated.Error.TooLong", { most: LONGEST_INTIMACY });
      Object.assign(reply, { answer: "planted", words });
    },
  }),
};
