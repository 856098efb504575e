import type { CharacterData } from "./character.ts";
import { WORX } from "./constants.ts";
import { isExalt } from "./traits.ts";

/** Each rank takes as many new tics as its number. */
export const ticsFor = (rank: number): number => (rank * (rank + 1)) / 2;

export function curseRankAt(tics: number): number {
  let rank = 0;
  while (rank < WORX.curse.breakRank && tics >= ticsFor(rank + 1)) rank++;
  return rank;
}

export interface Curse {
  rank: number;
  /** Tics marked towards the next rank. */
  tics: number;
  isBroken: boolean;
}

export function curseOf({ kind, curseTics }: Pick<CharacterData, "kind" | "curseTics">): Curse {
  const marked = isExalt(kind) ? curseTics : 0;
  const rank = curseRankAt(marked);
  const isBroken = rank === WORX.curse.breakRank;
  return { rank, tics: isBroken ? 0 : marked - ticsFor(rank), isBroken };
}

/** Adds tics. The one that completes the last rank brings the break and its motes. */
export function markTics(draft: Pick<CharacterData, "kind" | "curseTics" | "motes">, count: number): void {
  if (!isExalt(draft.kind) || curseOf(draft).isBroken) return;
  draft.curseTics = Math.min(draft.curseTics + count, ticsFor(WORX.curse.breakRank));
  if (curseOf(draft).isBroken) draft.motes.value += WORX.curse.breakMotes;
}

/** The break's motes stay until they are spent. */
export function endBreak(draft: Pick<CharacterData, "curseTics">): void {
  draft.curseTics = 0;
}
