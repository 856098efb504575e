import { DAMAGE_KINDS, LIGHTEST_FIRST, type DamageKind } from "../../second-combat/rules/damage.ts";

/** Health levels lost, by the kind of damage that took them. The counts may run past the track. */
export type Wounds = Record<DamageKind, number>;

/** The levels that a Fast Demon loses to rolled damage: half of bashing, rounded up, and double aggravated. */
export function levelsTaken(levels: number, kind: DamageKind): number {
  if (kind === "bashing") return Math.ceil(levels / 2);
  return kind === "aggravated" ? levels * 2 : levels;
}

export const levelsLost = (wounds: Wounds) => DAMAGE_KINDS.reduce((sum, kind) => sum + wounds[kind], 0);

export interface Health {
  readonly max: number;
  /** The levels left. */
  readonly value: number;
  /** One die for each level lost. */
  readonly penalty: number;
  readonly isDown: boolean;
}

export function healthOf(max: number, wounds: Wounds): Health {
  const penalty = Math.min(max, levelsLost(wounds));
  return { max, value: max - penalty, penalty, isDown: levelsLost(wounds) >= Math.max(1, max) };
}

/** What marks each box of the track, worst first. */
export function boxesOf(max: number, wounds: Wounds): (DamageKind | undefined)[] {
  const marks = LIGHTEST_FIRST.toReversed().flatMap((kind) =>
    Array<DamageKind>(Math.min(max, wounds[kind])).fill(kind),
  );
  return Array.from({ length: max }, (_, index) => marks[index]);
}

/** The wounds once the track is set by hand: new ones are lethal, and the lightest heal first. */
export function withLost(wounds: Wounds, lost: number): Wounds {
  let healing = levelsLost(wounds) - Math.max(0, lost);
  if (healing <= 0) return { ...wounds, lethal: wounds.lethal - healing };
  const healed = { ...wounds };
  for (const kind of LIGHTEST_FIRST) {
    healed[kind] = Math.max(0, wounds[kind] - healing);
    healing -= wounds[kind] - healed[kind];
  }
  return healed;
}
