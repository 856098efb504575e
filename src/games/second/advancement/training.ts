import { SECONDS_PER_DAY } from "../../../common/calendar/rules/days.ts";
import { worldTime } from "../../../common/ledger/changes.ts";
import { isReady } from "../../../common/ledger/rules/training.ts";
import type { Change } from "../../../rolls/change.ts";
import { thosePossible } from "../../../rolls/rehearse.ts";
import { complete } from "../changes/purchases.ts";
import type { Exalt } from "../models/exalt.ts";

/** Completes what will be paid for and trained after some days. One that the rules refuse stays a goal. */
export function trainingDone({ uuid, system }: Exalt, days: number): Promise<Change[]> {
  const now = worldTime() + days * SECONDS_PER_DAY;
  const due = Object.entries(system.ledger)
    .filter(([, entry]) => entry.kind === "goal" && entry.days > 0 && isReady(entry, now))
    .sort(([, a], [, b]) => a.at - b.at);
  return thosePossible(
    due.map(([id, entry]) => complete.on(uuid, { ...entry, entry: id, isEarned: true, now })),
  );
}
