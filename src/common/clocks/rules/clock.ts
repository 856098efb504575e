/** A clock fills step by step. Threats, extended rolls, Projects and Encounters are all drawn and moved as one. */

export interface Clock {
  name: string;
  size: number;
  filled: number;
  /** What happens at each step, from the first. A clock that only counts has none. */
  steps: string[];
  /** The days in which the calendar alone would fill it; 0 if the calendar does not move it. */
  days: number;
  daysPassed: number;
}

export const newClock = (terms: Partial<Clock> & Pick<Clock, "name" | "size" | "filled">): Clock => ({
  steps: [],
  days: 0,
  daysPassed: 0,
  ...terms,
});

export const stepsLeft = ({ size, filled }: Clock): number => Math.max(0, size - filled);

/** Moves it forward or back, no further than its ends. */
export const turned = (clock: Clock, by: number): Clock => ({
  ...clock,
  filled: Math.max(0, Math.min(clock.size, Math.min(clock.size, clock.filled) + by)),
});

export const followsCalendar = (clock: Clock): boolean => clock.days > 0 && stepsLeft(clock) > 0;

/** The steps that the calendar has given so far. They need not fall on whole days. */
const stepsByCalendar = ({ size, days, daysPassed }: Clock): number => Math.floor((daysPassed * size) / days);

/** The days until the calendar has given this many more steps. */
export const daysUntil = (clock: Clock, steps: number): number =>
  Math.ceil(((stepsByCalendar(clock) + steps) * clock.days) / clock.size) - clock.daysPassed;

/** Days after it is full do not count. */
export function afterDays(clock: Clock, days: number): Clock {
  if (!followsCalendar(clock)) return clock;
  const counted = Math.min(days, daysUntil(clock, stepsLeft(clock)));
  const later = { ...clock, daysPassed: clock.daysPassed + counted };
  return turned(later, stepsByCalendar(later) - stepsByCalendar(clock));
}

/** How far the calendar has come towards the next step, from 0 to 1. */
export const shareOfNextStep = (clock: Clock): number =>
  followsCalendar(clock) ? ((clock.daysPassed * clock.size) % clock.days) / clock.days : 0;
