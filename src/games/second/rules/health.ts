import type { DamageKind } from "../../../common/second-combat/rules/damage.ts";

export type Wounds = Record<DamageKind, number>;

/** The levels that Charms can add, by their wound penalty. */
const PENALTIES = { zero: 0, one: 1, two: 2, four: 4 } as const;
export type Tier = keyof typeof PENALTIES;
export const TIERS = Object.keys(PENALTIES) as Tier[];

const USUAL_LEVELS: Record<Tier, number> = { zero: 1, one: 2, two: 2, four: 1 };

export interface Body {
  /** The penalty of each level before Incapacitated. */
  levels: number[];
  stamina: number;
}

/** Far above any real character. The sheet draws a box for each level, so the count needs a bound. */
const MOST_LEVELS_PER_TIER = 200;

export const levelsOf = (extra: (tier: Tier) => number): number[] =>
  TIERS.flatMap((tier) => {
    const count = Math.min(MOST_LEVELS_PER_TIER, Math.max(0, USUAL_LEVELS[tier] + extra(tier)));
    return Array<number>(count).fill(PENALTIES[tier]);
  });

const trackSize = ({ levels }: Body): number => levels.length + 1;

/** The worst wounds fill the first boxes. */
export function woundAt({ aggravated, lethal, bashing }: Wounds, box: number): DamageKind | undefined {
  if (box < aggravated) return "aggravated";
  if (box < aggravated + lethal) return "lethal";
  return box < aggravated + lethal + bashing ? "bashing" : undefined;
}

export type State = "well" | "incapacitated" | "dying" | "dead";

export function conditionOf(body: Body, wounds: Wounds) {
  const size = trackSize(body);
  const grave = wounds.aggravated + wounds.lethal;
  const taken = grave + wounds.bashing;
  let state: State = taken >= size ? "incapacitated" : "well";
  if (grave > size) state = grave > size + body.stamina ? "dead" : "dying";
  return {
    state,
    size,
    left: Math.max(0, size - taken),
    dying: Math.max(0, grave - size),
    penalty: body.levels[Math.min(taken, body.levels.length) - 1] ?? 0,
  };
}

/** Bashing past the end of the track turns earlier bashing lethal. Worse wounds push bashing off it. */
export function addWounds(wounds: Wounds, body: Body, levels: number, kind: DamageKind): void {
  const room = () => Math.max(0, trackSize(body) - wounds.aggravated - wounds.lethal);
  if (kind === "bashing") wounds.lethal += Math.max(0, wounds.bashing + levels - room());
  wounds[kind] += levels;
  wounds.bashing = Math.min(wounds.bashing, room());
}

export function clearLightest(wounds: Wounds, levels: number): void {
  let left = levels;
  for (const kind of ["bashing", "lethal", "aggravated"] as const) {
    const healed = Math.min(left, wounds[kind]);
    wounds[kind] -= healed;
    left -= healed;
  }
}

/** For a token bar: damage is lethal, and healing takes the lightest wounds first. */
export function setLevelsLeft(wounds: Wounds, body: Body, left: number): void {
  const wanted = trackSize(body) - Math.min(trackSize(body), Math.max(0, left));
  const excess = wounds.aggravated + wounds.lethal + wounds.bashing - wanted;
  if (excess < 0) addWounds(wounds, body, -excess, "lethal");
  else clearLightest(wounds, excess);
}
