/** Reign supplies the names and their tiers. What each maneuver does here is this project's ruling. */

/** What a maneuver can leave a fighter in, until another maneuver gets them out of it. */
export const PLIGHTS = ["prone", "pinned", "disarmed"] as const;
export type Plight = (typeof PLIGHTS)[number];

export interface Maneuver {
  /** The rank of the Perfected Lotus that allows it. */
  lotus: 0 | 1 | 2;
  /** What its set is used for: an attack on a foe, a defence, or something done alone. */
  role: "attack" | "defence" | "other";
  /** The weapon's own damage, all of that as shock, a touch that only costs the foe a die, or nothing. */
  blow?: "weapon" | "blunt" | "touch";
  penalty?: number;
  /** It is a called shot at this face, and the extras below need a set at that place. */
  calls?: number;
  shock?: number;
  killing?: number;
  /** A Morale Attack of the set's width plus this. */
  morale?: number;
  /** A penalty on the target's next roll. */
  hinder?: number;
  /** Bonus dice on the user's next roll. */
  aid?: number;
  /** The plight that it leaves the target in, the one that it leaves its user in, and the one that it ends. */
  inflicts?: Plight;
  incurs?: Plight;
  ends?: Plight;
  /** An attack that this defence ruins deals its maker one shock for each die gobbled. */
  returns?: boolean;
}

const TABLE = {
  strike: { lotus: 0, role: "attack", blow: "weapon" },
  displayMove: { lotus: 0, role: "attack", morale: 1 },
  draw: { lotus: 0, role: "other", ends: "disarmed" },
  escape: { lotus: 0, role: "other", ends: "pinned" },
  feint: { lotus: 0, role: "attack", blow: "touch", aid: 1 },
  pin: { lotus: 0, role: "attack", blow: "touch", penalty: 1, inflicts: "pinned" },
  restrain: { lotus: 0, role: "attack", blow: "touch", calls: 6, hinder: 3 },
  shove: { lotus: 0, role: "attack", blow: "touch", shock: 1 },
  stand: { lotus: 0, role: "other", ends: "prone" },
  tackle: { lotus: 0, role: "attack", blow: "touch", shock: 1, inflicts: "prone", incurs: "prone" },
  threaten: { lotus: 0, role: "attack", morale: 0, hinder: 1 },
  wait: { lotus: 0, role: "other", aid: 1 },
  charge: { lotus: 1, role: "attack", blow: "weapon", penalty: 1, shock: 2 },
  disarm: { lotus: 1, role: "attack", blow: "touch", calls: 6, inflicts: "disarmed" },
  disfiguringStrike: { lotus: 1, role: "attack", blow: "weapon", calls: 10, hinder: 1 },
  displayKill: { lotus: 1, role: "attack", blow: "weapon", penalty: 1, morale: 2 },
  knockout: { lotus: 1, role: "attack", blow: "blunt", calls: 10, shock: 3 },
  slam: { lotus: 1, role: "attack", blow: "touch", penalty: 1, shock: 2, inflicts: "prone" },
  strangle: { lotus: 1, role: "attack", blow: "touch", calls: 10, shock: 3, hinder: 2 },
  trip: { lotus: 1, role: "attack", blow: "touch", calls: 2, shock: 1, hinder: 1, inflicts: "prone" },
  ironKiss: { lotus: 2, role: "attack", blow: "weapon", calls: 10, killing: 2 },
  redirect: { lotus: 2, role: "defence", returns: true },
  submissionHold: {
    lotus: 2,
    role: "attack",
    blow: "touch",
    penalty: 1,
    shock: 2,
    hinder: 1,
    inflicts: "pinned",
  },
  formationCharge: { lotus: 2, role: "attack", blow: "weapon", penalty: 1, shock: 2, morale: 2 },
} satisfies Record<string, Maneuver>;

export type ManeuverKey = keyof typeof TABLE;
export const MANEUVERS: Record<ManeuverKey, Maneuver> = TABLE;
export const MANEUVER_KEYS = Object.keys(TABLE) as ManeuverKey[];

export const maneuversAt = (lotus: number): ManeuverKey[] =>
  MANEUVER_KEYS.filter((key) => MANEUVERS[key].lotus <= lotus);
