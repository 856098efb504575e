import { DAYS_PER_MONTH, DAYS_PER_WEEK } from "../../../common/calendar/rules/days.ts";
import { keysFor, type Kind } from "./traits.ts";

export interface Price {
  xp: number;
  days: number;
}

export interface Learner {
  kind: Kind;
  isClassic: boolean;
  casteTraits: readonly string[];
  favoured: readonly string[];
}

/** Whether an Attribute, or an Ability from either list, is of the character's caste or favoured. */
export const favours = ({ casteTraits, favoured, isClassic }: Learner, trait: string): boolean =>
  [trait, ...keysFor(trait, isClassic)].some((key) => casteTraits.includes(key) || favoured.includes(key));

export const RATED = ["attribute", "ability", "essence", "willpower", "virtue", "style"] as const;
export type Rated = (typeof RATED)[number];

const NEW_ABILITY: Price = { xp: 3, days: 3 * DAYS_PER_WEEK };
const STYLE_DOT: Price = { xp: 1, days: 3 * DAYS_PER_WEEK };
const INSTANT_ESSENCE = 3;
const ESSENCE_XP: Partial<Record<Kind, number>> = { lunar: 9, halfCaste: 10 };

/** The price of the next dot, for one who has `held`. */
export function dotPrice(learner: Learner, of: Rated, key: string, held: number): Price {
  const isLunar = learner.kind === "lunar";
  const isFavoured = favours(learner, key);
  const months = held * DAYS_PER_MONTH;
  switch (of) {
    case "attribute":
      return { xp: held * (isLunar && isFavoured ? 3 : 4), days: months };
    case "ability":
      if (!held) return NEW_ABILITY;
      return isFavoured ? { xp: 2 * held - 1, days: 0 } : { xp: 2 * held, days: held * DAYS_PER_WEEK };
    case "essence":
      return { xp: held * (ESSENCE_XP[learner.kind] ?? 8), days: held < INSTANT_ESSENCE ? 0 : months };
    case "willpower":
      return { xp: 2 * held, days: 0 };
    case "virtue":
      return { xp: 3 * held, days: 0 };
    case "style":
      return STYLE_DOT;
  }
}

interface Lesson {
  trait: string;
  minTrait: number;
  minEssence: number;
  isKnack?: boolean;
  /** It belongs to another kind of Exalt. */
  isForeign?: boolean;
}

const KNACK_XP = 11;
const FOREIGN_XP = 16;
/** What a foreign Charm costs to use, on top of its own motes. */
export const FOREIGN_MOTES = 2;

export function charmPrice(
  learner: Learner,
  { trait, minTrait, minEssence, isKnack, isForeign }: Lesson,
): Price {
  const isLunar = learner.kind === "lunar";
  const isFavoured = favours(learner, trait);
  const xp = isForeign
    ? FOREIGN_XP
    : (isFavoured ? 8 : 10) + (isLunar || learner.kind === "halfCaste" ? 2 : 0);
  return { xp: isLunar && isKnack ? KNACK_XP : xp, days: minTrait + (isFavoured ? 0 : minEssence) };
}

export const SPELL_TRAIT = "occult";

export const spellPrice = (learner: Learner, circle: number): Price => ({
  xp: charmPrice(learner, { trait: SPELL_TRAIT, minTrait: 0, minEssence: 0 }).xp,
  days: circle * DAYS_PER_WEEK,
});
