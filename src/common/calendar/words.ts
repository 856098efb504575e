import { DAYS_PER_MONTH, DAYS_PER_WEEK } from "./rules/days.ts";

/** A number of days in words: as months or weeks if it is a whole number of them. */
export function durationText(days: number): string {
  const units = { month: DAYS_PER_MONTH, week: DAYS_PER_WEEK };
  const [unit, length] = Object.entries(units).find(([, each]) => days && days % each === 0) ?? ["day", 1];
  return new Intl.NumberFormat(game.i18n.lang, { style: "unit", unit, unitDisplay: "long" }).format(
    days / length,
  );
}
