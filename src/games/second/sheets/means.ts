/** The tab of backgrounds: Resources, the Hoard and all the others. */
import template from "#templates/games/second/sheets/means.hbs";
import { rowOf } from "../../../common/holder/rows.ts";
import { say } from "../../../documents/language.ts";
import { itemsOf } from "../../../documents/models.ts";
import { iconPath } from "../../../documents/system-id.ts";
import type { Change } from "../../../rolls/change.ts";
import { makeChanges } from "../../../rolls/intents.ts";
import { announce } from "../../../rolls/notice.ts";
import type { Page } from "../../../ui/view.ts";
import {
  deposit,
  MOST_AT_ONCE,
  rateHoard,
  recoverResources,
  spendHoard,
  spendResources,
} from "../changes/wealth.ts";
import type { Exalt } from "../models/exalt.ts";
import { Background } from "../models/items.ts";
import { buyingPower, MAX_PRICE, rankOf } from "../rules/hoard.ts";
import { scaleOf } from "../words.ts";
import type { Panel } from "./panel.ts";

const USUAL_DOTS = 5;

const sumOf = ({ state }: Page<Exalt>) => ({
  rank: Number(state.dealRank ?? 1),
  quantity: Number(state.dealQuantity ?? 1),
});

const resourcesLeft = ({ system: { wealth } }: Exalt) => Math.max(0, wealth.resources - wealth.strain);

export async function renderMeans(page: Page<Exalt>): Promise<string> {
  const { editing, subject, state } = page;
  const { wealth } = editing ? subject.system.toObject() : subject.system;
  const rank = rankOf(wealth.hoard);
  const numbers = new Intl.NumberFormat(game.i18n.lang);
  return template({
    editing,
    resources: { value: editing ? wealth.resources : resourcesLeft(subject), full: wealth.resources },
    living: say(`EH.Second.Hoard.Living.${Math.min(USUAL_DOTS, wealth.resources)}`),
    isStrained: wealth.strain > 0 && !editing,
    hoard: { rank, max: Math.max(USUAL_DOTS, rank) },
    buys: buyingPower(wealth.hoard).map((power) => ({ ...power, count: numbers.format(power.count) })),
    deal: page.editable &&
      !editing && {
        ...sumOf(page),
        isOpen: state.deal,
        what: state.dealWhat,
        mostRank: MAX_PRICE,
        most: MOST_AT_ONCE,
      },
    rows: await Promise.all(
      itemsOf(subject, Background).map(async (item) => ({
        ...(await rowOf(page, item)),
        facts: item.system.detail || item.system.scale[item.system.rating - 1],
        scale: scaleOf(item.system),
        rating: item.system.rating,
      })),
    ),
  });
}

async function settle(page: Page<Exalt>, untitled: string, change: Change): Promise<void> {
  const title = page.state.dealWhat?.trim() || say(untitled);
  await announce(page.subject, { title, img: iconPath("two-coins"), changes: [change] });
  page.state.dealWhat = "";
  page.redraw();
}

export const meansPanel: Panel = {
  render: renderMeans,

  actions: {
    rateHoard: ({ subject }, { value }) =>
      makeChanges(say("EH.Second.Hoard.Label"), [rateHoard.on(subject.uuid, { rank: Number(value) })]),

    spendHoard: (page) =>
      settle(page, "EH.Second.Hoard.Purchase", spendHoard.on(page.subject.uuid, sumOf(page))),

    deposit: (page) => settle(page, "EH.Second.Hoard.Deposit", deposit.on(page.subject.uuid, sumOf(page))),

    spendResources(page) {
      const sum = sumOf(page);
      const strains = sum.rank === resourcesLeft(page.subject);
      return settle(
        page,
        "EH.Second.Hoard.Purchase",
        spendResources.on(page.subject.uuid, { ...sum, strains }),
      );
    },

    recoverResources: ({ subject }) =>
      announce(subject, {
        title: say("EH.Second.Hoard.Resources"),
        changes: [recoverResources.on(subject.uuid)],
      }),
  },
};
