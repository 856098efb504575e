/** One roll card set against another. */
import { refusal, say } from "../../../documents/language.ts";
import { nameOf } from "../../../documents/lookup.ts";
import { isConcealed } from "../../../documents/secrecy.ts";
import { amendmentWith, packedArgs } from "../../../rolls/amendment-args.ts";
import { oneOfArg } from "../../../rolls/args.ts";
import type { Amendment } from "../../../rolls/card.ts";
import { isPublic, maySee } from "../../../rolls/rights.ts";
import { amendCard } from "../../../rolls/writer/amend.ts";
import type { Step } from "../../../rolls/writer/step.ts";
import { LOOSE_ROLLS, rivalKey, type WorxRollData } from "../models/cards.ts";
import type { PlayedSet } from "../rules/dice/alterations.ts";
import { canGobble, dynamicContest, gobbleDiceOf, type Measure } from "../rules/dice/contests.ts";
import { setText } from "../words.ts";
import {
  controls,
  findRollCard,
  gobblesBy,
  isTakenBack,
  readRoll,
  rollCardsUnder,
  type RollCard,
} from "./reading.ts";

const RIVALS_LISTED = 5;
const ROLLS_SEARCHED = 30;
const MEASURES = ["width", "height"] as const;

const rollerName = (card: RollCard) =>
  card.roller ? nameOf(card.roller) : (card.message.author?.name ?? "");

const turnsOf = (card: RollCard) => (isTakenBack(card) ? [] : readRoll(card).turns);

const standingSets = (card: RollCard): PlayedSet[] => turnsOf(card).flatMap(({ set }) => set ?? []);

/** The sets of a card that can gobble, each with the dice that it has left. An attack's set is spent on the attack. */
function gobblersOf(card: RollCard) {
  const spent = gobblesBy(card);
  return turnsOf(card).flatMap(({ deed, set }) =>
    set && deed.role !== "attack"
      ? { set, left: gobbleDiceOf(set) - spent.filter(({ from }) => from === set.id).length }
      : [],
  );
}

/** The set that would take the next die from another: the lowest that reaches it, to keep the higher ones. */
const gobblerFor = (defender: RollCard, prey: PlayedSet) =>
  gobblersOf(defender)
    .filter(({ set, left }) => left > 0 && canGobble(set, prey))
    .sort((a, b) => a.set.height - b.set.height)[0];

/** The defender's card takes one "more" die from a set, or gives back all that it took and keeps "none". */
const gobbleArgs = packedArgs({ id: "", set: 0, wanted: oneOfArg(["more", "none"]) }, ":");

const gobble: Amendment<WorxRollData> = amendmentWith(gobbleArgs, {
  allows(card, user, { id }) {
    const defender = findRollCard(id);
    return Boolean(defender && defender.id !== card.id && controls(user, defender) && maySee(user, defender));
  },
  revise(draft, { id, set, wanted }, card) {
    if (wanted === "none") {
      draft.gobbles = draft.gobbles.filter((made) => made.card !== id || made.set !== set);
      return;
    }
    const defender = findRollCard(id);
    const prey = standingSets(card).find((standing) => standing.id === set);
    const gobbler = defender && prey && gobblerFor(defender, prey);
    if (!gobbler) throw refusal("EH.Worx.Error.NoGobble");
    // A private defence keeps its roller's name off the other card.
    draft.gobbles.push({
      card: id,
      name: isPublic(defender) && !isConcealed(defender.roller) ? rollerName(defender) : "",
      from: gobbler.set.id,
      set: prey.id,
    });
  },
});

/** The measures by which two cards may be compared. Where each named another, the GM decides. */
function measuresFor(card: RollCard, other: RollCard | undefined, user: User): Measure[] {
  const named = [card.data.named, other?.data.named].filter(Boolean);
  return MEASURES.filter((measure) => user.isGM || named.every((name) => name === measure));
}

/** The card to be compared with, or a blank for none. */
const rivalArgs = packedArgs({ id: "", measure: oneOfArg(MEASURES) }, ":");

const rival: Amendment<WorxRollData> = amendmentWith(rivalArgs, {
  allows(card, user, { id, measure }) {
    return controls(user, card) && (!id || measuresFor(card, findRollCard(id), user).includes(measure));
  },
  revise: (draft, { id, measure }) => void Object.assign(draft, { rival: id, measure }),
});

/** Gives back every die that a card's sets have gobbled, as part of taking that card back. */
export async function returnGobbledDice(card: RollCard, step: Step): Promise<void> {
  for (const { victim, set } of gobblesBy(card))
    await amendCard(step, victim, "gobble", gobbleArgs.pack({ id: card.id, set, wanted: "none" }));
}

export const contestAmendments = { gobble, rival };

/** The result of a dynamic contest, from either side, for those who may see both cards. */
export function dynamicResult(card: RollCard) {
  const named = findRollCard(card.data.rival);
  const other = named ?? rollCardsUnder(rivalKey(card.id), 1)[0];
  if (!other?.message.isContentVisible) return undefined;
  const { measure } = (named ? card : other).data;
  const result = dynamicContest(standingSets(card), standingSets(other), measure);
  const text = say(`EH.Worx.Card.Against.${measure}`, { name: rollerName(other) });
  return { result, title: say(`EH.Worx.Card.Result.${result}`), text };
}

function rivalContext(card: RollCard, other: RollCard) {
  const prey = turnsOf(other).flatMap(({ given, set }) => {
    if (!given) return [];
    const taken = other.data.gobbles.filter((made) => made.card === card.id && made.set === given.id).length;
    const more =
      set && gobblerFor(card, set) && gobbleArgs.pack({ id: card.id, set: given.id, wanted: "more" });
    const none = taken && gobbleArgs.pack({ id: card.id, set: given.id, wanted: "none" });
    return more || taken ? { key: given.id, set: setText(set ?? given), more, none } : [];
  });
  const measures = measuresFor(card, other, game.user).map((measure) => {
    const isChosen = card.data.rival === other.id && card.data.measure === measure;
    return {
      measure,
      label: say(`EH.Worx.Card.By.${measure}`),
      isChosen,
      value: isChosen ? "" : rivalArgs.pack({ id: other.id, measure }),
    };
  });
  const sets = standingSets(other).map(setText).join(", ");
  return { id: other.id, name: rollerName(other), title: other.data.title, sets, prey, measures };
}

/** The latest rolls of others that this card could answer. Rolls of a round meet on its board instead. */
export function contestContext(card: RollCard) {
  const { actor } = card.data;
  const others = rollCardsUnder(LOOSE_ROLLS, ROLLS_SEARCHED)
    .filter(
      ({ id, data, message }) =>
        id !== card.id && (!actor || data.actor !== actor) && message.isContentVisible,
    )
    .slice(0, RIVALS_LISTED);
  return {
    gobbleDice: gobblersOf(card).reduce((sum, { left }) => sum + left, 0),
    rivals: others.map((other) => rivalContext(card, other)),
  };
}

/** A defence offers itself, unasked, against the attacks on its roller that it could cut or has cut. */
export function defenceContext(card: RollCard) {
  if (card.data.round || !card.data.deeds.some(({ role }) => role === "defence")) return undefined;
  const { gobbleDice, rivals } = contestContext(card);
  const attacks = rivals
    .filter(({ id, prey }) => prey.length && findRollCard(id)?.data.targets.includes(card.data.actor))
    .map((attack) => ({ ...attack, measures: [] }));
  return attacks.length ? { gobbleDice, rivals: attacks } : undefined;
}

export function gobbleLines(card: RollCard): string[] {
  const suffered = [...Map.groupBy(card.data.gobbles, ({ name }) => name)].map(([name, dice]) =>
    say("EH.Worx.Card.GobbledBy", { name: name || say("EH.Worx.Play.Someone"), dice: dice.length }),
  );
  const dealt = gobblesBy(card).filter(({ victim }) => victim.message.isContentVisible);
  const byVictim = [...Map.groupBy(dealt, ({ victim }) => rollerName(victim))];
  return [
    ...suffered,
    ...byVictim.map(([name, dice]) => say("EH.Worx.Card.Gobbles", { name, dice: dice.length })),
  ];
}
