import { newEntry } from "../../../common/ledger/rules/ledger.ts";
import { refusal, say } from "../../../documents/language.ts";
import { mayTradeStyle, rebateId } from "../rules/trades.ts";
import { exaltChange } from "./exalt-change.ts";

/** `entry` is the purchase of an Ability's dot, and `rank` the Style's before the trade. */
export const tradeStyle = exaltChange({
  id: "second.tradeStyle",
  args: { entry: "", style: "", name: "", rank: 1, at: 0 },
  describe: ({ name }) => say("EH.Second.Trade.Trades", { name }),
  revokes: ({ style, rank }) => (rank === 1 ? [style] : []),
  editItems(draftOf, { style, name, rank }) {
    if (rank === 1) return;
    const held = draftOf(style) as { rank: number };
    if (held.rank !== rank) throw refusal("EH.Second.Xp.OutOfStep", { name, rating: rank });
    held.rank--;
  },
  apply({ ledger }, { entry, style, name, at }) {
    if (!mayTradeStyle(ledger, entry, style)) throw refusal("EH.Second.Trade.Spent", { name });
    const reason = say("EH.Second.Trade.Reason", { name });
    ledger[rebateId(entry, style)] = newEntry({ kind: "rebate", amount: 1, reason, at });
  },
});
