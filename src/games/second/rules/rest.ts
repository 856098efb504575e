import { woundAt, type Body, type Wounds } from "./health.ts";

export const PACES = ["resting", "atEase"] as const;
export type Pace = (typeof PACES)[number];

export const MOTES_PER_HOUR: Record<Pace, number> = { resting: 8, atEase: 4 };

export const NIGHT_HOURS = 8;

/** Our ruling: downtime takes the average of each morning's Conviction roll, and at least a point a day. */
export const willpowerFromRest = (conviction: number, days: number): number =>
  Math.max(days, Math.floor((conviction * days) / 2));

const BASHING_HOURS = 3;
/** By the wound penalty of the level. */
const GRAVE_HOURS = [6, 48, 96];
const WEEK = 168;
const MORTAL_SLOWNESS = 4;

export interface Patient {
  wounds: Wounds;
  rested: number;
}

/** The last box marked is the next to heal. */
function nextToHeal(wounds: Wounds, body: Body, isMortal: boolean) {
  const box = wounds.aggravated + wounds.lethal + wounds.bashing - 1;
  const kind = box < 0 ? undefined : woundAt(wounds, box);
  const hours = kind === "bashing" ? BASHING_HOURS : (GRAVE_HOURS[body.levels[box] ?? -1] ?? WEEK);
  return kind && { kind, hours: hours * (isMortal ? MORTAL_SLOWNESS : 1) };
}

/** Heals what hours of rest allow, and keeps the hours left over for the next level. Returns the levels healed. */
export function heal(patient: Patient, body: Body, hours: number, isMortal: boolean): number {
  patient.rested += hours;
  for (let healed = 0; ; healed++) {
    const next = nextToHeal(patient.wounds, body, isMortal);
    if (!next) patient.rested = 0;
    if (!next || next.hours > patient.rested) return healed;
    patient.rested -= next.hours;
    patient.wounds[next.kind]--;
  }
}
