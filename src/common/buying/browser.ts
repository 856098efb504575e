/** The one browser of offers, for builders and for advancement. */
import template from "#templates/common/buying/browser.hbs";
import { say } from "../../documents/language.ts";
import type { GameActor } from "../../documents/models.ts";
import { redrawAlone } from "../../ui/parts.ts";
import { enrich } from "../../ui/rich-text.ts";
import type { Actions, Page } from "../../ui/view.ts";
import { askToBuy, buy, buyInBuilder, obstaclesTo, requireOffer, shopOf } from "./buy.ts";
import type { Offer } from "./shop.ts";
import { stateOf, stockOf, type Stock } from "./stock.ts";
import { renderTree } from "./tree.ts";

/** A little more than a window holds. */
const FIRST_ROWS = 12;

/** The rows that each press of "Show more" adds. */
const MORE_ROWS = 36;

export interface Browser {
  /** Tells its search and its offers from those of the actor's other browsers. */
  id: string;
  /** The whole shop, unless given. */
  offers?(): Promise<Offer[]>;
  /** It is in a builder, which takes what is locked as well. */
  isBuilder?: boolean;
  /** Its offers have no price, and its view supplies the action `take` in place of `buy`. */
  isFree?: boolean;
}

const asOptions = (labels: string[]) => labels.map((label) => ({ id: label, label }));

const priceKey = ({ id, price }: Offer) => `price.${id}.${price}`;

function rowOf(offer: Offer) {
  const { id, label, img, facts, price, priceText } = offer;
  const obstacles = offer.isOwned ? [] : obstaclesTo(offer);
  return {
    ...{ id, label, img, facts, obstacles, isOwned: offer.isOwned },
    price: priceText ?? say("EH.Ledger.Xp", { amount: price }),
  };
}

async function openedRow({ state }: Page<GameActor>, offer: Offer, { isBuilder }: Browser) {
  const isForSale = !isBuilder && !offer.isOwned;
  const typed = offer.mayReprice ? state[priceKey(offer)] : undefined;
  return {
    ...rowOf(typed ? { ...offer, price: Number(typed), priceText: undefined } : offer),
    detail: {
      text: await enrich(offer.text ?? "", offer.item),
      uuid: offer.item?.uuid,
      ways: isForSale ? offer.ways : [],
      mayAsk: isForSale && !game.user.isGM && stateOf(offer) === "locked",
      repricing: isForSale && offer.mayReprice && { key: priceKey(offer), value: typed ?? offer.price },
    },
  };
}

/** Its view supplies the action `buy`: from `buyActions` or `builderBuyActions`. */
export async function renderBrowser(page: Page<GameActor>, browser: Browser): Promise<string> {
  const { subject } = page;
  const { id: list } = browser;
  const stock = await stockOf(
    subject,
    list,
    async () => browser.offers?.() ?? (await shopOf(subject)).offers(subject),
  );
  const render = () => renderStock(page, browser, stock);
  redrawAlone(page, `${list}.search`, { key: `browser-${list}`, render });
  return render();
}

async function renderStock(page: Page<GameActor>, browser: Browser, stock: Stock): Promise<string> {
  const { state } = page;
  const { id: list, isFree } = browser;
  const setting = (name: string) => state[`${list}.${name}`] ?? "";
  const [search, onlyOpen, chosen] = [setting("search"), setting("open"), stock.byId.get(setting("chosen"))];
  const category = stock.categories.has(setting("category")) ? setting("category") : "";
  const { groups = [], inTrees = [], treeGroups = [] } = stock.categories.get(category) ?? {};
  const isTree = Boolean(setting("tree")) && inTrees.length > 0;
  // A tree always shows one group, and keeps to it when the chosen offer is bought.
  const group = isTree
    ? ([setting("group"), chosen?.group].find((one) => one && treeGroups.includes(one)) ?? treeGroups[0])
    : groups.find((one) => one === setting("group"));
  if (isTree) state[`${list}.group`] = group;
  const isShelved = (offer: Offer) =>
    (!category || offer.category === category) && (!group || offer.group === group);

  const matches = stock.search(search).filter((offer) => !onlyOpen || stateOf(offer) === "open");
  const found = matches.filter((offer) => isShelved(offer) && !offer.isOwned && (search || !offer.isForeign));
  const limit = Number(setting("rows")) || FIRST_ROWS;
  const shown = isTree ? (chosen ? [chosen] : []) : found.slice(0, limit);
  const tree = { local: `${list}.chosen`, roots: inTrees.filter(isShelved), chosen };
  const groupOptions = asOptions(isTree ? treeGroups : groups);
  return template({
    list,
    search,
    onlyOpen,
    isFree,
    categories: stock.categories.size > 2 && {
      value: category,
      options: asOptions([...stock.categories.keys()].filter(Boolean)),
    },
    groups: groupOptions.length > 1 && {
      value: group,
      options: groupOptions,
      blank: !isTree && say("EH.Buy.AnyGroup"),
    },
    hasTree: inTrees.length > 0,
    tree: isTree && (await renderTree(stock, { ...tree, found: new Set(matches) })),
    rows: await Promise.all(
      shown.map(async (offer) =>
        offer === chosen ? openedRow(page, offer, browser) : { ...rowOf(offer), detail: undefined },
      ),
    ),
    count: say(found.length ? "EH.Buy.Count" : "EH.Buy.NoMatch", {
      shown: shown.length,
      found: found.length,
    }),
    more: found.length > limit && limit + MORE_ROWS,
  });
}

/** For any control with an offer's id in `data-offer`. */
export const buyActions: Actions<GameActor> = {
  async buy({ subject, state }, { offer: id = "", way }) {
    const offer = await requireOffer(subject, id);
    const typed = offer.mayReprice ? state[priceKey(offer)] : undefined;
    await buy(subject, offer, { way, price: typed ? Number(typed) : undefined });
  },

  askLeave: async ({ subject }, { offer = "" }) => askToBuy(subject, await requireOffer(subject, offer)),
};

export const builderBuyActions: Actions<GameActor> = {
  buy: async ({ subject }, { offer = "" }) => buyInBuilder(subject, await requireOffer(subject, offer)),
};
