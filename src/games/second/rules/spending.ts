import { byPool, POOLS, poolsOf, split, type Capacity, type MoteState } from "./motes.ts";

const ANIMA_LEVELS = ["dark", "faint", "bright", "aura", "bonfire", "totemic"] as const;
const ANIMA_THRESHOLDS = [0, 1, 4, 8, 11, 16];

export const animaLevel = (peripheralSpent: number) =>
  ANIMA_LEVELS[ANIMA_THRESHOLDS.findLastIndex((least) => peripheralSpent >= least)] ?? "dark";

export function motesLeft(state: MoteState, capacity: Capacity): number {
  const { personal, peripheral } = poolsOf(state, capacity);
  return personal.value + peripheral.value;
}

/** Whether paying so many motes would take any that are Peripheral. */
export function flares(state: MoteState, capacity: Capacity, motes: number): boolean {
  const pools = poolsOf(state, capacity);
  return (
    split(
      motes,
      state.motes.spendsFirst,
      byPool((pool) => pools[pool].value),
    ).peripheral > 0
  );
}

export interface Commitment {
  id: string;
  name: string;
}

/** Spends motes that the character has. Committed ones stay out of reach until they are released. */
export function spend(state: MoteState, capacity: Capacity, motes: number, commit?: Commitment): void {
  const pools = poolsOf(state, capacity);
  const room = byPool((pool) => pools[pool].value);
  const taken = split(motes, state.motes.spendsFirst, room);
  const payer = commit
    ? (state.sustained[commit.id] ??= { name: commit.name, personal: 0, peripheral: 0 })
    : state.motes;
  for (const pool of POOLS) payer[pool] += taken[pool];
  state.anima += taken.peripheral;
}

/** Released motes count as spent, and come back like any others. */
export function release(state: MoteState, id: string): void {
  for (const pool of POOLS) state.motes[pool] += state.sustained[id]?.[pool] ?? 0;
  delete state.sustained[id];
}

/** Personal motes, which do not light the anima, come back first. */
export function regain({ motes }: MoteState, amount: number): void {
  const regained = split(Math.min(amount, motes.personal + motes.peripheral), "personal", motes);
  for (const pool of POOLS) motes[pool] -= regained[pool];
}
