/** How a group of unworthy opponents rolls. */
import { MIN_WIDTH, TOP_FACE, widestFirst } from "../../../../dice/sets.ts";
import { PLAY } from "../constants.ts";
import type { PlayedSet } from "../dice/alterations.ts";

export const mobDice = (members: number): number => Math.min(members, PLAY.mostMobDice);

/** The widest pieces that leave no die alone. */
export function pieces(width: number): number[] {
  if (width <= PLAY.widestMobSet) return [width];
  const piece = Math.min(PLAY.widestMobSet, width - MIN_WIDTH);
  return [piece, ...pieces(width - piece)];
}

/** Each piece is an action of its own, with an id of its own. */
export const splitSets = (sets: PlayedSet[]): PlayedSet[] =>
  sets
    .flatMap((set) => pieces(set.width).map((width, at) => ({ ...set, width, id: set.id + at * TOP_FACE })))
    .sort(widestFirst);
