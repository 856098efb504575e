/** Creation's calendar. The world's time is in seconds, and starts on day 1. */

export const SECONDS_PER_HOUR = 3600;
export const HOURS_PER_DAY = 24;
export const SECONDS_PER_DAY = 86_400;
export const DAYS_PER_WEEK = 7;
export const DAYS_PER_MONTH = 4 * DAYS_PER_WEEK;
export const DAYS_PER_SEASON = 3 * DAYS_PER_MONTH;
/** Fifteen months, and the five days of Calibration. */
export const DAYS_PER_YEAR = 425;
export const YEAR_AND_A_DAY = 426;

/** The lengths of downtime that have a button. */
export const DOWNTIMES = [1, DAYS_PER_WEEK, DAYS_PER_MONTH, DAYS_PER_SEASON];

export const dayOf = (time: number): number => Math.floor(time / SECONDS_PER_DAY) + 1;

export const daysAfter = (time: number, days: number): number => Math.floor(time) + days * SECONDS_PER_DAY;

/** A part of a day counts as a day, so 0 means that the time has come. */
export const daysLeft = (until: number, now: number): number =>
  Math.max(0, Math.ceil((until - now) / SECONDS_PER_DAY));
