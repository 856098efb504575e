/** The closed lists that models store. They stand apart, so that start-up need not load the rules that use them. */

/** A perfect defence avoids the blow, or takes it without harm. */
export const PERFECTIONS = ["", "avoids", "endures"] as const;

export const SHOTS = ["", "blunt", "weakPoint", "disarm"] as const;

/** What an opposed roll is for. The first three are for whoever holds a clinch, and the next two for the held. */
export const INTENTS = ["hold", "crush", "throw", "escape", "reverse", "disengage"] as const;

/** The rolls that a hit can force on its victim, each named for the plight that a failure brings. */
export const SHOCKS = ["prone", "stunned", "disarmed"] as const;

export const HAZARD_KINDS = ["poison", "fire", "environment", "fall"] as const;

export const INTERVALS = ["action", "minute", "hour", "day"] as const;

/** The figures that a Charm can shift on a fighter who holds no boons. */
export const SHIFTED = ["dv", "mdv", "soak", "dice", "success", "damage"] as const;
