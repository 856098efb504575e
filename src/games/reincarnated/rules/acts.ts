/** What a pool can be rolled for, and what its successes do. */
import type { RollKind } from "../../../common/pools/rules/effects.ts";
import type { Attribute } from "./constants.ts";
import type { PowerRules } from "./effects.ts";
import type { DEFENCES } from "./statics.ts";

export type Defence = (typeof DEFENCES)[number] | "dv";

interface ActRules {
  kind: RollKind;
  faces?: Defence;
  /** Added to that defence. */
  shift?: number;
  /** It must exploit an Intimacy that is worth at least this many dice. */
  leverage?: number;
  attribute?: Attribute;
}

export const STUNT_DICE = 2;
export const TEAMWORK_DICE = 2;
export const HINDRANCE = 2;
export const STRIKE_IMPULSE = 2;
export const MOVE_IMPULSE = 2;
export const POINT_BLANK = 2;
export const CROWD = 2;
export const GUARDS = { stunt: 1, cover: 2 } as const;
const SURPLUS_PER_QUESTION = 3;

/** The dice that an Intimacy gives when exploited, and the Resolve that it gives when it opposes. */
const LEVERAGE = { minor: { dice: 2, resolve: 1 }, full: { dice: 4, resolve: 2 } } as const;
export const leverageOf = ({ isMinor }: { isMinor: boolean }) => LEVERAGE[isMinor ? "minor" : "full"];

const RULES = {
  check: { kind: "check" },
  contest: { kind: "check" },
  assist: { kind: "check" },
  pursue: { kind: "check", faces: "evasion", attribute: "dexterity" },
  shape: { kind: "check", attribute: "intelligence" },
  maneuver: { kind: "attack", faces: "dv" },
  strike: { kind: "attack", faces: "dv" },
  task: { kind: "influence", faces: "resolve", attribute: "charisma" },
  seriousTask: {
    kind: "influence",
    faces: "resolve",
    attribute: "charisma",
    shift: 2,
    leverage: LEVERAGE.minor.dice,
  },
  lifeTask: {
    kind: "influence",
    faces: "resolve",
    attribute: "charisma",
    shift: 4,
    leverage: LEVERAGE.full.dice,
  },
  sway: { kind: "influence", faces: "resolve", attribute: "charisma", leverage: LEVERAGE.minor.dice },
  read: { kind: "influence", faces: "guile", attribute: "insight" },
  probe: { kind: "influence", faces: "guile", attribute: "insight" },
} as const satisfies Record<string, ActRules>;

export type Act = keyof typeof RULES;
export const ACTS: Record<Act, ActRules> = RULES;
export const isAct = (name: string): name is Act => Object.hasOwn(ACTS, name);
type SocialAct = { [Name in Act]: (typeof RULES)[Name]["kind"] extends "influence" ? Name : never }[Act];
export const SOCIAL_ACTS = Object.keys(ACTS)
  .filter(isAct)
  .filter((act): act is SocialAct => ACTS[act].kind === "influence");

/** What a plain roll can be made for, besides a task. Each is aimed at someone, and faces no defence. */
export const PURPOSES = ["contest", "assist"] as const;

/** What a Stunt and a mote can add to a Maneuver, with the defence that each must reach. */
export const FEATS: Record<string, Defence | undefined> = {
  push: "dv",
  hold: "dv",
  disarm: "soak",
  hinder: "soak",
  pace: "evasion",
  guard: undefined,
};

/** These answer someone else, or are too slight to be a turn's action. */
const FREE_ACTS: Act[] = ["check", "contest", "pursue"];
export const takesAction = (act: Act): boolean => !FREE_ACTS.includes(act);

export function helps(rolls: PowerRules["rolls"], act: Act): boolean {
  return rolls === "any" || rolls === act || rolls === ACTS[act].kind;
}

/** An attack that can be neither dodged nor soaked faces the lower of the two. */
export function defenceAgainst(values: Record<Defence, number>, faced: Defence, qualities: string[]): number {
  if (faced !== "dv" || !qualities.length) return values[faced];
  return Math.min(...qualities.map((quality) => values[quality === "piercing" ? "evasion" : "soak"]));
}

export interface Boost {
  amount: number;
  isIntimacy: boolean;
}

/** Boosts add up, except that only the strongest Intimacy counts. */
export function boosted(defence: number, boosts: Boost[]): number {
  const amounts = (isIntimacy: boolean) =>
    boosts.filter((boost) => boost.isIntimacy === isIntimacy).map(({ amount }) => amount);
  return Math.max(
    0,
    amounts(false).reduce((sum, amount) => sum + amount, defence + Math.max(0, ...amounts(true))),
  );
}

/**
 * The dice of a Strike's damage: the Impulse that it has already cost, and the rest of what the attacker had then,
 * as far as they still have it.
 */
export const damageDice = (impulseThen: number, impulseNow: number): number =>
  Math.min(impulseThen, STRIKE_IMPULSE + impulseNow);

/** A flurry's damage in equal shares, the odd points going to the first targets. */
export const shares = (damage: number, targets: number): number[] =>
  Array.from(
    { length: targets },
    (_, index) => Math.floor(damage / targets) + Number(index < damage % targets),
  );

export const questionsWon = (surplus: number): number => 1 + Math.floor(surplus / SURPLUS_PER_QUESTION);
