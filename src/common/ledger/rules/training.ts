import { DAYS_PER_MONTH, SECONDS_PER_DAY } from "../../calendar/rules/days.ts";
import { owedOn, type Entry } from "./ledger.ts";

const DAYS_KEPT = 6 * DAYS_PER_MONTH;

export interface Training {
  state: "needless" | "unstarted" | "running" | "held" | "lapsed" | "done";
  /** Days until the training ends or, in the state "held", until it lapses. */
  days: number;
}

/** Training that is finished but not paid for waits six months ("held"), and is then lost ("lapsed"). */
export function trainingOf(entry: Entry, now: number): Training {
  if (!entry.days) return { state: "needless", days: 0 };
  if (entry.trainedFrom === null) return { state: "unstarted", days: entry.days };
  const toGo = entry.days - (now - entry.trainedFrom) / SECONDS_PER_DAY;
  if (toGo > 0) return { state: "running", days: Math.ceil(toGo) };
  if (!owedOn(entry)) return { state: "done", days: 0 };
  if (-toGo > DAYS_KEPT) return { state: "lapsed", days: entry.days };
  return { state: "held", days: Math.floor(DAYS_KEPT + toGo) };
}

export const isReady = (entry: Entry, now: number): boolean =>
  !owedOn(entry) && ["needless", "done"].includes(trainingOf(entry, now).state);

/** Records a payment. Training that has lapsed is reset, so it must be done again. */
export function payInstalment(entry: Entry, id: string, amount: number, at: number, now: number): void {
  if (trainingOf(entry, now).state === "lapsed") entry.trainedFrom = null;
  entry.instalments[id] = { amount, at };
}
