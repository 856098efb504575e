import type { Kind } from "./traits.ts";

export const POOLS = ["personal", "peripheral"] as const;
export type Pool = (typeof POOLS)[number];
export type ByPool<Value = number> = Record<Pool, Value>;

/** What a pool holds for each dot of Essence, of Willpower, and of the character's `virtues` highest Virtues. */
export type Formula = readonly [essence: number, willpower: number, perVirtue?: number, virtues?: number];

const formula = (personal: Formula, peripheral: Formula = [0, 0]) => ({ personal, peripheral });

export const FORMULAS: Record<Kind, ByPool<Formula>> = {
  solar: formula([3, 1], [7, 1, 1, 4]),
  abyssal: formula([3, 1], [7, 1, 1, 4]),
  infernal: formula([3, 1], [7, 1, 1, 4]),
  lunar: formula([1, 2], [4, 2, 4, 1]),
  sidereal: formula([2, 1], [6, 1, 1, 4]),
  terrestrial: formula([1, 1], [4, 1, 1, 2]),
  halfCaste: formula([2, 1], [3, 1, 1, 4]),
  mortal: formula([0, 0]),
  enlightened: formula([10, 0]),
  spirit: formula([10, 5]),
};

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

export const topSum = (ratings: readonly number[], count: number): number =>
  sum(ratings.toSorted((a, b) => b - a).slice(0, count));

export interface Soul {
  essence: number;
  willpower: number;
  virtues: readonly number[];
}

export const poolSize = ([perEssence, perWillpower, perVirtue = 0, counted = 0]: Formula, soul: Soul) =>
  perEssence * soul.essence + perWillpower * soul.willpower + perVirtue * topSum(soul.virtues, counted);

export const byPool = <Value>(value: (pool: Pool) => Value): ByPool<Value> => ({
  personal: value("personal"),
  peripheral: value("peripheral"),
});

/** Takes from the preferred pool as far as it goes, and all the rest from the other. */
export function split(motes: number, first: Pool, room: ByPool): ByPool {
  const taken = Math.min(motes, room[first]);
  return byPool((pool) => (pool === first ? taken : motes - taken));
}

/** The size of each pool, the motes that artifacts hold, and how many of those have to be personal. */
export type Capacity = ByPool & { attuned: number; attunedPersonal: number };

export interface MoteState {
  /** Motes spent and not yet regained. */
  motes: ByPool & { spendsFirst: Pool; attunesFirst: Pool };
  sustained: Record<string, ByPool & { name: string }>;
  /** Peripheral motes spent in this scene. */
  anima: number;
}

export function poolsOf({ motes, sustained }: MoteState, capacity: Capacity) {
  const bound = Math.min(capacity.attunedPersonal, capacity.personal);
  const room = { personal: capacity.personal - bound, peripheral: capacity.peripheral };
  const attuned = split(capacity.attuned - bound, motes.attunesFirst, room);
  attuned.personal += bound;
  return byPool((pool) => {
    const committed = attuned[pool] + sum(Object.values(sustained).map((held) => held[pool]));
    return { value: Math.max(0, capacity[pool] - committed - motes[pool]), max: capacity[pool], committed };
  });
}
