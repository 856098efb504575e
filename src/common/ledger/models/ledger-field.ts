import {
  count,
  group,
  largeCount,
  optionalWhole,
  rows,
  text,
  whole,
  type Field,
} from "../../../documents/fields.ts";
import type { Ledger } from "../rules/ledger.ts";

/** An actor that uses XP stores this as `system.ledger`. */
export const ledgerField = (): Field<Ledger> =>
  rows(
    group({
      kind: text("award"),
      amount: whole(),
      reason: text(),
      trait: text(),
      rating: count(),
      at: largeCount(),
      story: text(),
      night: count(),
      price: count(),
      instalments: rows(group({ amount: count(), at: largeCount() })),
      days: count(),
      trainedFrom: optionalWhole(Number.MAX_SAFE_INTEGER),
      item: text(),
      refundedAt: largeCount(),
    }),
  );
