/**
 * The exact chance that a hand's widest set gets past a defence. It assumes the worst of the defender: the best set that
 * their dice can make goes to this attack.
 */
import { remembering } from "../../../../common/forecast/rules/outcome.ts";
import { FACES, TOP_FACE, type OreSet } from "../../../../dice/sets.ts";
import { asPlayed, type PlayedSet } from "../dice/alterations.ts";
import { canGobble, diceToRuin, gobbleDiceOf, narrowed } from "../dice/contests.ts";
import { handOdds } from "../dice/hand-odds.ts";
import type { Goal, Hand } from "../dice/hand.ts";
import { leadSets } from "../dice/lead-sets.ts";
import type { Knacks } from "../roll-effect.ts";

/** An action that has yet to be rolled. */
export interface Dice {
  hand: Hand;
  goal: Goal;
  knacks?: Knacks;
}

export const playedBy = ({ knacks }: Dice, { width, height }: OreSet): PlayedSet => ({
  ...asPlayed({ width, height }),
  knacks,
});

/** A set that has lost dice is slower, so a defence that could not reach it at first may reach it then. */
function survives(attack: PlayedSet, threshold: number, defences: PlayedSet[]): boolean {
  const defence = defences.find((set) => canGobble(set, attack));
  if (!defence) return true;
  if (gobbleDiceOf(defence) >= diceToRuin(attack, threshold)) return false;
  const others = defences.filter((set) => set !== defence);
  return survives(narrowed(attack, gobbleDiceOf(defence)), threshold, others);
}

/** The chance that a defence makes a set that is wide and high enough. It never needs a width above `widest`. */
export function chanceOfDefence(
  defence: Dice,
  widest: number,
  isEnough: (set: PlayedSet) => boolean,
): number {
  const { hand, goal } = defence;
  const ruins = (width: number, height: number) => isEnough(playedBy(defence, { width, height }));
  const widths = Array.from({ length: widest }, (_, more) => goal.threshold + more);
  const width = widths.find((each) => ruins(each, TOP_FACE));
  const height = width && FACES.findLast((face) => face >= goal.difficulty && ruins(width, face));
  return width && height ? handOdds(hand, { ...goal, difficulty: height, threshold: width, actions: 1 }) : 0;
}

const chanceToRuin = (attack: PlayedSet, threshold: number, defence: Dice): number =>
  chanceOfDefence(defence, attack.width, (set) => !survives(attack, threshold, [set]));

/** Against dice that are still to be rolled. */
export const chancePastPool: (attack: Dice, defence: Dice) => number = remembering(
  (attack: Dice, defence: Dice) => JSON.stringify([attack, defence]),
  (attack, defence) =>
    leadSets(attack.hand, attack.goal).reduce(
      (sum, set) =>
        sum + set.chance * (1 - chanceToRuin(playedBy(attack, set), attack.goal.threshold, defence)),
      0,
    ),
);

/** Against the sets of a defence that has been rolled. */
export const chancePastSets = (attack: Dice, defences: PlayedSet[]): number =>
  leadSets(attack.hand, attack.goal).reduce(
    (sum, set) => sum + (survives(playedBy(attack, set), attack.goal.threshold, defences) ? set.chance : 0),
    0,
  );
