/** How one demon stands to whoever summoned it. */

/** Blank for a breed, and for a demon that nobody has summoned. */
export const SERVICE_STATES = ["", "bound", "loose", "released", "banished"] as const;
export const ENDINGS = ["loose", "released", "banished"] as const;

/** A term that never ends is stored as 0. */
export const hasLapsed = ({ until }: { until: number }, now: number): boolean => until > 0 && now >= until;

/** Our ruling. The Fast Demon guide's range, up to 4, is the First Circle. */
export const circleOf = (enlightenment: number): number =>
  1 + Number(enlightenment > 4) + Number(enlightenment > 7);
