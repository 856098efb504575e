/**
 * The exact chance that a hand meets its goal, with every die placed as well as it can be.
 *
 * Dice are dealt to one face at a time. All that matters about the faces dealt so far is how near the
 * best of them came to a set, so throws that agree on that are merged and their chances added.
 */
import { chanceOfAny, chancesOnFace } from "../../../../dice/set-odds.ts";
import { countOf, FACES, MIN_WIDTH } from "../../../../dice/sets.ts";
import {
  facesOf,
  presetDice,
  rolledIn,
  ruleOf,
  sparesIn,
  widthNeeded,
  type Goal,
  type Hand,
} from "./hand.ts";
import { outlooksOf, type Outlook } from "./outlooks.ts";

/** By outlook, the chance of each count of dice that are still to be dealt. */
type Deals = Map<Outlook, Float64Array>;

/** With `spares`, counts only the throws that show no set, where those dice are rolled instead of placed. */
function chanceOfSuccess(hand: Hand, goal: Goal, spares: number): number {
  const rule = ruleOf(hand);
  const dice = rolledIn(hand);
  const preset = facesOf(presetDice(hand));
  // Faces are dealt from the end that excellency dice copy, so the first face with a die is the one copied.
  const order = rule === "copiesLowest" ? FACES.toReversed() : FACES;
  const copies = rule === "copiesHighest" || rule === "copiesLowest" ? hand.excellency : 0;
  const { first, adding } = outlooksOf(hand, goal.actions);
  const slot = (left: number, sparesLeft: number) => left * (spares + 1) + sparesLeft;
  const blank = () => new Float64Array(slot(dice, spares) + 1);

  function dealFace(deals: Deals, face: number, facesLeft: number): Deals {
    const next: Deals = new Map();
    const fixed = countOf(preset, face);
    const needs = Math.max(0, widthNeeded(face, goal) - fixed);
    const mostShown = spares ? MIN_WIDTH - 1 - fixed : dice;
    const odds = Array.from({ length: Math.max(dice, spares) + 1 }, (_, left) =>
      chancesOnFace(left, facesLeft),
    );

    /** Moves the throws with `least` to `most` dice left on to the outlook that this face gives them. */
    function deal(
      outlook: Outlook,
      from: Float64Array,
      shown: number,
      added: number,
      least: number,
      most: number,
    ) {
      const isSet = rule === "joins" && shown + fixed >= MIN_WIDTH;
      const drawback = rule === "replaces" ? needs : Number(rule === "joins" && !isSet);
      for (let spare = 0; spare <= spares; spare++) {
        let to: Float64Array | undefined;
        for (let left = least; left <= most; left++) {
          for (let sparesLeft = spare; sparesLeft <= spares; sparesLeft++) {
            const reached =
              (from[slot(left, sparesLeft)] ?? 0) *
              (odds[left]?.[shown] ?? 0) *
              (odds[sparesLeft]?.[spare] ?? 0);
            if (!reached) continue;
            if (!to) {
              const after = adding(outlook, Math.max(0, needs - shown - added - spare), drawback, isSet);
              next.set(after, (to = next.get(after) ?? blank()));
            }
            const at = slot(left - shown, sparesLeft - spare);
            to[at] = (to[at] ?? 0) + reached;
          }
        }
      }
    }

    for (const [outlook, from] of deals) {
      const least = Math.floor(from.findIndex(Boolean) / (spares + 1));
      const most = Math.floor(from.findLastIndex(Boolean) / (spares + 1));
      for (let shown = 0; shown <= Math.min(most, mostShown); shown++) {
        const isCopied = copies > 0 && shown > 0 && most === dice;
        deal(outlook, from, shown, 0, Math.max(least, shown), isCopied ? dice - 1 : most);
        if (isCopied) deal(outlook, from, shown, copies, dice, dice);
      }
    }
    return next;
  }

  const start: Deals = new Map([[first, blank().fill(1, -1)]]);
  const dealt = order.reduce((deals, face, at) => dealFace(deals, face, order.length - at), start);
  let won = 0;
  for (const [{ isMet, hasSet }, chances] of dealt)
    if (isMet && (rule !== "joins" || hasSet || spares > 0)) won += chances[0] ?? 0;
  return won;
}

function computeOdds(hand: Hand, goal: Goal): number {
  if (goal.actions === 1 && hand.excellency === hand.excellencyFaces.length) {
    const preset = facesOf(presetDice(hand));
    return chanceOfAny(
      rolledIn(hand),
      FACES.map((face) => widthNeeded(face, goal) - countOf(preset, face) - hand.master),
    );
  }
  // With no excellency dice in hand, the rule of their type must not apply.
  const plain: Hand = hand.excellency ? hand : { ...hand, excellencyType: "solar" };
  // More dice than faces are sure to show a set, so the spares are never rolled.
  const spares = rolledIn(plain) > FACES.length ? 0 : sparesIn(plain);
  return Math.min(1, chanceOfSuccess(plain, goal, 0) + (spares ? chanceOfSuccess(plain, goal, spares) : 0));
}

const MOST_REMEMBERED = 2000;
const remembered = new Map<string, number>();

/** A sheet asks for every skill at each redraw, and most of the pools are alike. */
export function handOdds(hand: Hand, goal: Goal): number {
  const key = JSON.stringify([hand, goal]);
  const chance = remembered.get(key) ?? computeOdds(hand, goal);
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  remembered.set(key, chance);
  return chance;
}
