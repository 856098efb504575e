/** What a spell does besides damage, and how far astrology reaches. */
import { RESULTS, TARGET_EFFECTS, type EffectKind, type RankEffect } from "../roll-effect.ts";

/** Moving wounds needs the amount before the dice fall, which a spell does not know. */
const UNCAST: readonly EffectKind[] = ["takeWounds", "passWounds"];

/** A new row takes the first. */
export const SPELL_EFFECTS = [...new Set(["condition", ...TARGET_EFFECTS, ...RESULTS] as const)].filter(
  (kind) => !UNCAST.includes(kind),
);

/** What a spell can add to an effect's amount. */
export const SPELL_RATINGS = ["", "essence", "width"] as const;

export interface SpellEffect extends Omit<RankEffect, "plus"> {
  plus: (typeof SPELL_RATINGS)[number];
}

const ASTROLOGY_SIZES = ["week", "month", "season", "year"] as const;
const FEWEST_ASTROLOGY_TENS = 3;

/** Our ruling: each ten past the third makes a destiny last longer and touch more people. */
export const astrologySize = (tens: number) =>
  ASTROLOGY_SIZES[Math.max(0, tens - FEWEST_ASTROLOGY_TENS)] ?? "year";
