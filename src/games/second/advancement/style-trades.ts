/** Giving up Style dots for XP, as the Ability behind them rises. */
import template from "#templates/games/second/sheets/style-trades.hbs";
import { labelOf } from "../../../common/ledger/words.ts";
import { stylesOf } from "../../../common/styles/models/held.ts";
import { say } from "../../../documents/language.ts";
import { announce } from "../../../rolls/notice.ts";
import type { Panel } from "../../../rolls/panels.ts";
import { tradeStyle } from "../changes/trades.ts";
import type { Exalt } from "../models/exalt.ts";
import { latestDots, mayTradeStyle } from "../rules/trades.ts";
import { keysFor } from "../rules/traits.ts";

function tradesOf(actor: Exalt) {
  const { ledger, isClassic } = actor.system;
  const styles = stylesOf(actor).filter(({ system }) => system.rank > 0);
  return latestDots(ledger).flatMap((dot) =>
    styles
      .filter(({ system }) =>
        system.abilities.some((named) => keysFor(named, isClassic).includes(dot.ability)),
      )
      .filter(({ id }) => mayTradeStyle(ledger, dot.id, id))
      .map(({ id: style, name, system: { rank } }) => ({
        entry: dot.id,
        style,
        name,
        rank,
        bought: labelOf(dot),
      })),
  );
}

export const styleTradesPanel: Panel<Exalt> = {
  render: ({ subject, editable, state }) =>
    template({ trades: editable ? tradesOf(subject) : [], isOpen: Boolean(state.trades) }),

  actions: {
    async tradeStyle({ subject }, { entry, style }) {
      const trade = tradesOf(subject).find((each) => each.entry === entry && each.style === style);
      const changes = trade && [tradeStyle.on(subject.uuid, { ...trade, at: Date.now() })];
      if (changes) await announce(subject, { title: say("EH.Ledger.Title"), changes });
    },
  },
};
