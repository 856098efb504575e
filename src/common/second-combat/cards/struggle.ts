/** An opposed roll, for a clinch or to disengage. Each rival rolls on the card, and a tie changes nothing. */
import template from "#templates/common/pools/rows.hbs";
import { refusal, say } from "../../../documents/language.ts";
import { findActor, nameOf } from "../../../documents/lookup.ts";
import type { GameActor } from "../../../documents/models.ts";
import { amendmentWith } from "../../../rolls/amendment-args.ts";
import type { Card, CardKind } from "../../../rolls/card.ts";
import type { Change } from "../../../rolls/change.ts";
import { rollLater } from "../../../rolls/late-dice.ts";
import { owns } from "../../../rolls/rights.ts";
import { maySeeNumbers } from "../../../rolls/targets.ts";
import { ownChanges } from "../../pools/cards/costs.ts";
import { diceContext, renderOutcome, scoreOn } from "../../pools/cards/outcome.ts";
import { rerollAmendments, rerollButtons } from "../../pools/cards/reroll.ts";
import { ownsTarget, type Row } from "../../pools/cards/rows.ts";
import { defenderOf } from "../defenders.ts";
import { mishapChanges, mishapOf } from "../inflicting.ts";
import type { StruggleCard } from "../models/cards.ts";
import { isExtra } from "../models/stance.ts";
import { getClear, grip, relieve } from "../plight-changes.ts";
import { blowOf, levelsOf, type Guard } from "../rules/blows.ts";
import { extraLevels } from "../rules/manoeuvres.ts";
import { effortOf } from "../struggles.ts";
import { damageText } from "../words.ts";
import { landsOnTarget } from "./answers.ts";
import {
  resistingChoice,
  resistingControls,
  resistingCosts,
  rollToResist,
  successesIn,
} from "./resisting.ts";

type Reply = StruggleCard["replies"][number];
type Rolled = Parameters<typeof successesIn>[0];

const YIELD = "yield";

const replyOf = ({ data }: Card<StruggleCard>, uuid: string) =>
  data.replies.find(({ target }) => target === uuid);
const marginOver = (card: Card<StruggleCard>, reply: Rolled) => scoreOn(card).successes - successesIn(reply);
const beats = (card: Card<StruggleCard>, reply: Rolled & { yields: boolean }) =>
  reply.yields || marginOver(card, reply) >= card.data.difficulty;

/** Whoever is held and wins on the holder's own action is free. */
const slipsOut = (card: Card<StruggleCard>, reply: Reply) =>
  ["hold", "crush", "throw"].includes(card.data.intent) && !reply.yields && marginOver(card, reply) < 0;

const parting = (holder: string, held: string) => [
  grip.on(holder, {}, { id: "let-go" }),
  relieve.on(held, { plight: "clinched" }, { id: "free" }),
];

/** Undefined until every rival has answered. */
function hasWon(card: Card<StruggleCard>): boolean | undefined {
  const { targets, difficulty } = card.data;
  if (!targets.length) return scoreOn(card).successes >= difficulty;
  const replies = card.targets.map(({ uuid }) => replyOf(card, uuid));
  return replies.includes(undefined) ? undefined : replies.every((reply) => reply && beats(card, reply));
}

function crushOf(card: Card<StruggleCard>, reply: Rolled, guard: Guard) {
  const { strength: damage, essence, isCore } = card.data;
  const power = { damage, essence, isCore, doubling: 0, piercing: true, overwhelming: 0 };
  return blowOf(Math.max(1, marginOver(card, reply)), power, { ...guard, dv: 0 });
}

const crushedLevels = (card: Card<StruggleCard>, reply: Reply): number =>
  reply.isExtra ? extraLevels(crushOf(card, reply, reply.guard).dice) : levelsOf(reply.damage);

function resultOf(card: Card<StruggleCard>, reply: Reply) {
  const { intent, strength: yards } = card.data;
  if (slipsOut(card, reply)) return { text: say("EH.Fight.SlipsOut"), working: "" };
  if (!beats(card, reply)) return { text: say(`EH.Fight.Held.${intent}`), working: "" };
  if (intent !== "crush") return { text: say(`EH.Fight.Beaten.${intent}`, { yards }), working: "" };
  const { raw, soak, dice } = crushOf(card, reply, reply.guard);
  return {
    text: say("EH.Fight.Beaten.crush", { damage: damageText(crushedLevels(card, reply), "bashing") }),
    working: say("EH.Pool.Attack.Working", { raw, soak, dice }),
  };
}

async function rowOf(card: Card<StruggleCard>, rival: GameActor): Promise<Row> {
  const [name, { uuid }, reply] = [nameOf(rival), rival, replyOf(card, rival.uuid)];
  if (reply) {
    const { text, working } = resultOf(card, reply);
    const rolled = reply.yields
      ? say("EH.Fight.Yielded")
      : say("EH.Pool.Defence.Rolled", { successes: successesIn(reply) });
    const isOpen = maySeeNumbers(rival);
    return {
      name,
      text,
      note: isOpen ? `${rolled} ${working}`.trim() : "",
      dice: isOpen ? diceContext(reply.faces, { doubleTens: !reply.singleTens }) : [],
      buttons: game.user.isGM
        ? [{ label: say("EH.Pool.Defence.Again"), amendment: "reopen", value: uuid }]
        : [],
    };
  }
  const text = say("EH.Fight.MayOppose");
  if (!owns(game.user, rival)) return { name, text };
  const difficulty = scoreOn(card).successes - card.data.difficulty + 1;
  const asked = {
    amendment: "oppose",
    label: say("EH.Fight.Oppose"),
    effort: effortOf(card.data.intent),
    difficulty,
  } as const;
  const { buttons, selects } = await resistingControls(rival, asked);
  const giveWay = {
    label: say("EH.Fight.Yield"),
    amendment: "oppose",
    value: resistingChoice.pack({ uuid, test: YIELD }),
  };
  return { name, text, buttons: [...buttons, giveWay], selects };
}

/** What winning against the other side of a clinch does. */
async function spoilsOf(card: Card<StruggleCard>, reply: Reply): Promise<Change[]> {
  const [{ actor, intent }, { target }] = [card.data, reply];
  const mishap = mishapChanges(target, reply.mishap, { id: "mishap", by: actor });
  if (intent === "throw") return [...parting(actor, target), ...mishap];
  if (intent === "escape" || intent === "reverse") return [...parting(target, actor), ...mishap];
  const [rival, levels] = [findActor(target), intent === "crush" ? crushedLevels(card, reply) : 0];
  const defender = levels && rival && (await defenderOf(rival));
  return defender ? [defender.wound(target, { levels, kind: "bashing" }, { id: "wound" })] : [];
}

async function resultsOf(card: Card<StruggleCard>): Promise<Change[]> {
  const { actor, intent, action, targets, replies } = card.data;
  const beaten = replies.filter((reply) => targets.includes(reply.target) && beats(card, reply));
  // One change for all pursuers, and only once all have answered, since no rival may take back another's result.
  if (intent === "disengage")
    return action && beaten.length && hasWon(card) !== undefined
      ? [getClear.on(actor, { action, foes: beaten.map(({ target }) => target) })]
      : [];
  if (!targets.length) return hasWon(card) ? [relieve.on(actor, { plight: "clinched" })] : [];
  const slipped = replies.find((reply) => slipsOut(card, reply));
  if (slipped) return parting(actor, slipped.target);
  return beaten[0] ? spoilsOf(card, beaten[0]) : [];
}

async function replyFor(
  card: Card<StruggleCard>,
  rival: GameActor,
  yields: boolean,
  boost: string,
): Promise<Reply> {
  const { intent } = card.data;
  const defender = await defenderOf(rival);
  if (!defender) throw refusal("EH.Error.CardChanged");
  const unrolled = { target: rival.uuid, faces: [], automatic: 0, singleTens: false, costs: [] };
  const roll = {
    ...(yields ? unrolled : await rollToResist(rival, effortOf(intent), undefined, boost)),
    yields,
  };
  const guard = defender.guard(rival, "bashing");
  const isCrushed = intent === "crush" && beats(card, roll) && !isExtra(rival);
  return {
    ...roll,
    guard,
    isExtra: isExtra(rival),
    mishap: await mishapOf(rival, intent === "throw" ? ["prone"] : intent === "reverse" ? ["clinched"] : []),
    damage: isCrushed ? rollLater(crushOf(card, roll, guard).dice) : [],
  };
}

export default {
  outcome(card) {
    const won = hasWon(card);
    if (won === undefined) return renderOutcome(card, undefined);
    const note = card.data.targets.length
      ? ""
      : say("EH.Pool.AtDifficulty", { difficulty: card.data.difficulty });
    return renderOutcome(card, {
      text: say(won ? "EH.Pool.Success" : "EH.Pool.Failure"),
      mood: won ? "good" : "bad",
      note,
    });
  },

  details: async (card) =>
    template({
      rows: await Promise.all(card.targets.map((rival) => rowOf(card, rival))),
      own: { buttons: card.data.replies.length ? [] : rerollButtons(card) },
    }),

  async changes(card) {
    const prices = await Promise.all(
      card.data.replies.map((reply, index) =>
        resistingCosts(reply, `reply-${index}`, "reopen", reply.target),
      ),
    );
    return [...(await ownChanges(card, hasWon(card) === true)), ...prices.flat(), ...(await resultsOf(card))];
  },

  automatic: ({ targets }) =>
    targets
      .filter((rival) => !rival.hasPlayerOwner)
      .map(({ uuid }) => ({ amendment: "oppose", value: uuid })),

  othersFields: ["replies"],

  amendments: {
    ...rerollAmendments,

    reroll: {
      ...rerollAmendments.reroll,
      allows: (card, user) => owns(user, card.roller) && !card.data.replies.length,
    },

    oppose: amendmentWith(resistingChoice, {
      allows: ownsTarget,
      async revise(draft: StruggleCard, { uuid, test, boost }, card) {
        const rival = card.targets.find((each) => each.uuid === uuid);
        if (!rival) throw refusal("EH.Error.CardChanged");
        if (!replyOf(card, uuid)) draft.replies.push(await replyFor(card, rival, test === YIELD, boost));
      },
      carries: landsOnTarget,
    }),

    reopen: {
      allows: (_card, user) => user.isGM,
      revise: (draft, uuid) => void (draft.replies = draft.replies.filter(({ target }) => target !== uuid)),
    },
  },
} satisfies CardKind<StruggleCard>;
