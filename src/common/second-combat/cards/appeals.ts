/**
 * Social influence on a target whose Principles change their MDV and who pays Willpower to resist. An "appeal" is one
 * influence on one target.
 */
import { refusal, say, signed } from "../../../documents/language.ts";
import { findActor } from "../../../documents/lookup.ts";
import type { GameActor } from "../../../documents/models.ts";
import { amendmentWith } from "../../../rolls/amendment-args.ts";
import type { Amendment, Card } from "../../../rolls/card.ts";
import { rehearse } from "../../../rolls/rehearse.ts";
import { owns } from "../../../rolls/rights.ts";
import { maySeeNumbers } from "../../../rolls/targets.ts";
import { isReward, stored } from "../../pools/cards/costs.ts";
import { scoreOn } from "../../pools/cards/outcome.ts";
import { ownsTarget, targetChoice, type Row, type Select } from "../../pools/cards/rows.ts";
import { principlesOf } from "../../principles/models/held.ts";
import { mdvShift } from "../../principles/rules/principles.ts";
import { dvPenaltyOf } from "../battle.ts";
import { defenderOf } from "../defenders.ts";
import type { InfluenceCard } from "../models/cards.ts";
import { toBeat } from "../rules/blows.ts";
import { answerControls, landsOnTarget, noDefence, takeAnswer } from "./answers.ts";

type Reply = InfluenceCard["replies"][number];

const noReply = (target: string): Reply => ({
  target,
  objection: "",
  principle: "",
  rating: 0,
  lever: "",
  leverRating: 0,
  principleName: "",
  leverName: "",
  subject: { id: "", name: "", rating: 0 },
  defence: noDefence(),
  resistance: [],
});

const replyOf = ({ replies }: InfluenceCard, uuid: string) => replies.find(({ target }) => target === uuid);

export const appealsOf = (data: InfluenceCard) =>
  data.appeals.map((aimed) => ({ ...aimed, ...(replyOf(data, aimed.target) ?? noReply(aimed.target)) }));

export type Appeal = ReturnType<typeof appealsOf>[number];

const mdvOf = ({ mdv, hasWill, rating, leverRating, defence }: Appeal): number =>
  hasWill ? Math.max(0, mdv + mdvShift(rating) - mdvShift(leverRating) + defence.bonus) : mdv;

export const isBeaten = (card: Card<InfluenceCard>, appeal: Appeal): boolean =>
  !appeal.ward && !appeal.defence.perfection && scoreOn(card).successes >= toBeat(mdvOf(appeal));

async function answersTo({ step }: InfluenceCard, target: GameActor) {
  const threat = {
    ...step,
    dvPenalty: dvPenaltyOf(target, step.tick),
    onslaught: step.place - 1,
    isUnexpected: false,
    stunt: 0,
  };
  return (await defenderOf(target))?.answers?.(target, threat) ?? [];
}

export const heldName = (target: GameActor, id: string): string =>
  principlesOf(target).find((held) => held.id === id)?.name ?? "";

function principleList(target: GameActor, amendment: "against" | "lever", chosen: string): Select {
  const sign = amendment === "against" ? 1 : -1;
  const options = principlesOf(target).map(({ id, name, rating }) => ({
    id: targetChoice.pack({ uuid: target.uuid, choice: id }),
    label: say("EH.Pool.Influence.Shift", { name, shift: signed(sign * mdvShift(rating)) }),
  }));
  return {
    label: say(`EH.Pool.Influence.List.${amendment}`),
    amendment,
    value: targetChoice.pack({ uuid: target.uuid, choice: chosen }),
    options: [
      { id: targetChoice.pack({ uuid: target.uuid, choice: "" }), label: say("EH.Pool.Influence.Nothing") },
      ...options,
    ],
  };
}

export async function willRow(card: Card<InfluenceCard>, appeal: Appeal, target: GameActor) {
  const { objection, defence } = appeal;
  const isSwayed = isBeaten(card, appeal);
  const isMine = owns(game.user, target);
  const button = (id: string, label: string) => ({
    label,
    amendment: "decide",
    value: targetChoice.pack({ uuid: target.uuid, choice: id }),
  });
  // While the owner still has the lists, those show the names.
  const named = (key: string, name: string) => (name && (objection || !isMine) ? [say(key, { name })] : []);
  const working = [
    defence.label && `${defence.label}.`,
    ...named("EH.Pool.Influence.Against", appeal.principleName || heldName(target, appeal.principle)),
    ...named("EH.Pool.Influence.Lever", appeal.leverName || heldName(target, appeal.lever)),
    say("EH.Pool.Influence.Mdv", { mdv: mdvOf(appeal) }),
  ];
  const note = maySeeNumbers(target) ? working.join(" ").trim() : "";
  if (objection) {
    const text = say(`EH.Pool.Influence.Verdict.${objection === "willpower" ? "resists" : "complies"}`);
    return { text, note, buttons: isMine ? [button("", say("EH.Pool.ChooseAgain"))] : [] };
  }
  const asks = isMine ? "EH.Pool.Influence.Swayed" : "EH.Pool.Influence.Weighs";
  const row: Omit<Row, "name"> = { text: say(isSwayed ? asks : "EH.Pool.Influence.Unmoved"), note };
  if (!isMine) return row;
  const lists = [
    principleList(target, "against", appeal.principle),
    principleList(target, "lever", appeal.lever),
  ];
  if (!isSwayed) return { ...row, leads: lists };

  const answers = defence.label ? [] : await answersTo(card.data, target);
  const charms = answers.filter(({ price, perfection }) => price ?? perfection);
  const { buttons, selects } = answerControls(target, charms, undefined, () => ({}));
  const price = (await defenderOf(target))?.resistance?.(target, card.data);
  const resist = {
    ...button("willpower", say("EH.Pool.Influence.Resist")),
    price: price?.kind.describe(price.args, target),
  };
  return {
    ...row,
    leads: lists,
    selects,
    buttons: [button("nothing", say("EH.Pool.Influence.Comply")), resist, ...buttons],
  };
}

type Revise = (reply: Reply, target: GameActor, choice: string, draft: InfluenceCard) => void | Promise<void>;

/** An amendment to one target's reply, by its owner. `hasWill` says which kind of target it is for. */
export const byTarget = (revise: Revise, hasWill: boolean | "either" = true): Amendment<InfluenceCard> =>
  amendmentWith(targetChoice, {
    allows: ownsTarget,
    revise(draft: InfluenceCard, { uuid, choice }) {
      const target = findActor(uuid);
      const appeal = draft.appeals.find((each) => each.target === uuid);
      if (!appeal || !target || (hasWill !== "either" && appeal.hasWill !== hasWill))
        throw refusal("EH.Error.CardChanged");
      const reply = replyOf(draft, uuid) ?? noReply(uuid);
      if (!draft.replies.includes(reply)) draft.replies.push(reply);
      return revise(reply, target, choice, draft);
    },
    carries: landsOnTarget,
    retracts: isReward,
  });

const ratingOf = (target: GameActor, id: string) =>
  principlesOf(target).find((held) => held.id === id)?.rating ?? 0;

export const willAmendments = {
  against: byTarget((reply, target, principle) => {
    Object.assign(reply, {
      principle,
      rating: ratingOf(target, principle),
      principleName: heldName(target, principle),
    });
  }),

  lever: byTarget((reply, target, lever) => {
    Object.assign(reply, { lever, leverRating: ratingOf(target, lever), leverName: heldName(target, lever) });
  }),

  defend: byTarget(async (reply, target, choice, draft) => {
    if (reply.defence.label) return;
    const answers = await answersTo(draft, target);
    const { answer, label, faces, dv } = await takeAnswer(
      target,
      answers.find(({ id }) => id === choice),
    );
    const bonus = Math.max(0, dv - (answers[0]?.guard.dv ?? 0));
    const { perfection = "", costs } = answer;
    Object.assign(reply.defence, { label, faces, bonus, perfection, costs: stored(costs) });
  }),

  /** Takes a Charm back. If it rolled dice, only a GM may. */
  reopen: {
    ...byTarget((reply) => void (reply.defence = noDefence())),
    allows: ({ data }, user, uuid) =>
      replyOf(data, uuid)?.defence.faces.length ? user.isGM : owns(user, findActor(uuid)),
  } satisfies Amendment<InfluenceCard>,

  decide: byTarget(async (reply, target, choice, draft) => {
    const objection = (["", "nothing", "willpower"] as const).find((known) => known === choice);
    if (objection === undefined) throw refusal("EH.Error.CardChanged");
    if (objection === reply.objection) return;
    const price = objection === "willpower" && (await defenderOf(target))?.resistance?.(target, draft);
    const prices = price ? [price] : [];
    await rehearse(target, prices);
    Object.assign(reply, { objection, resistance: stored(prices) });
  }),
};
