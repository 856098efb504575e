import outcomeTemplate from "#templates/common/pools/outcome.hbs";
import template from "#templates/games/reincarnated/cards/roll.hbs";
import { revived } from "../../../common/pools/cards/costs.ts";
import { diceContext, successesText } from "../../../common/pools/cards/outcome.ts";
import { reaiming, targetChoice } from "../../../common/pools/cards/rows.ts";
import { MAX_DICE } from "../../../dice/limits.ts";
import { refusal, say } from "../../../documents/language.ts";
import { findActor } from "../../../documents/lookup.ts";
import { amend } from "../../../rolls/card-actions.ts";
import type { Amendment, CardKind } from "../../../rolls/card.ts";
import { rollLater } from "../../../rolls/late-dice.ts";
import { owns } from "../../../rolls/rights.ts";
import type { Step } from "../../../rolls/writer/step.ts";
import { ask } from "../../../ui/dialogs.ts";
import { isBeing, isExalt } from "../models/beings.ts";
import type { RollCard } from "../models/cards.ts";
import { stateIn } from "../models/state.ts";
import { isAimed, cardTargetsFor } from "../rolling/aim.ts";
import { damageDice, PURPOSES } from "../rules/acts.ts";
import { answerAmendments } from "./answers.ts";
import { boostPrices, freeBoosts, mayAnswerByPower } from "./boosts.ts";
import { contestActions, openingOf, placingOn, renderContest } from "./contest.ts";
import { rerollAmendments, rerollContext, rerollPrice } from "./reroll.ts";
import { consequencesOf, resultOf, type Result, type RolledCard } from "./result.ts";
import { targetRow } from "./target-row.ts";
import { helpQuestions } from "./teamwork.ts";

const CONTEST_MOODS = { won: "good", tied: "mixed", lost: "bad", open: "" };

function verdictOf(card: RolledCard, { act, succeeds, successes, needed }: Result) {
  const { data } = card;
  if (data.botch)
    return { text: say("EH.Pool.Botch"), mood: "bad", note: say(`EH.Reincarnated.Botch.${data.botch}`) };
  if (act === "contest") {
    const placing = placingOn(card) ?? "open";
    return { text: say(`EH.Reincarnated.Contest.Placing.${placing}`), mood: CONTEST_MOODS[placing] };
  }
  const mood = succeeds ? "good" : "bad";
  if (act === "shape") return { text: say("EH.Reincarnated.Roll.Shaped"), mood };
  if (act === "maneuver") {
    const note = data.feat && say(`EH.Reincarnated.Feat.${data.feat}`);
    return {
      text: say("EH.Reincarnated.Fact.Impulse", { amount: `+${successes}` }),
      mood: successes ? "good" : "bad",
      note,
    };
  }
  const spare = successes - needed;
  const terms = { difficulty: needed, spare };
  return {
    mood,
    text:
      act === "strike"
        ? say(`EH.Pool.Attack.Verdict.${mood}`)
        : say(succeeds ? "EH.Pool.Success" : "EH.Pool.Failure"),
    note: !data.marks.length && say(spare > 0 ? "EH.Pool.WithSpare" : "EH.Pool.AtDifficulty", terms),
  };
}

const ownsTargets = ({ targets }: RolledCard, user: User): boolean =>
  targets.length > 0 && targets.every((target) => owns(user, target));

/** What the roller, the target or the GM can still do about the dice. */
function optionsOf(card: RolledCard, user: User, { act, succeeds, isRolled }: Result) {
  const { data, roller } = card;
  const hasFailed = act === "contest" ? placingOn(card) === "lost" : !succeeds;
  const isOpen = owns(user, roller) && !isRolled;
  return {
    damage: isOpen && act === "strike" && succeeds,
    endure: !isOpen && ownsTargets(card, user) && act === "strike" && succeeds && !isRolled,
    excellency: isOpen && data.excellency > 0 && !data.isExcellent && !data.botch,
    unexcel: isOpen && data.isExcellencyLate,
    botch: isOpen && isExalt(roller) && hasFailed && !data.botch,
    curse: isOpen && isExalt(roller) && user.isGM && !data.botch,
    unbotch: isOpen && (data.botch === "chosen" || (data.botch === "cursed" && user.isGM)),
  };
}

const isNpc = (uuid: string): boolean => findActor(uuid)?.hasPlayerOwner === false;

const option = (
  name: keyof ReturnType<typeof optionsOf>,
  revise: (draft: RollCard, card: RolledCard, step: Step) => unknown,
): Amendment<RollCard> => ({
  allows: (card, user) => owns(user, card.roller) && (name !== "curse" || user.isGM),
  revise(draft, _value, card, step) {
    if (!optionsOf(card, game.user, resultOf(card))[name]) throw refusal("EH.Error.CardChanged");
    revise(draft, card, step);
  },
});

/** Another Strike may have spent some of the Impulse since this one was rolled. */
function rollDamage(draft: RollCard, { roller }: RolledCard, step: Step): void {
  if (roller) draft.impulse = damageDice(draft.impulse, stateIn(step.draftOf(roller).system).impulse);
  draft.damageFaces = rollLater(Math.min(MAX_DICE, draft.impulse));
}

export default {
  isTargeted: (card) => isAimed(card.data) && (card.data.act !== "contest" || openingOf(card) === card),

  isFriendly: ({ data }) => data.act === "assist" || data.feat === "guard",

  isSetback: (card) => card.data.act === "check" && !resultOf(card).succeeds,

  outcome(card) {
    const result = resultOf(card);
    const dice = diceContext(card.faces[0] ?? []);
    return outcomeTemplate({ ...verdictOf(card, result), successes: successesText(result.successes), dice });
  },

  async details(card, page) {
    const { data } = card;
    const result = resultOf(card);
    const { impulse, baseDamage, excellency, isExcellent } = data;
    return template({
      damageDice: damageDice(impulse, card.roller ? stateIn(card.roller.system).impulse : impulse),
      baseDamage,
      excellency,
      isExcellent,
      reroll: rerollContext(card),
      contest: result.act === "contest" && (await renderContest(page)),
      lacksTarget: !data.targets.length && PURPOSES.some((purpose) => purpose === result.act),
      rows: result.marks.flatMap((mark) => targetRow(card, result, mark)),
      may: optionsOf(card, game.user, result),
      damage: result.isRolled &&
        result.succeeds && { total: result.damage, dice: diceContext(data.damageFaces) },
    });
  },

  questions(card) {
    const { act, succeeds, successes } = resultOf(card);
    return act === "assist" && succeeds ? helpQuestions(card, successes) : [];
  },

  changes: async (card) => [
    ...(await revived(card.data.costs, card.data.actor, "cost", "cost")),
    ...(await boostPrices(card.data)),
    ...(await rerollPrice(card.data)),
    ...consequencesOf(card),
    ...(card.data.riders.length ? (await import("./riders.ts")).riderChanges(card) : []),
  ],

  /** Damage rolls itself only against NPCs, and only those with no Power to defend with. */
  automatic(card) {
    const result = resultOf(card);
    const isUnopposed = result.marks.length > 0 && result.marks.every(({ target }) => isNpc(target));
    const mayDefend = card.targets.some((target) => isBeing(target) && mayAnswerByPower(card.data, target));
    if (!isUnopposed) return [];
    const boosts = freeBoosts(card.data, card.targets).map((value) => ({ amendment: "boost", value }));
    return !mayDefend && optionsOf(card, game.user, result).damage
      ? [...boosts, { amendment: "damage", value: "" }]
      : boosts;
  },

  othersFields: ["replies"],

  amendments: {
    ...answerAmendments,
    ...rerollAmendments,
    target: reaiming((draft: RollCard, targets) =>
      Promise.resolve(Object.assign(draft, { marks: cardTargetsFor(draft, targets), replies: [] })),
    ),
    damage: {
      ...option("damage", rollDamage),
      carries: ({ actor }) => isNpc(actor),
    },
    /** The defender has nothing more to add, and so has the damage rolled without waiting for the attacker. */
    endure: {
      allows: ownsTargets,
      revise(draft, _value, card, step) {
        if (!optionsOf(card, step.user, resultOf(card)).endure) throw refusal("EH.Error.CardChanged");
        rollDamage(draft, card, step);
      },
      carries: ({ timing }) => timing === "outcome",
    },
    excellency: option("excellency", (draft) =>
      Object.assign(draft, { isExcellent: true, isExcellencyLate: true }),
    ),
    unexcel: {
      allows: (card, user) => optionsOf(card, user, resultOf(card)).unexcel,
      revise: (draft) => void Object.assign(draft, { isExcellent: false, isExcellencyLate: false }),
    },
    botch: option("botch", (draft) => (draft.botch = "chosen")),
    curse: option("curse", (draft) => (draft.botch = "cursed")),
    unbotch: {
      allows: (card, user) => optionsOf(card, user, resultOf(card)).unbotch,
      revise: (draft) => void (draft.botch = ""),
    },
  },

  actions: {
    ...contestActions,

    async plant({ subject: card }, { uuid }) {
      const words = await ask(say("EH.Reincarnated.Act.sway"), say("EH.Reincarnated.Intimacy.PlantPrompt"));
      if (words) await amend(card, "plant", targetChoice.pack({ uuid: uuid, choice: words }));
    },
  },
} satisfies CardKind<RollCard>;
