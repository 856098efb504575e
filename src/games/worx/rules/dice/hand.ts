/** The dice in hand once the pool is assembled, and the faces that are known before any choice is made. */
import { countOf, FACES, lowestStraight, MIN_WIDTH, type OreSet } from "../../../../dice/sets.ts";
import type { ExcellencyType } from "../traits.ts";
import type { DieKind, Pool } from "./pool.ts";

export const EXCELLENCY_RULES = {
  solar: "copiesHighest",
  infernal: "copiesHighest",
  abyssal: "copiesLowest",
  lunar: "allDifferent",
  sidereal: "replaces",
  terrestrial: "joins",
  alchemical: "preset",
} as const satisfies Record<ExcellencyType, string>;

export interface Hand {
  normal: number;
  stunt: number;
  expertFaces: number[];
  master: number;
  curse: number;
  /** One roll uses one type of excellency dice. */
  excellency: number;
  excellencyType: ExcellencyType;
  /** The faces of excellency dice that are chosen before rolling. */
  excellencyFaces: number[];
}

/** What a roll must show: one set that is high and wide enough for each action. */
export interface Goal {
  difficulty: number;
  threshold: number;
  actions: number;
  /** The most points that one set can be given. They count towards a single action only. */
  squish?: number;
  stretch?: number;
}

export interface Die {
  face: number;
  kind: DieKind | "wyld";
}

export const meets = ({ width, height }: OreSet, goal: Omit<Goal, "actions">): boolean =>
  height >= goal.difficulty && width >= goal.threshold;

/** How wide a set of some height must be rolled, for squishing or stretching to bring it to the goal. */
export function widthNeeded(height: number, goal: Goal): number {
  const { squish = 0, stretch = 0 } = goal.actions === 1 ? goal : {};
  const spare = height - goal.difficulty;
  if (spare >= 0) return Math.max(MIN_WIDTH, goal.threshold - Math.min(squish, spare));
  return -spare <= stretch ? goal.threshold - spare : Infinity;
}

export const ruleOf = (hand: Pick<Hand, "excellencyType">) => EXCELLENCY_RULES[hand.excellencyType];

/** How many excellency dice can follow their rule beside so many rolled dice. The rest are rolled. */
function followers(excellencyType: ExcellencyType, dice: number, rolled: number): number {
  switch (ruleOf({ excellencyType })) {
    case "copiesHighest":
    case "copiesLowest":
      return rolled ? dice : Math.max(0, dice - 1);
    case "allDifferent":
    case "preset":
      return Math.min(dice, FACES.length);
    case "replaces":
      return Math.min(dice, Math.floor((dice + rolled) / 2));
    case "joins":
      return dice;
  }
}

export interface FaceChoices {
  excellencyType?: ExcellencyType;
  /** Wishes for preset excellency dice. Repeats and gaps are filled with the highest free faces. */
  excellencyFaces?: number[];
  /** If the pool has lost some expert dice, the lowest are the ones gone. */
  expertFaces?: number[];
  /** A called shot fixes one die after penalties, so that its own penalty cannot take that die. */
  calledFace?: number;
}

/** The kinds of die that a called shot may fix, from the one that is missed least. */
const CALLED_ORDER = ["normal", "stunt", "expert", "excellency", "master"] as const;

export function takeInHand(assembled: Pool, choices: FaceChoices = {}): Hand {
  const { excellencyType = "solar", excellencyFaces = [], expertFaces = [], calledFace = 0 } = choices;
  const fixed = calledFace ? CALLED_ORDER.find((kind) => assembled[kind]) : undefined;
  const pool = fixed ? { ...assembled, [fixed]: assembled[fixed] - 1 } : assembled;
  const called = fixed ? [calledFace] : [];
  const { normal } = pool;
  const excellency = followers(excellencyType, pool.excellency, normal + pool.stunt);
  const presets = ruleOf({ excellencyType }) === "preset" ? excellency : 0;
  return {
    normal: normal + pool.excellency - excellency,
    stunt: pool.stunt,
    expertFaces: [...called, ...expertFaces.toSorted((a, b) => b - a).slice(0, pool.expert)],
    master: pool.master,
    curse: pool.curse,
    excellency,
    excellencyType,
    excellencyFaces: [...new Set([...excellencyFaces, ...FACES])].slice(0, presets),
  };
}

export const rolledIn = (hand: Hand): number => hand.normal + hand.stunt;

/** Dice that join a set are thrown with the rest, in case there turns out to be no set to join. */
export const sparesIn = (hand: Hand): number => (ruleOf(hand) === "joins" ? hand.excellency : 0);

export const thrownIn = (hand: Hand): number => rolledIn(hand) + sparesIn(hand);

export const diceOf = (kind: Die["kind"], faces: readonly number[]): Die[] =>
  faces.map((face) => ({ face, kind }));

export const facesOf = (dice: readonly Die[]): number[] => dice.map(({ face }) => face);

export const presetDice = (hand: Hand): Die[] => [
  ...diceOf("expert", hand.expertFaces),
  ...diceOf("excellency", hand.excellencyFaces),
  ...diceOf("curse", lowestStraight(hand.curse)),
];

/** A throw, before the roller places anything. */
export interface Throw {
  rolled: Die[];
  /** Preset dice, and excellency dice that had no choice of face. */
  fixed: Die[];
  /** Excellency dice that wait to be placed, and the faces open to them. */
  loose: number;
  openFaces: readonly number[];
}

export function readThrow(hand: Hand, faces: readonly number[]): Throw {
  const shown = faces.slice(0, rolledIn(hand));
  const rolled = [
    ...diceOf("normal", shown.slice(0, hand.normal)),
    ...diceOf("stunt", shown.slice(hand.normal)),
  ];
  const preset = presetDice(hand);
  const settled = (excellencyFaces: number[]): Throw => {
    return { rolled, fixed: [...preset, ...diceOf("excellency", excellencyFaces)], loose: 0, openFaces: [] };
  };
  const waiting = (openFaces: readonly number[]) => ({
    rolled,
    fixed: preset,
    loose: hand.excellency,
    openFaces,
  });

  switch (ruleOf(hand)) {
    case "copiesHighest":
      return settled(Array<number>(hand.excellency).fill(Math.max(...shown)));
    case "copiesLowest":
      return settled(Array<number>(hand.excellency).fill(Math.min(...shown)));
    case "preset":
      return settled([]);
    case "allDifferent":
    case "replaces":
      return waiting(FACES);
    case "joins": {
      const showing = [...shown, ...facesOf(preset)];
      const heights = FACES.filter((face) => countOf(showing, face) >= MIN_WIDTH);
      return heights.length ? waiting(heights) : settled(faces.slice(rolledIn(hand), thrownIn(hand)));
    }
  }
}
