/** Merits, on the sheet and in the builder. */
import template from "#templates/games/reincarnated/advancement/merits.hbs";
import { renderBrowser } from "../../../common/buying/browser.ts";
import { rowOf } from "../../../common/holder/rows.ts";
import { itemById } from "../../../documents/models.ts";
import { revise } from "../../../documents/writes.ts";
import { makeChanges } from "../../../rolls/intents.ts";
import { announce } from "../../../rolls/notice.ts";
import type { Tray } from "../../../rolls/roller.ts";
import type { Actions, Page } from "../../../ui/view.ts";
import { exhaust, meritIn, repay } from "../changes/purchases.ts";
import { MOST_RESOURCES, type Exalt, type ExaltData } from "../models/exalt.ts";
import { preview } from "../rolling/plans.ts";
import { poolsOf } from "../rolling/pools.ts";
import { meritOffer, newMeritOffers } from "./offers.ts";

/** The builder passes no tray. There ratings are set directly, and not bought. */
export async function renderMerits(page: Page<Exalt>, tray?: Tray): Promise<string> {
  const exalt = page.subject;
  const { heldMerits, resources, keystones, isBuilt } = exalt.system;
  const pools = new Map(poolsOf(exalt).map((pool) => [pool.id, pool]));
  const isBrowsing = !tray || Boolean(page.state.meritShop);
  const held = heldMerits.map(async ({ item, ...merit }) => {
    const { lowest, highest, unlocks } = item.system;
    const pool = pools.get(`merit-${item.id}`);
    return {
      ...(await rowOf(page, item)),
      ...merit,
      lowest,
      highest,
      facts: tray && !page.editing && merit.detail,
      namesAbility: unlocks === "ability",
      check: tray && pool && preview(exalt, "check", pool, tray),
      price:
        isBuilt && isBrowsing && merit.rating < highest && meritOffer(exalt, item, merit.rating).priceText,
    };
  });
  return template({
    resources,
    keystones,
    most: MOST_RESOURCES,
    least: -MOST_RESOURCES,
    isBrowsing,
    isBuilt,
    isBuilder: !tray,
    isSetting: !tray || page.editing,
    isGM: game.user.isGM,
    merits: await Promise.all(held),
    browser:
      isBrowsing &&
      (await renderBrowser(page, { id: "merits", offers: () => newMeritOffers(exalt), isBuilder: !tray })),
  });
}

type Row = ExaltData["merits"][string];

export const reviseMerit = (exalt: Exalt, id = "", changes: Partial<Row>): Promise<void> =>
  revise(exalt, (draft: ExaltData) => void Object.assign(meritIn(draft, exalt, id), changes));

export const meritActions: Actions<Exalt> = {
  describeMerit: ({ subject }, { itemId, value }) => reviseMerit(subject, itemId, { detail: value }),
  hookMerit: ({ subject }, { itemId, value }) => reviseMerit(subject, itemId, { hook: value }),
  rateMerit: ({ subject }, { itemId, value }) => reviseMerit(subject, itemId, { rating: Number(value) }),

  async exhaustMerit({ subject }, { itemId: id, value }) {
    const name = itemById(subject, id)?.name ?? "";
    await makeChanges(name, [exhaust.on(subject.uuid, { id, name, isExhausted: Boolean(value) })]);
  },

  async repayMerit({ subject }, { itemId, isForgiven }) {
    const merit = subject.system.heldMerits.find(({ item }) => item.id === itemId);
    if (!merit) return;
    const { id, name, img } = merit.item;
    const changes = [repay.on(subject.uuid, { id, name, isForgiven: Boolean(isForgiven) })];
    await announce(subject, { title: name, img, lines: [merit.hook].filter(Boolean), changes });
  },
};
