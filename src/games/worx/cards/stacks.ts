/** Sets as stacks of dice, for `games/worx/cards/sets` and `games/worx/cards/stack`. */
import type { OreSet } from "../../../dice/sets.ts";
import { say } from "../../../documents/language.ts";
import type { Die } from "../rules/dice/hand.ts";
import { setText } from "../words.ts";

const MOODS: Partial<Record<Die["kind"], string>> = {
  excellency: "double",
  expert: "fixed",
  master: "fixed",
  curse: "ill",
  wyld: "ill",
};

export const shownDie = ({ face, kind }: { face: number | ""; kind: Die["kind"] }, plain = "hit") => ({
  face,
  mood: MOODS[kind] ?? plain,
});

interface StackOptions {
  /** The dice of the whole roll. A set that was altered no longer matches them, and is drawn plain. */
  dice?: Die[];
  counts?: boolean;
  lost?: number;
}

export function stackOf(set: OreSet, { dice = [], counts = true, lost = 0 }: StackOptions = {}) {
  const own = dice.filter(({ face }) => face === set.height);
  const plain = Array<Die>(set.width).fill({ face: set.height, kind: "normal" });
  const text = setText(set);
  return {
    text,
    name: lost ? say("EH.Worx.Card.StackLost", { set: text, lost }) : text,
    dice: (own.length === set.width ? own : plain).map((die, at) => ({
      ...shownDie(die, counts ? "hit" : ""),
      isLost: at >= set.width - lost,
    })),
  };
}

/** Names each special kind of die on show, so that colour is never the only cue. */
export const legendOf = (dice: Die[], names: Partial<Record<Die["kind"], string>> = {}) =>
  [...Map.groupBy(dice, ({ kind }) => kind)]
    .filter(([kind]) => kind !== "normal")
    .map(([kind, theirs]) => ({
      mood: MOODS[kind] ?? "hit",
      label: names[kind] ?? say(`EH.Worx.Die.${kind}`),
      faces: theirs.map(({ face }) => face).join(", "),
    }));
