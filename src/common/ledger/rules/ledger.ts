/** A character's experience, as dated entries. Every balance is derived from them. */

export interface Instalment {
  /** XP paid. */
  amount: number;
  at: number;
}

export interface Entry {
  /**
   * "start", "award", "purchase", "gift" (a free raise), "goal" (a purchase that has not taken effect yet) or
   * "refunded". Sums hold for any other kind too.
   */
  kind: string;
  /** XP gained or, if negative, XP paid up front. */
  amount: number;
  /** An award's reason, or the name of what was bought. */
  reason: string;
  /** For a purchase, the game's id of the trait and the rating that it reached. */
  trait: string;
  rating: number;
  /** Milliseconds since 1970, or 0 where the date is unknown. */
  at: number;
  /** The story and game night in which an award was made. */
  story: string;
  night: number;
  /** The full price of something that may be paid in instalments. On a purchase, the unpaid part is a debt. */
  price: number;
  instalments: Record<string, Instalment>;
  /** The days of training that it needs, and the world's time in seconds when they began. */
  days: number;
  trainedFrom: number | null;
  /** The id of the item that it gave. */
  item: string;
  refundedAt: number;
}

export type Ledger = Record<string, Entry>;

export const newEntry = (terms: Partial<Entry> & Pick<Entry, "kind">): Entry => ({
  ...{ amount: 0, reason: "", trait: "", rating: 0, at: 0, story: "", night: 0 },
  ...{ price: 0, instalments: {}, days: 0, trainedFrom: null, item: "", refundedAt: 0 },
  ...terms,
});

export const sum = <Each>(items: Each[], amountOf: (each: Each) => number): number =>
  items.reduce((total, each) => total + amountOf(each), 0);

export const paidOn = (entry: Entry): number =>
  sum(Object.values(entry.instalments), ({ amount }) => amount) - entry.amount;

export const owedOn = (entry: Entry): number =>
  entry.kind === "purchase" || entry.kind === "goal" ? Math.max(0, entry.price - paidOn(entry)) : 0;

export const isEarning = ({ kind }: Entry): boolean => kind === "start" || kind === "award";

export const balanceOf = (ledger: Ledger): number =>
  sum(Object.values(ledger), (entry) => (entry.kind === "refunded" ? 0 : -paidOn(entry)));

export const debtOf = (ledger: Ledger): number =>
  sum(Object.values(ledger), (entry) => (entry.kind === "purchase" ? owedOn(entry) : 0));

export function totalsOf(ledger: Ledger): { earned: number; spent: number; balance: number } {
  const earned = sum(Object.values(ledger).filter(isEarning), ({ amount }) => amount);
  const balance = balanceOf(ledger);
  return { earned, spent: earned - balance, balance };
}

export type Line = Entry & { id: string; part: "entry" | "instalment" | "refund"; balance: number };

function linesOf([id, entry]: [string, Entry]): Omit<Line, "balance">[] {
  const refund = { ...entry, id, part: "refund" as const, amount: paidOn(entry), at: entry.refundedAt };
  return [
    { ...entry, id, part: "entry" },
    ...Object.values(entry.instalments).map(({ amount, at }) => ({
      ...entry,
      ...{ id, part: "instalment" as const, amount: -amount, at },
    })),
    ...(entry.kind === "refunded" ? [refund] : []),
  ];
}

/** Every gain and payment of XP, newest first, each with the balance after it. */
export function historyOf(ledger: Ledger): Line[] {
  let balance = 0;
  return Object.entries(ledger)
    .flatMap(linesOf)
    .sort((a, b) => Number(b.kind === "start") - Number(a.kind === "start") || a.at - b.at)
    .map((line) => ({ ...line, balance: (balance += line.amount) }))
    .reverse();
}

export function setStart(ledger: Ledger, amount: number): void {
  ledger.start = newEntry({ kind: "start", amount });
}

export function recordAward(
  ledger: Ledger,
  id: string,
  award: Pick<Entry, "amount" | "reason" | "at"> & Partial<Pick<Entry, "story" | "night">>,
): void {
  ledger[id] = newEntry({ ...award, kind: "award" });
}

/** The key names the trait and rating, so that the same dot cannot be charged twice. */
const purchaseId = (trait: string, rating: number) => `${trait}_${rating}`;

type Purchase = Pick<Entry, "trait" | "rating" | "reason" | "at"> & { price: number | "gift" };

export function recordPurchase(ledger: Ledger, { price, ...entry }: Purchase): void {
  const terms = price === "gift" ? { kind: price, amount: 0 } : { kind: "purchase", amount: 0 - price };
  ledger[purchaseId(entry.trait, entry.rating)] = newEntry({ ...entry, ...terms });
}

/** Refunds what was paid for a point, even if its price has changed since. */
export function removePurchase(ledger: Ledger, trait: string, rating: number): void {
  delete ledger[purchaseId(trait, rating)];
}
