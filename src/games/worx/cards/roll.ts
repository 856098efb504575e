/** The card of a roll read as sets. */
import choicesTemplate from "#templates/games/worx/cards/choices.hbs";
import template from "#templates/games/worx/cards/roll.hbs";
import { isMineToPlay } from "../../../common/battle/control.ts";
import { openBattle } from "../../../common/battle/open.ts";
import { MIN_WIDTH } from "../../../dice/sets.ts";
import { refusal, say } from "../../../documents/language.ts";
import { amend } from "../../../rolls/card-actions.ts";
import type { CardKind } from "../../../rolls/card.ts";
import { isTakenBack } from "../../../rolls/writer/card-changes.ts";
import type { Page } from "../../../ui/view.ts";
import { costsOf } from "../changes/costs.ts";
import type { WorxRollData } from "../models/cards.ts";
import { needsTarget } from "../rolling/roller.ts";
import { comesOff, hitWith, landingOf, spread } from "../rules/combat/attack.ts";
import { MANEUVERS } from "../rules/combat/maneuvers.ts";
import { difficultyAt } from "../rules/difficulty.ts";
import { meets } from "../rules/dice/hand.ts";
import { gobbleText, joined, placeText, setText } from "../words.ts";
import { alterationAmendments, alterationCosts, alterationsContext } from "./alterations.ts";
import { boardAmendments } from "./board-choices.ts";
import { choiceAmendments, choicesContext, mayRearrange } from "./choices.ts";
import {
  contestAmendments,
  contestContext,
  defenceContext,
  dynamicResult,
  gobbleLines,
  returnGobbledDice,
} from "./contests.ts";
import { renderLine } from "./line.ts";
import { outcomeChanges } from "./outcomes.ts";
import { controls, gobbledFrom, readRoll, type Reading, type RollCard, type Turn } from "./reading.ts";
import { questionsOf, resultsOf, shorteningNotes } from "./results.ts";
import { isResolved } from "./round.ts";
import { legendOf, stackOf } from "./stacks.ts";

function turnText({ deed, given, set }: Turn): string {
  if (!set) return say(given ? "EH.Worx.Card.Ruined" : "EH.Worx.Card.NoSet");
  return joined([
    setText(set),
    deed.role === "attack" && MANEUVERS[deed.maneuver].blow && placeText(landingOf(set)),
    deed.role === "defence" && gobbleText(set),
    !comesOff(deed.maneuver, set) &&
      say("EH.Worx.Card.OffTheMark", { maneuver: say(`EH.Worx.Maneuver.${deed.maneuver}`) }),
    set.speed && say("EH.Worx.Card.Speed", { speed: set.speed }),
  ]);
}

function verdictOf(card: RollCard, { turns, sets }: Reading) {
  const contest = dynamicResult(card);
  if (contest) return { ...contest, mood: { won: "good", tied: "mixed", lost: "bad" }[contest.result] };
  const done = turns.filter(({ set }) => set).length;
  const [first] = turns;
  if (turns.length > 1 && done) {
    const title = say("EH.Worx.Card.Actions", { done, count: turns.length });
    return { title, mood: done === turns.length ? "good" : "mixed" };
  }
  const title = say(card.data.round ? "EH.Worx.Card.Matched" : "EH.Worx.Card.Success");
  if (first?.set)
    return {
      title,
      mood: comesOff(first.deed.maneuver, first.set) ? "good" : "mixed",
      text: turnText(first),
    };
  const cause = turns.some(({ given }) => given) ? "Gobbled" : sets.length ? "FallsShort" : "NoMatch";
  return { title: say("EH.Worx.Card.Failure"), mood: "bad", text: say(`EH.Worx.Card.Cause.${cause}`) };
}

const earnedIn = (turns: Turn[]) => turns.flatMap(({ set, deed }) => (set ? deed.effects : []));

function lineOf(card: RollCard, reading: Reading, state: Page<RollCard>["state"]): string {
  const sets = reading.turns.flatMap(({ set }) => (set ? setText(set) : []));
  const isRescuable = !sets.length && alterationsContext(card, reading, false).offers.length > 0;
  const isAsked = questionsOf(card, earnedIn(reading.turns)).some(
    ({ picked, count }) => picked.length < count,
  );
  return renderLine(card, state, {
    text: card.data.title,
    result: joined(sets) || say("EH.Worx.Card.NoSet"),
    mood: sets.length ? "good" : "bad",
    isUrgent:
      card.roller && isMineToPlay(card.roller) && (isAsked || (isRescuable && mayRearrange(card, game.user))),
  });
}

function diceOn(card: RollCard, reading: Reading): string {
  const { sets, waste, dice, goal, turns, placement } = reading;
  const [rolled = [], area = []] = card.faces;
  const discarded = placement.discards.map((position) => rolled[position]).join(", ");
  return template({
    verdict: verdictOf(card, reading),
    stacks: sets.map((set) => stackOf(set, { dice, counts: meets(set, goal), lost: gobbledFrom(card, set) })),
    waste,
    legend: legendOf(dice),
    notes: [
      goal.difficulty > 1 &&
        say("EH.Worx.Card.Difficulty", {
          ...goal,
          name: say(`EH.Worx.Difficulty.Name.${difficultyAt(goal.difficulty)}`),
        }),
      goal.threshold > MIN_WIDTH && say("EH.Worx.Card.Threshold", { ...goal }),
      discarded && say("EH.Worx.Card.Discarded", { faces: discarded }),
      area.length &&
        say("EH.Worx.Card.Area", { places: area.map((face) => `${face} ${placeText(face)}`).join(", ") }),
      card.data.round && sets.length && say("EH.Worx.Card.InRound"),
      ...gobbleLines(card),
      ...shorteningNotes(earnedIn(turns)),
    ].filter(Boolean),
    turns: turns.length > 1 && turns.map((turn) => ({ label: turn.deed.label, text: turnText(turn) })),
  });
}

export default {
  outcome(card, { state }) {
    const reading = readRoll(card);
    return (card.data.round && lineOf(card, reading, state)) + diceOn(card, reading);
  },

  isSetback: (card) => !card.data.round && verdictOf(card, readRoll(card)).mood === "bad",

  details(card, { state }) {
    const reading = readRoll(card);
    return choicesTemplate({
      ...choicesContext(card, reading),
      ...alterationsContext(card, reading, Boolean(state.altering)),
      isInRound: Boolean(card.data.round),
      mayContest: !card.data.round && controls(game.user, card),
      isContesting: Boolean(state.contest),
      contest: state.contest ? contestContext(card) : defenceContext(card),
    });
  },

  isTargeted: ({ data }) => data.deeds.some(needsTarget),

  questions: (card) => questionsOf(card, earnedIn(readRoll(card).turns)),

  async changes(card) {
    const reading = readRoll(card);
    const costs = [...costsOf(card.data.actor, card.data.price), ...alterationCosts(card, reading)];
    // The round board decides which of a round's actions come off.
    if (card.data.round) return costs;
    const successes = reading.turns.flatMap(({ set, ...turn }) => {
      if (!set) return [];
      const { role, weapon, maneuver } = turn.deed;
      return {
        ...turn,
        set,
        hits:
          role === "attack" ? spread(hitWith(weapon, maneuver, set), turn.targets, set.knacks?.sweep) : [],
      };
    });
    const outcomes = await Promise.all(
      successes.map((success, at) => outcomeChanges(card, success, at === 0)),
    );
    const results = await Promise.all(successes.map((success) => resultsOf(card, success)));
    return [...costs, ...outcomes.flat(), ...results.flat()];
  },

  /** What the dice did elsewhere cannot outlast their price. */
  async alongside(card, step, occasion) {
    if (occasion !== "undo" || !(await isTakenBack(step, card))) return;
    if (isResolved(card.data.round)) throw refusal("EH.Worx.Error.UndoRoundFirst");
    await returnGobbledDice(card, step);
  },

  othersFields: ["gobbles"],

  amendments: { ...choiceAmendments, ...alterationAmendments, ...contestAmendments, ...boardAmendments },

  actions: {
    gobble: (_page, { rival = "", value = "" }) => amend({ id: rival }, "gobble", value),
    openBattle,
  },
} satisfies CardKind<WorxRollData>;
