/** How many days of the calendar a condition lasts. */
import {
  DAYS_PER_MONTH,
  DAYS_PER_SEASON,
  DAYS_PER_WEEK,
  DAYS_PER_YEAR,
} from "../../../common/calendar/rules/days.ts";
import { astrologySize } from "./magic/spells.ts";
import type { Lasts } from "./roll-effect.ts";

const DAYS: Partial<Record<Lasts, number>> = {
  day: 1,
  week: DAYS_PER_WEEK,
  month: DAYS_PER_MONTH,
  season: DAYS_PER_SEASON,
  year: DAYS_PER_YEAR,
};

/** It is 0 if no date ends the condition. `width` is that of the casting, if a spell laid it. */
export function daysOf(lasts: Lasts, width = 1): number {
  if (lasts === "width") return width;
  return DAYS[lasts === "stars" ? astrologySize(width) : lasts] ?? 0;
}
