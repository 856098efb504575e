export const LIMIT = 5;
export const REASONS = ["thwarted", "valued", "secret"] as const;

/** What one PC stores about each relationship, by the other PC's id. Intimacy is stored on the PC who gives it. */
export interface Heart {
  id: string;
  /** The Intimacy that each other PC has towards this one. */
  holds: Record<string, number>;
  /** How many Limits this PC has broken with each. */
  breaks: Record<string, number>;
}

export const heartOf = (
  { holds, breaks, breaker }: Omit<Heart, "id"> & { breaker: string },
  id: string,
): Heart => ({
  id,
  holds,
  breaks: breaker && breaker !== id ? {} : breaks,
});

export interface Bond {
  /** The first PC's Intimacy towards the second. */
  mine: number;
  theirs: number;
  /** Stays true until both PCs have marked the break. */
  isAtLimit: boolean;
  /** The number of Limits that both have broken. */
  round: number;
}

export function bondOf(me: Heart, other: Heart): Bond {
  const [mine, theirs] = [other.holds[me.id] ?? 0, me.holds[other.id] ?? 0];
  const breaks = [me.breaks[other.id] ?? 0, other.breaks[me.id] ?? 0];
  return {
    mine,
    theirs,
    isAtLimit: mine + theirs >= LIMIT || breaks[0] !== breaks[1],
    round: Math.min(...breaks),
  };
}

/** The bonus on rolls against the other PC. */
export function intimacyBonus({ mine, theirs }: Bond): number {
  const lead = mine - theirs;
  if (lead >= 3) return 2;
  return lead > 0 ? 1 : 0;
}

/** What a PC may and must still give this game night. */
export function nightlyDues(me: Heart, others: readonly Heart[], given: number) {
  const hasRoom = others.some((other) => !bondOf(me, other).isAtLimit);
  const left = hasRoom ? Math.max(0, Math.min(REASONS.length, others.length) - given) : 0;
  return { left, isOwed: left > 0 && given === 0 };
}

/** Who may answer the open question: those with no Intimacy towards this PC yet, if there are any. */
export function openCandidates<Other extends Heart>(
  me: Heart,
  others: readonly Other[],
  current = "",
): Other[] {
  const strangers = others.filter(({ id }) => (me.holds[id] ?? 0) - (id === current ? 1 : 0) <= 0);
  return strangers.length ? strangers : [...others];
}
