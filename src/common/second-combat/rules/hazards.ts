/** Poison, hostile surroundings and falls. */
import { LIGHTEST_FIRST, pierced, type DamageKind } from "./damage.ts";
import { HAZARD_KINDS, INTERVALS } from "./lists.ts";

export { HAZARD_KINDS, INTERVALS } from "./lists.ts";

export type HazardKind = (typeof HAZARD_KINDS)[number];

export interface Hazard {
  name: string;
  kind: HazardKind;
  /** Dice of damage, or the yards of a fall. At 0 there is no hazard. */
  damage: number;
  harm: DamageKind;
  /** The successes that lighten it. */
  difficulty: number;
  /** The dice that a poison takes from every roll while it works. */
  penalty: number;
  interval: (typeof INTERVALS)[number];
}

export const NO_HAZARD: Hazard = {
  name: "",
  kind: "poison",
  damage: 0,
  harm: "lethal",
  difficulty: 3,
  penalty: 0,
  interval: "action",
};

/** What decides how hard a hazard strikes one victim. */
export interface Constitution {
  isMortal: boolean;
  /** Taken from the dice of hostile surroundings, or from the levels of a fall. */
  soak: number;
}

/** What a hazard comes to: dice to roll now, dice of poison to come, or levels that need no roll. */
export interface Dose {
  harm: DamageKind;
  dice: number;
  levels: number;
  penalty: number;
}

const MORTAL_TOXICITY = 2;
const LONGEST_FALL = 25;

export const difficultyFor = ({ kind, difficulty }: Hazard, { isMortal }: Constitution): number =>
  Math.max(1, difficulty) + (kind === "poison" && isMortal ? MORTAL_TOXICITY : 0);

/** A fall is piercing. */
export const soakOfFall = (guard: { naturalSoak: number; armourSoak: number }): number =>
  guard.naturalSoak + pierced(guard.armourSoak, true);

export function doseOf(hazard: Hazard, victim: Constitution, successes: number): Dose {
  const { kind, damage, harm, penalty } = hazard;
  const steps = Math.min(2, Math.floor(Math.max(0, successes) / difficultyFor(hazard, victim)));
  const none = { harm, dice: 0, levels: 0, penalty: 0 };
  if (kind === "fall") {
    const levels = Math.min(LONGEST_FALL, Math.floor(damage / 2));
    return { ...none, levels: Math.max(0, (steps ? Math.floor(levels / 2) : levels) - victim.soak) };
  }
  const lighter = LIGHTEST_FIRST[LIGHTEST_FIRST.indexOf(harm) - steps];
  if (!lighter || !damage) return none;
  if (kind === "poison")
    return { ...none, harm: lighter, dice: damage, penalty: Math.floor(penalty / 2 ** steps) };
  return { ...none, harm: lighter, dice: Math.max(1, damage - victim.soak) };
}
