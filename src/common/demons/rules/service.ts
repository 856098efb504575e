/** How one demon stands to whoever summoned it. */

/** Blank for a breed, and for a demon that nobody has summoned. */
export const SERVICE_STATES = ["", "bound", "loose", "released", "banished"] as const;
export const ENDINGS = ["loose", "released", "banished"] as const;

const SECONDS_PER_DAY = 86_400;

/** Creation's month has 28 days, and its year 425. */
export const MONTH = 28;
export const YEAR_AND_A_DAY = 426;

/** The world's clock starts on day 1. */
export const dayOf = (time: number): number => Math.floor(time / SECONDS_PER_DAY) + 1;

export const daysAfter = (time: number, days: number): number => Math.floor(time) + days * SECONDS_PER_DAY;

/** A part of a day counts as a day, so 0 means that the term is over. */
export const daysLeft = (until: number, now: number): number =>
  Math.max(0, Math.ceil((until - now) / SECONDS_PER_DAY));

/** A term that never ends is stored as 0. */
export const hasLapsed = ({ until }: { until: number }, now: number): boolean => until > 0 && now >= until;

/** Our ruling. The Fast Demon guide's range, up to 4, is the First Circle. */
export const circleOf = (enlightenment: number): number =>
  1 + Number(enlightenment > 4) + Number(enlightenment > 7);
