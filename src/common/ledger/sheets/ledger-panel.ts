import template from "#templates/common/ledger/panel.hbs";
import { factLine, say, signed } from "../../../documents/language.ts";
import type { Actions, Page } from "../../../ui/view.ts";
import type { LedgerActor } from "../changes.ts";
import { debtOf, historyOf, totalsOf, type Line } from "../rules/ledger.ts";
import { labelOf } from "../words.ts";
import { awardForm, chronicleActions, submitAward } from "./awards.ts";
import { goalActions, goalRows } from "./goals.ts";

const LINES_SHOWN = 40;

function noteOn({ part, kind, story, night }: Line): string {
  if (part !== "entry") return say(`EH.Ledger.Part.${part}`);
  if (kind === "goal") return say("EH.Ledger.Part.goal");
  return factLine(story, night && say("EH.Ledger.NightOf", { night }));
}

/**
 * `shop` is the HTML of a game's own form for purchases.
 * A game that gives one also supplies the actions `completeGoal` and `refundPurchase`.
 */
export function renderLedger(page: Page<LedgerActor>, { shop }: { shop?: string } = {}): string {
  const { ledger } = page.subject.system;
  const dates = new Intl.DateTimeFormat(game.i18n.lang, { dateStyle: "medium" });
  const award = awardForm(page);
  const mayCorrect = Boolean(award) && page.editing;
  const history = historyOf(ledger);
  const shown = page.state.wholeLedger ? history : history.slice(0, LINES_SHOWN);
  return template({
    ...totalsOf(ledger),
    debt: debtOf(ledger),
    award,
    shop,
    editable: page.editable,
    goals: goalRows(page),
    unshown: history.length - shown.length,
    entries: shown.map((line) => ({
      id: line.id,
      label: labelOf(line),
      note: noteOn(line),
      date: line.at ? dates.format(line.at) : "",
      change: line.kind === "gift" ? say("EH.Ledger.Gift") : signed(line.amount),
      balance: line.balance,
      isGain: line.amount > 0,
      mayRemove: mayCorrect && line.kind === "award",
      mayRefund: mayCorrect && shop && line.part === "entry" && ["purchase", "gift"].includes(line.kind),
    })),
  });
}

export const ledgerActions: Actions<LedgerActor> = {
  ...chronicleActions,
  ...goalActions,
  awardXp: (page) => submitAward(page, [page.subject]),
  openParty: async ({ subject }) => (await import("./party.ts")).openParty(subject),
};
