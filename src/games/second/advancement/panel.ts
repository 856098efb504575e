/** The Experience tab: the shared ledger under this game's form for purchases. */
import template from "#templates/games/second/advancement/shop.hbs";
import { requireEntry, worldTime } from "../../../common/ledger/changes.ts";
import { balanceOf, paidOn } from "../../../common/ledger/rules/ledger.ts";
import { isReady } from "../../../common/ledger/rules/training.ts";
import { ledgerActions, renderLedger } from "../../../common/ledger/sheets/ledger-panel.ts";
import { durationText } from "../../../common/ledger/words.ts";
import { refusal, say } from "../../../documents/language.ts";
import { SYSTEM_ID } from "../../../documents/system-id.ts";
import type { Change } from "../../../rolls/change.ts";
import { announce } from "../../../rolls/notice.ts";
import type { Panel } from "../../../rolls/panels.ts";
import { optionsOf } from "../../../ui/context.ts";
import type { Page } from "../../../ui/view.ts";
import { buy, complete, refund } from "../changes/purchases.ts";
import type { Exalt } from "../models/exalt.ts";
import { SHELVES, type Shelf, type Ware } from "./wares.ts";

const SHELF_IDS = Object.keys(SHELVES) as Shelf[];

function ownWare({ state }: Page<Exalt>): Ware {
  const reason = state.wareName?.trim() ?? "";
  return { trait: "other:", reason, label: reason, rating: 0, xp: 0, days: 0, violations: [] };
}

/** What the form has chosen. A price typed for one thing is not kept for another. */
async function orderOf(page: Page<Exalt>) {
  const { state, subject } = page;
  const shelf = SHELF_IDS.find((id) => id === state.shelf) ?? "ability";
  const wares: Ware[] = await SHELVES[shelf](subject);
  const ware = shelf === "other" ? ownWare(page) : wares.find(({ trait }) => trait === state.ware);
  const priceKey = `price.${ware?.trait}.${ware?.rating}`;
  const price = Number(state[priceKey] ?? ware?.xp ?? 0);
  const days = game.settings.get(SYSTEM_ID, "secondTraining") ? (ware?.days ?? 0) : 0;
  return { shelf, wares, ware, priceKey, price, days };
}

async function renderShop(page: Page<Exalt>): Promise<string> {
  const { shelf, wares, ware, priceKey, price, days } = await orderOf(page);
  const { isGM } = game.user;
  const isBarred = !isGM && Boolean(ware?.violations.length);
  return template({
    shelves: { value: shelf, options: optionsOf(SHELF_IDS, "EH.Second.Xp.Shelf") },
    wares: shelf !== "other" && {
      value: ware?.trait,
      blank: say("EH.Second.Xp.Choose"),
      options: wares.map(({ trait, label, xp }) => ({
        id: trait,
        label: say("EH.Second.Xp.Ware", { label, xp }),
      })),
    },
    name: page.state.wareName,
    ware,
    price,
    priceKey: ware && (isGM || shelf === "other") && priceKey,
    days,
    quote: say(days ? "EH.Second.Xp.Quote" : "EH.Second.Xp.QuoteNow", { price, time: durationText(days) }),
    isBarred,
    cannotPay: isBarred || price > balanceOf(page.subject.system.ledger),
    isGM,
  });
}

/** Each way to buy, given the price, the days of training and the XP in hand. */
const MANNERS: Record<string, (price: number, days: number, held: number) => object> = {
  buy: (price, days) => ({ paid: price, trains: days > 0, gains: !days }),
  train: () => ({ trains: true }),
  save: () => ({}),
  credit: (price, _days, held) => ({ paid: Math.max(0, Math.min(price, held)), gains: true }),
  free: () => ({ price: 0, gains: true }),
};

const post = (actor: Exalt, change: Change) =>
  announce(actor, { title: say("EH.Ledger.Title"), changes: [change] });

export const ledgerPanel: Panel<Exalt> = {
  render: async (page) => renderLedger(page, { shop: page.editable ? await renderShop(page) : undefined }),

  actions: {
    ...ledgerActions,

    async order(page, { manner = "" }) {
      const { subject } = page;
      const { ware, price, days } = await orderOf(page);
      if (!ware?.reason || (!price && manner !== "free")) throw refusal("EH.Second.Xp.Incomplete");
      const { trait, rating, reason } = ware;
      const terms = { entry: foundry.utils.randomID(), trait, rating, reason, price, days, at: Date.now() };
      const payment = MANNERS[manner]?.(price, days, balanceOf(subject.system.ledger));
      await post(subject, buy.on(subject.uuid, { ...terms, now: worldTime(), ...payment }));
      Object.assign(page.state, { ware: "", wareName: "" });
      page.redraw();
    },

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
