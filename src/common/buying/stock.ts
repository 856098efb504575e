/** A browser's offers, worked out once and kept until a document changes, so that a keystroke only searches them. */
import type { GameActor } from "../../documents/models.ts";
import { HOLDING_HOOKS } from "../../ui/pages.ts";
import { obstaclesTo } from "./buy.ts";
import { searchOver } from "./rules/search.ts";
import type { Offer } from "./shop.ts";

export type OfferState = "owned" | "open" | "locked";

export const stateOf = (offer: Offer): OfferState =>
  offer.isOwned ? "owned" : obstaclesTo(offer).length ? "locked" : "open";

function stockFrom(offers: Offer[]) {
  const byId = new Map(offers.map((offer) => [offer.id, offer]));
  const groupsOf = (some: Offer[]) =>
    [...new Set(some.flatMap(({ group }) => group || []))].sort((a, b) => a.localeCompare(b));
  const shelved = offers.filter(({ isForeign }) => !isForeign);
  const categories = new Map([["", shelved], ...Map.groupBy(shelved, ({ category }) => category)]);
  const linked = new Set(
    offers.flatMap(({ id, prerequisites = [] }) =>
      prerequisites.flatMap((earlier) => (byId.has(earlier) ? [id, earlier] : [])),
    ),
  );
  const { open = [], locked = [], owned = [] } = Object.groupBy(offers, stateOf);
  return {
    byId,
    search: searchOver([...open, ...locked, ...owned]),
    /** By category, with a blank one for all: its groups, and the offers in it that have a place in a tree. */
    categories: new Map(
      [...categories].map(([category, own]) => {
        const inTrees = own.filter(({ id }) => linked.has(id));
        return [category, { groups: groupsOf(own), inTrees, treeGroups: groupsOf(inTrees) }];
      }),
    ),
  };
}

export type Stock = ReturnType<typeof stockFrom>;

const stocks = new Map<string, Promise<Stock>>();
const CHANGES = ["updateActor", "createSetting", "updateSetting", "updateUser", ...HOLDING_HOOKS] as const;
for (const hook of CHANGES) Hooks.on(hook, () => stocks.clear());

export async function stockOf(actor: GameActor, list: string, offers: () => Promise<Offer[]>) {
  // Foundry may begin a sheet's redraw just before it calls the hook that says what changed.
  await Promise.resolve();
  const packs = game.packs.map((pack) => (pack.visible ? pack.index.size : 0));
  const key = [actor.uuid, list, ...packs].join();
  const stock = stocks.get(key) ?? offers().then(stockFrom);
  stocks.set(key, stock);
  return stock.catch((error: unknown) => {
    stocks.delete(key);
    throw error;
  });
}
