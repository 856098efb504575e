import type { Entry, Ledger } from "../../../common/ledger/rules/ledger.ts";
import { HIGHEST_RATING, type Pace } from "./constants.ts";

/** How a character starts, and what each level of Essence costs in XP earned. */
export interface Progress {
  readonly essence: number;
  readonly creationXp: number;
  priceOf(level: number): number;
}

export const USUAL_SIXTH = 125;
const FIFTH = 100;

/** `sixth` is the total XP for Essence 6, which the chapter's table and its prose disagree on. */
export const evenProgress = (sixth = USUAL_SIXTH): Progress => ({
  essence: 1,
  creationXp: 15,
  priceOf: (level) => (level === 6 ? sixth - FIFTH : level < 6 ? 25 : 50),
});

export const UNEVEN_PROGRESS: Record<Pace, Progress> = {
  slow: { essence: 1, creationXp: 15, priceOf: (level) => (level <= 3 ? 25 : level <= 5 ? 50 : 100) },
  middling: { essence: 2, creationXp: 25, priceOf: (level) => (level <= 5 ? 25 : 50) },
  swift: { essence: 3, creationXp: 30, priceOf: (level) => (level <= 5 ? 20 : 40) },
};

/** The XP earned in play. What creation gave does not count. */
export const xpEarned = (entries: Entry[]): number =>
  entries.reduce((sum, { kind, amount }) => sum + (kind === "award" ? amount : 0), 0);

/** The Essence that XP earned in play has brought, and the total at which the next level comes. */
export function essenceAt(earned: number, progress: Progress): { essence: number; next: number } {
  let { essence } = progress;
  let next = progress.priceOf(essence + 1);
  while (earned >= next && essence < HIGHEST_RATING) next += progress.priceOf(++essence + 1);
  return { essence, next };
}

/** The Essence that one award in a ledger led to, if it changed the Essence at all. */
export function essenceReachedBy(ledger: Ledger, id: string, progress: Progress): number | undefined {
  const award = ledger[id];
  if (!award) return undefined;
  const entries = Object.values(ledger).sort((a, b) => a.at - b.at);
  const before = xpEarned(entries.slice(0, entries.indexOf(award)));
  const { essence } = essenceAt(before + award.amount, progress);
  return essence === essenceAt(before, progress).essence ? undefined : essence;
}
