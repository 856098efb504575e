/** What a discipline rank, or the Great Curse, can do to a roll. */

/** Changes to the pool and to what it must reach, made before rolling. */
const POOL_EFFECTS = [
  "bonus",
  "boost",
  "stunt",
  "expert",
  "master",
  "ease",
  "penalty",
  "difficulty",
  "steady",
] as const;

/** Changes to one set, or to the waste, chosen on the card. A set takes only one. */
export const ALTERATIONS = ["squish", "stretch", "salvage", "gobble", "speed"] as const;

/** Additions to an attack that hits. */
export const HIT_EFFECTS = ["shock", "killing", "pierce", "area", "morale"] as const;

/** What a successful roll does to its targets. All but `heal` wait for the target's next roll. */
export const TARGET_EFFECTS = ["curse", "hinder", "aid", "heal"] as const;

/** Protection from the next hit, raised without a roll. */
const GUARD_EFFECTS = ["armour", "invulnerable"] as const;

/** Changes to what the pool is made from, and to what counts against it. */
export const SWAPS = ["swapStat", "swapSkill", "ignore"] as const;

/** Changes to how an action's set behaves. They are armed before the roll, so they do not use up its alteration. */
export const KNACKS = [
  "first",
  "firm",
  "aim",
  "sweep",
  "jar",
  "unblockable",
  "merciful",
  "lethal",
  "cover",
  "anyHeight",
  "flawless",
  "riposte",
] as const;
export type Knacks = Partial<Record<(typeof KNACKS)[number], number>>;

/** What follows from a success, or from using a rank that needs no roll. */
export const RESULTS = [
  "mend",
  "recover",
  "harm",
  "takeWounds",
  "passWounds",
  "motes",
  "burn",
  "plight",
  "free",
  "condition",
  "cleanse",
  "dispel",
  "ward",
  "shield",
  "rout",
  "muster",
  "channel",
  "soothe",
  "tic",
  "ask",
  "establish",
  "shorten",
] as const;

export const BEARERS = ["targets", "first", "other", "self"] as const;

/** The spans that the calendar ends. */
export const DATED = ["day", "week", "month", "season", "year"] as const;

/** Only a spell has these: a day for each point of its width, or as long as astrology lasts at that width. */
export const CAST_LASTS = ["width", "stars"] as const;

export const LASTS = ["scene", "roll", "round", ...DATED, ...CAST_LASTS, "lasting"] as const;
export type Lasts = (typeof LASTS)[number];

/** States of the user that the sheet can tell, and to which a rank can be limited. */
export const STATES = ["flaring", "wounded", "unhurt", "shaped"] as const;

export const EFFECT_KINDS = [
  ...POOL_EFFECTS,
  ...ALTERATIONS,
  ...HIT_EFFECTS,
  ...TARGET_EFFECTS,
  ...GUARD_EFFECTS,
  ...SWAPS,
  ...KNACKS,
  ...RESULTS,
] as const;
export type EffectKind = (typeof EFFECT_KINDS)[number];

/** A rating of the user that is added to an effect's amount. */
export const EFFECT_RATINGS = ["", "essence", "commitment"] as const;

export interface RankEffect {
  kind: EffectKind;
  amount: number;
  plus: (typeof EFFECT_RATINGS)[number];
  /** The face that expert dice show, or the height whose place an aimed hit lands on. */
  face: number;
  /** Whom a result falls on. */
  on?: (typeof BEARERS)[number];
  /** The stat, skill, cause, plight or kind of condition. */
  option?: string;
  /** A condition's name, or questions or facts, one to a line. */
  text?: string;
  /** The rolls that a condition touches, and how long it lasts. */
  rolls?: string;
  lasts?: Lasts;
}

export const ROLL_USES = ["any", "attack", "defence", "casting", "none"] as const;
export type RollUse = (typeof ROLL_USES)[number];

/** With both lists empty, every skill and stat qualifies; otherwise a roll must use one that is listed. */
export interface RollEffect {
  use: RollUse;
  skills: string[];
  stats: string[];
  effects: RankEffect[];
  /** It works once a scene. */
  once?: boolean;
  during?: "" | (typeof STATES)[number];
}

/** A rank that a character can use now. */
export interface Technique {
  /** Stable, and free of dots. */
  id: string;
  name: string;
  motes: number;
  /** When it applies, in words. One that has no condition and costs nothing starts armed. */
  when: string;
  roll: RollEffect;
  /** Ranks held in its path. */
  commitment: number;
  /** Tics of the Great Curse that each use marks. */
  curseTics: number;
  /** Set on the Curse's bonus die, which is only offered beside a technique of the primary virtue. */
  needsPrimaryVirtue?: boolean;
  isPrimaryVirtue?: boolean;
  /** Set on the Curse's rank that lets the primary virtue serve any skill. */
  widensVirtue?: boolean;
  /** Set on the Curse's rank that waives every mote cost of a roll. */
  waivesMotes?: boolean;
}

export const amountOf = (effect: RankEffect, ratings: { essence: number; commitment: number }): number =>
  effect.amount + (effect.plus ? ratings[effect.plus] : 0);

export function appliesTo(scope: RollEffect, roll: { use: RollUse; skill: string; stat: string }): boolean {
  if (scope.use !== "any" && scope.use !== roll.use) return false;
  if (!scope.skills.length && !scope.stats.length) return true;
  return scope.skills.includes(roll.skill) || scope.stats.includes(roll.stat);
}

/** A rank that only alters sets is offered on the card, and one that only guards is raised on the sheet. */
export function placeOfUse({ use, effects, once }: RollEffect): "tray" | "card" | "guard" | "sheet" {
  if (use === "none") return "sheet";
  const isAmong = (kinds: readonly string[]) =>
    effects.length > 0 && effects.every(({ kind }) => kinds.includes(kind));
  if (isAmong(GUARD_EFFECTS)) return "guard";
  return !once && isAmong([...ALTERATIONS, ...GUARD_EFFECTS]) ? "card" : "tray";
}

export const startsArmed = ({ motes, when, curseTics, roll }: Technique): boolean =>
  !motes && !when && !curseTics && !roll.once;
