import { isEarning, sum, type Entry, type Ledger } from "./ledger.ts";

export interface StoryTotals {
  /** Blank for XP that belongs to no named story. */
  story: string;
  /** Here and below, a list of numbers has one for each character. */
  totals: number[];
  /** All the XP earned up to the end of this story. */
  running: number[];
  nights: { night: number; totals: number[]; reasons: string[] }[];
}

function groups<Each, Key extends keyof Each>(items: Each[], key: Key): Map<Each[Key], Each[]> {
  const grouped = new Map<Each[Key], Each[]>(items.map((item) => [item[key], []]));
  for (const item of items) grouped.get(item[key])?.push(item);
  return grouped;
}

/** What several characters earned, by story and game night, in the order of play. */
export function totalsByStory(ledgers: readonly Ledger[]): StoryTotals[] {
  const awards = ledgers
    .flatMap((ledger, owner) => Object.values(ledger).map((entry) => ({ ...entry, owner })))
    .filter(isEarning)
    .sort((a, b) => a.at - b.at || a.night - b.night);
  const totalsIn = (some: (Entry & { owner: number })[]) =>
    ledgers.map((_, owner) => sum(some, (award) => (award.owner === owner ? award.amount : 0)));

  let running = ledgers.map(() => 0);
  return [...groups(awards, "story")].map(([story, inStory]) => {
    const totals = totalsIn(inStory);
    running = running.map((before, owner) => before + (totals[owner] ?? 0));
    const nights = [...groups(inStory, "night")].map(([night, inNight]) => ({
      night,
      totals: totalsIn(inNight),
      reasons: [...new Set(inNight.flatMap(({ reason }) => reason || []))],
    }));
    return { story, totals, running, nights: nights.sort((a, b) => a.night - b.night) };
  });
}
