/** The exact chance of each set being a hand's widest and then highest, with every die placed to that end. */
import { remembering } from "../../../../common/forecast/rules/outcome.ts";
import { chancesOnFace } from "../../../../dice/set-odds.ts";
import { countOf, FACES, MIN_WIDTH, TOP_FACE, type OreSet } from "../../../../dice/sets.ts";
import { facesOf, meets, presetDice, rolledIn, ruleOf, sparesIn, type Goal, type Hand } from "./hand.ts";

export interface LeadSet extends OreSet {
  chance: number;
}

type Aim = Omit<Goal, "actions">;

/** Orders sets by width and then height. 0 is no set. */
const rankOf = (width: number, height: number): number => width * TOP_FACE + height - 1;

/** The widest that a face can be made, when so many rolled dice show it and so many are preset there. */
function widthAt(hand: Hand, shown: number, fixed: number, isFirstShown: boolean): number {
  const { master, excellency } = hand;
  const plain = shown + fixed + master;
  switch (ruleOf(hand)) {
    case "copiesHighest":
    case "copiesLowest":
      return plain + (isFirstShown ? excellency : 0);
    case "allDifferent":
      return plain + Math.min(1, excellency);
    case "replaces":
      return plain + Math.min(excellency, rolledIn(hand) - shown);
    case "joins":
      return plain + (shown + fixed >= MIN_WIDTH ? excellency : 0);
    case "preset":
      return plain;
  }
}

/**
 * The chance of each rank, dealing the dice to one face at a time. With `spares` given, it counts only the throws that
 * show no set, and deals so many more dice after them.
 */
function deal(hand: Hand, aim: Aim, spares?: number): Float64Array {
  const dice = rolledIn(hand);
  const preset = facesOf(presetDice(hand));
  const extra = spares ?? 0;
  const ranks = rankOf(dice + preset.length + hand.master + hand.excellency + 1, 1);
  const slot = (left: number, sparesLeft: number) => (left * (extra + 1) + sparesLeft) * ranks;
  // Faces are dealt from the end that excellency dice copy, so the first face with a die is the one copied.
  const order = ruleOf(hand) === "copiesLowest" ? FACES.toReversed() : FACES;
  let dealt = new Float64Array(slot(dice + 1, 0));
  dealt[slot(dice, extra)] = 1;

  for (const [at, height] of order.entries()) {
    const next = new Float64Array(dealt.length);
    const fixed = countOf(preset, height);
    const mostShown = spares === undefined ? dice : MIN_WIDTH - 1 - fixed;
    for (let left = 0; left <= dice; left++)
      for (let sparesLeft = 0; sparesLeft <= extra; sparesLeft++) {
        const from = dealt.subarray(slot(left, sparesLeft), slot(left, sparesLeft) + ranks);
        const highest = from.findLastIndex(Boolean);
        for (let shown = 0; shown <= Math.min(left, mostShown) && highest >= 0; shown++)
          for (let spare = 0; spare <= sparesLeft; spare++) {
            const chance =
              (chancesOnFace(left, order.length - at)[shown] ?? 0) *
              (chancesOnFace(sparesLeft, order.length - at)[spare] ?? 0);
            const width = widthAt(hand, shown, fixed, shown > 0 && left === dice) + spare;
            const rank = meets({ width, height }, aim) ? rankOf(width, height) : 0;
            const to = slot(left - shown, sparesLeft - spare);
            for (let before = 0; before <= highest; before++) {
              const after = to + Math.max(before, rank);
              next[after] = (next[after] ?? 0) + (from[before] ?? 0) * chance;
            }
          }
      }
    dealt = next;
  }
  return dealt.subarray(0, ranks);
}

function computeLeadSets(hand: Hand, aim: Aim): LeadSet[] {
  // Dice that join a set are rolled instead when there is none, so those throws are counted again.
  const [asPlaced, asRolled] = sparesIn(hand) ? [deal(hand, aim, 0), deal(hand, aim, sparesIn(hand))] : [];
  return [...deal(hand, aim)].flatMap((placed, rank) => {
    const chance = placed - (asPlaced?.[rank] ?? 0) + (asRolled?.[rank] ?? 0);
    return rank && chance > 0
      ? { width: Math.floor(rank / TOP_FACE), height: (rank % TOP_FACE) + 1, chance }
      : [];
  });
}

/** Only sets that meet the aim are listed, so the chances add up to that of success. */
export const leadSets: (hand: Hand, aim: Aim) => readonly LeadSet[] = remembering(
  (hand: Hand, { difficulty, threshold }: Aim) => JSON.stringify([hand, difficulty, threshold]),
  computeLeadSets,
);
