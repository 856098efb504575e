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
export const GUARD_EFFECTS = ["armour", "invulnerable"] as const;

export const EFFECT_KINDS = [
  ...POOL_EFFECTS,
  ...ALTERATIONS,
  ...HIT_EFFECTS,
  ...TARGET_EFFECTS,
  ...GUARD_EFFECTS,
] as const;
export type EffectKind = (typeof EFFECT_KINDS)[number];

/** A rating of the user that is added to an effect's amount. */
export const EFFECT_RATINGS = ["", "essence", "commitment"] as const;

export interface RankEffect {
  kind: EffectKind;
  amount: number;
  plus: (typeof EFFECT_RATINGS)[number];
  /** The face that expert dice show. */
  face: number;
}

export const ROLL_USES = ["any", "attack", "defence", "casting"] as const;
export type RollUse = (typeof ROLL_USES)[number];

/** With both lists empty, every skill and stat qualifies; otherwise a roll must use one that is listed. */
export interface RollEffect {
  use: RollUse;
  skills: string[];
  stats: string[];
  effects: RankEffect[];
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
export function placeOfUse({ effects }: RollEffect): "tray" | "card" | "guard" {
  const isAmong = (kinds: readonly string[]) =>
    effects.length > 0 && effects.every(({ kind }) => kinds.includes(kind));
  if (isAmong(GUARD_EFFECTS)) return "guard";
  return isAmong([...ALTERATIONS, ...GUARD_EFFECTS]) ? "card" : "tray";
}

export const startsArmed = ({ motes, when, curseTics }: Technique): boolean => !motes && !when && !curseTics;
