/** Two Exalted Past rules that turn dots into XP. */
import {
  isEarning,
  paidOn,
  balanceOf,
  type Entry,
  type Ledger,
} from "../../../common/ledger/rules/ledger.ts";

/** The id of the award for dots that were left unplaced at creation. */
export const UNWANTED = "unwantedDots";

/** That award buys without training, but only until other XP arrives. */
export function xpWithoutTraining(ledger: Ledger): number {
  const earnings = Object.entries(ledger).filter(([, entry]) => isEarning(entry) && entry.amount);
  return earnings.length === 1 && earnings[0]?.[0] === UNWANTED ? balanceOf(ledger) : 0;
}

export const rebateId = (purchase: string, style: string): string => `${purchase}-${style}`;

/** Each Style gives a dot back once for an Ability's dot, and together they never return more than it cost. */
export function mayTradeStyle(ledger: Ledger, purchase: string, style: string): boolean {
  const entry: Entry | undefined = ledger[purchase];
  const rebates = Object.keys(ledger).filter((id) => id.startsWith(rebateId(purchase, "")));
  return (
    entry?.kind === "purchase" &&
    !rebates.includes(rebateId(purchase, style)) &&
    rebates.length < paidOn(entry)
  );
}

/** The latest dot that was bought of each Ability. */
export function latestDots(ledger: Ledger): (Entry & { id: string; ability: string })[] {
  const dots = Object.entries(ledger)
    .filter(([, { kind, trait }]) => kind === "purchase" && trait.startsWith("ability:"))
    .map(([id, entry]) => ({ ...entry, id, ability: entry.trait.replace("ability:", "") }))
    .sort((a, b) => a.rating - b.rating);
  return [...new Map(dots.map((dot) => [dot.ability, dot])).values()];
}
