/** The Experience tab: the shared ledger, with the browser of what XP buys. */
import { buyActions, renderBrowser } from "../../../common/buying/browser.ts";
import { postPurchase } from "../../../common/buying/buy.ts";
import { requireEntry, worldTime } from "../../../common/ledger/changes.ts";
import { paidOn } from "../../../common/ledger/rules/ledger.ts";
import { isReady } from "../../../common/ledger/rules/training.ts";
import { ledgerActions, renderLedger } from "../../../common/ledger/sheets/ledger-panel.ts";
import { say } from "../../../documents/language.ts";
import type { Change } from "../../../rolls/change.ts";
import type { Panel } from "../../../rolls/panels.ts";
import { complete, refund } from "../changes/purchases.ts";
import type { Exalt } from "../models/exalt.ts";

const post = (actor: Exalt, change: Change) => postPurchase(actor, { title: say("EH.Ledger.Title"), change });

export const ledgerPanel: Panel<Exalt> = {
  render: async (page) =>
    renderLedger(page, { shop: page.editable ? await renderBrowser(page, { id: "shop" }) : undefined }),

  actions: {
    ...ledgerActions,
    ...buyActions,

    async completeGoal({ subject }, { entry: id = "" }) {
      const entry = requireEntry(subject.system.ledger, id, ["goal"]);
      const now = worldTime();
      const isEarned = !game.user.isGM || isReady(entry, now);
      await post(subject, complete.on(subject.uuid, { ...entry, entry: id, isEarned, now }));
    },

    async refundPurchase({ subject }, { entry: id = "" }) {
      const entry = requireEntry(subject.system.ledger, id, ["purchase", "gift"]);
      await post(
        subject,
        refund.on(subject.uuid, { ...entry, entry: id, paid: paidOn(entry), at: Date.now() }),
      );
    },
  },
};
