/** The paths on offer, and how the sheet and the builder buy and refund. */
import { editsBetween, same, setAt } from "../../../documents/edits.ts";
import { say } from "../../../documents/language.ts";
import { catalogue } from "../../../documents/lookup.ts";
import { turns } from "../../../documents/turns.ts";
import { addItems, draftOf, removeItems, revise } from "../../../documents/writes.ts";
import type { Change } from "../../../rolls/change.ts";
import { makeChanges } from "../../../rolls/intents.ts";
import { announce } from "../../../rolls/notice.ts";
import { confirm } from "../../../ui/dialogs.ts";
import type { Actions, Page } from "../../../ui/view.ts";
import { heldPaths, keyOf, pathCopy, trade, type PathItem } from "../changes/purchases.ts";
import { DisciplineModel } from "../models/discipline.ts";
import type { Exalt } from "../models/exalt.ts";
import { progressIn, type Character } from "../rules/character.ts";
import { ratingOf, traitOf } from "../rules/prices.ts";
import * as purchases from "../rules/purchases.ts";
import { traitName } from "../words.ts";

let stock: { stamp: string; items: Promise<PathItem[]> } | undefined;

/** Every path on offer, by key. Reading compendia asks the server, so it is done again only when items come or go. */
export async function onOffer(): Promise<Map<string, PathItem>> {
  const visible = game.items.filter((item) => item.visible).map((item) => item.id);
  const stamp = [...visible, ...game.packs.map((pack) => (pack.visible ? pack.index.size : 0))].join();
  if (stock?.stamp !== stamp) stock = { stamp, items: catalogue("discipline", DisciplineModel) };
  const items = await stock.items.catch((error: unknown) => {
    stock = undefined;
    throw error;
  });
  // A path in the world replaces a compendium's path of the same key.
  return new Map([...items, ...items.filter((item) => !item.pack)].map((item) => [keyOf(item), item]));
}

export interface Shop {
  /** A draft that knows every path on offer, so that a violation can name the rank that would mend it. */
  character: Character;
  items: Map<string, PathItem>;
}

export async function shopFor(actor: Exalt): Promise<Shop> {
  const items = new Map([
    ...(await onOffer()),
    ...heldPaths(actor).map((item) => [keyOf(item), item] as const),
  ]);
  const disciplines = [...items.values()].map((item) => item.system.discipline);
  return { items, character: { ...actor.system.stored, disciplines } };
}

/** A path's item leaves with its last rank, unless the character's copy was edited. */
const isUnedited = (item: PathItem, offered: Map<string, PathItem>): boolean =>
  same(item.system.toObject(), offered.get(keyOf(item))?.system.toObject());

/** The builder writes directly, so its quick clicks wait for each other here. */
export const inBuilderTurn = turns();

/** Stores what the builder, or a correction in edit mode, does to a draft. Paths' items follow their ranks. */
export const reviseCharacter = (actor: Exalt, change: (draft: Character) => void): Promise<void> =>
  inBuilderTurn(actor.uuid, async () => {
    const offered = await onOffer();
    const { character, items } = await shopFor(actor);
    const held = heldPaths(actor);
    const wereOwned = held.filter((item) => progressIn(character, keyOf(item)).ranks);
    change(character);
    const isOwned = (item: PathItem) => progressIn(character, keyOf(item)).ranks > 0;
    const arriving = [...items.values()].filter((item) => isOwned(item) && !held.includes(item));
    const leaving = wereOwned.filter((item) => !isOwned(item) && isUnedited(item, offered));
    // The item comes first, so that no XP goes on a path that never arrives.
    const edits = editsBetween(draftOf(actor), { ...draftOf(actor), ...character, disciplines: undefined });
    await addItems(actor, arriving.map(pathCopy));
    await revise(actor, (draft) => {
      for (const { path, after } of edits) setAt(draft, path, after);
    });
    await removeItems(
      actor,
      leaving.map(({ id }) => id),
    );
  });

/** The builder lets rules be broken for the moment, and lists them until they are mended or allowed. */
export const isBuilding = (page: Page<Exalt>): boolean =>
  page.state.step !== undefined && !page.subject.system.built;

const build = (actor: Exalt, change: (draft: Character) => void): Promise<void> =>
  reviseCharacter(actor, (draft) => {
    change(draft);
    purchases.reprice(draft);
  });

/** Makes a choice that costs nothing: directly in the builder, and otherwise through the writer. */
export const choose = (page: Page<Exalt>, title: string, change: Change): Promise<void> =>
  isBuilding(page)
    ? build(page.subject, (draft) => change.kind.apply?.(draft, change.args, page.subject, []))
    : makeChanges(title, [change]);

export const shopActions: Actions<Exalt> = {
  /** Brings the trait whose id is in `data-field` to the rating in `data-value`. */
  async trade(page, { field = "", value }) {
    const actor = page.subject;
    const trait = traitOf(field);
    if (!trait) return;
    const { character, items } = await shopFor(actor);
    const terms = { name: traitName(character, trait), rating: Number(value) };
    const order = { ...terms, trait, at: Date.now(), isFree: game.user.isGM && Boolean(page.state.isFree) };
    if (isBuilding(page)) return build(actor, (draft) => purchases.trade(draft, order));

    const rise = order.rating - ratingOf(character, trait);
    if (!rise) return;
    const isRefund = rise < 0;
    if (isRefund) {
      const amount = -purchases.trade(character, order);
      if (!(await confirm(actor.name, say("EH.Worx.Sheet.RefundQuestion", { ...terms, amount })))) return;
    }
    const item = trait.of === "path" ? items.get(trait.key) : undefined;
    const source = item && item.parent !== actor && !isRefund ? item.uuid : "";
    const leaves = item && !order.rating && isUnedited(item, await onOffer()) ? keyOf(item) : "";
    await announce(actor, {
      title: say("EH.Ledger.Point", terms),
      img: item?.img,
      changes: [trade.on(actor.uuid, { ...order, trait: field, isRefund, source, leaves })],
    });
  },
};
