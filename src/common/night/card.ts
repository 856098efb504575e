/** The card that ends a night. The count of nights and the recap move in the same step as its awards, and back with their undo. */
import template from "#templates/common/night/card.hbs";
import { refusal } from "../../documents/language.ts";
import type { Card, CardKind } from "../../rolls/card.ts";
import notice from "../../rolls/notice.ts";
import { postedAt } from "../../rolls/receipts.ts";
import { isAmongGMs } from "../../rolls/rights.ts";
import type { Step } from "../../rolls/writer/step.ts";
import type { NightCard } from "./index.ts";
import { addJournal, removeJournal } from "./journal.ts";
import { tonight } from "./tonight.ts";

const isOpen = ({ data }: Card<NightCard>): boolean => tonight().began === data.began;
const isLatest = ({ message }: Card<NightCard>): boolean => tonight().began === postedAt(message);

function close(card: Card<NightCard>, draft: NightCard, step: Step): void {
  if (!isOpen(card)) throw refusal("EH.Night.AlreadyEnded", { night: draft.number });
  draft.isReopened = false;
  step.setSetting("nightBegan", postedAt(card.message));
  step.setSetting("night", draft.number + 1);
  addJournal(card, step);
}

/** Once a later night has ended, this one's awards can still be undone, but the count and the recap stay. */
function reopen(card: Card<NightCard>, draft: NightCard, step: Step): void {
  if (!isLatest(card)) return;
  draft.isReopened = true;
  step.setSetting("nightBegan", draft.began);
  step.setSetting("night", draft.number);
  removeJournal(card, step);
}

export default {
  outcome: (card) =>
    template({
      night: card.data.number,
      isReopened: card.data.isReopened,
      // With no awards to undo, the night needs a button of its own.
      mayReopen: game.user.isGM && !card.data.changes.length && !card.data.isReopened,
    }),

  changes: (card) => notice.changes(card),

  async alongside(card, step, occasion) {
    if (!isAmongGMs(card, step.user)) return;
    const stands = await step.hasApplied(card);
    await step.reviseCard(card, (draft) => {
      if (occasion === "undo" && !stands) reopen(card, draft, step);
      else if (occasion === "post" || (occasion === "apply" && draft.isReopened)) close(card, draft, step);
    });
  },

  amendments: {
    reopen: {
      allows: isAmongGMs,
      revise(draft, _value, card, step) {
        if (!draft.isReopened && !isLatest(card)) throw refusal("EH.Night.LaterEnded");
        reopen(card, draft, step);
      },
    },
  },
} satisfies CardKind<NightCard>;
