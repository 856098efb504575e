/** Making weapons, armour and artifacts. */
import { DAYS_PER_SEASON, DAYS_PER_WEEK } from "../../../common/calendar/rules/days.ts";
import {
  armourLine,
  weaponLine,
  type ArmourLine,
  type WeaponLine,
} from "../../../common/gear/rules/lines.ts";

/** The lowest of these is rolled with Craft. */
export const CRAFT_ATTRIBUTES = ["dexterity", "perception", "intelligence"] as const;
export const ARTIFACT_ABILITIES = ["craft", "lore", "occult"] as const;
export const HIGHEST_WORTH = 5;

/** By rating, from 1. */
const ARTIFACT_SUCCESSES = [10, 30, 60, 100, 250];
const ARTIFACT_MINIMUMS = [3, 3, 3, 6, 7];

export interface Design {
  isArtifact: boolean;
  /** An artifact's rating, or the Resources value of anything else. */
  worth: number;
  isLarge: boolean;
}

/** `days` is the work before each roll, and `minimum` the dots needed in each of `ARTIFACT_ABILITIES`. */
export function craftTerms({ isArtifact, worth, isLarge }: Design) {
  if (!isArtifact) {
    const days = worth * (isLarge ? DAYS_PER_WEEK : 1);
    return { difficulty: worth, goal: worth, days, minimum: 0, ingredients: 0 };
  }
  const [goal = 0, minimum = 0] = [ARTIFACT_SUCCESSES, ARTIFACT_MINIMUMS].map((table) => table[worth - 1]);
  return { difficulty: worth + 2, goal, days: DAYS_PER_SEASON, minimum, ingredients: worth };
}

/** The days of work that the next roll still waits for. An extended roll that makes nothing waits for none. */
export const daysBeforeRoll = ({
  rolls,
  craft,
}: {
  rolls: number;
  craft: { days: number; daysWorked: number };
}) => Math.max(0, (rolls + 1) * craft.days - craft.daysWorked);

export type Quality = "plain" | "fine" | "exceptional";

export function qualityOf(spare: number): Quality {
  if (spare >= 5) return "exceptional";
  return spare >= 3 ? "fine" : "plain";
}

/** What quality adds is our ruling. */
const BONUSES: Record<Quality, { weapon: Partial<WeaponLine>; armour: Partial<ArmourLine> }> = {
  plain: { weapon: {}, armour: {} },
  fine: { weapon: { accuracy: 1 }, armour: { lethal: 1, bashing: 1 } },
  exceptional: {
    weapon: { accuracy: 1, damage: 1, defence: 1 },
    armour: { lethal: 1, bashing: 1, mobility: 1, fatigue: -1 },
  },
};

export const craftedWeapon = (line: WeaponLine, quality: Quality) =>
  weaponLine(line, [BONUSES[quality].weapon]);
export const craftedArmour = (line: ArmourLine, quality: Quality) =>
  armourLine(line, [BONUSES[quality].armour]);
