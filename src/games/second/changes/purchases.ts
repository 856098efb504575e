/** Purchases with XP. Each moves the ledger and the trait in one change, so that one undo takes back both. */
import { requireEntry, requireXp } from "../../../common/ledger/changes.ts";
import { newEntry, type Entry } from "../../../common/ledger/rules/ledger.ts";
import { isReady } from "../../../common/ledger/rules/training.ts";
import { labelOf } from "../../../common/ledger/words.ts";
import { Style } from "../../../common/styles/models/style.ts";
import { setAt, valueAt } from "../../../documents/edits.ts";
import { refusal, say } from "../../../documents/language.ts";
import { findItem } from "../../../documents/lookup.ts";
import { itemsOf, type GameItem } from "../../../documents/models.ts";
import { copyOf, type ItemData } from "../../../documents/writes.ts";
import type { Exalt, ExaltData } from "../models/exalt.ts";
import { MAX_RATING } from "../rules/traits.ts";
import { exaltChange } from "./exalt-change.ts";

type Terms = Pick<Entry, "trait" | "rating" | "reason">;

function partsOf({ trait }: Terms) {
  const [sort = "", ...rest] = trait.split(":");
  return { sort, key: rest.join(":") };
}

function pathOf(terms: Terms): string | undefined {
  const { sort, key } = partsOf(terms);
  return new Map([
    ["attribute", `attributes.${key}`],
    ["ability", `abilities.${key}`],
    ["virtue", `virtues.${key}`],
    ["essence", "essence"],
    ["willpower", "willpower.rating"],
  ]).get(sort);
}

const outOfStep = ({ reason: name }: Terms, rating: number) =>
  refusal("EH.Second.Xp.OutOfStep", { name, rating });

function moveDot(draft: ExaltData, terms: Terms, from: number, to: number): void {
  const path = pathOf(terms);
  if (!path) return;
  if (to > MAX_RATING) throw refusal("EH.Second.Xp.Ceiling", { name: terms.reason, most: MAX_RATING });
  if ((valueAt(draft, path) ?? 0) !== from) throw outOfStep(terms, from);
  setAt(draft, path, to);
}

/** The Style that a purchase is a dot of. */
function styleOf(actor: Exalt, terms: Terms & { item?: string }, rank: number): GameItem {
  const styles = itemsOf(actor, Style);
  // A language is bought blank, and has its tongue filled in later.
  const namesakes = styles.filter(({ name }) => name === terms.reason);
  const style =
    styles.find(({ id }) => id === terms.item) ??
    styles.find(({ system }) => system.title === terms.reason) ??
    (namesakes.length === 1 ? namesakes[0] : undefined);
  if (!style) throw outOfStep(terms, rank);
  return style;
}

/** The first dot of a Style brings the item; this is for the dots after it. */
function moveRank(
  draftOf: (itemId: string) => object,
  actor: Exalt,
  terms: Terms,
  from: number,
  to: number,
): void {
  if (partsOf(terms).sort !== "style") return;
  const style = draftOf(styleOf(actor, terms, from).id);
  if (valueAt(style, "rank") !== from) throw outOfStep(terms, from);
  setAt(style, "rank", to);
}

/** Puts a bought dot on a Style, or marks as learnt a Charm or spell that was already on the sheet. */
function teach(draftOf: (itemId: string) => object, actor: Exalt, terms: Terms): void {
  const { sort, key } = partsOf(terms);
  moveRank(draftOf, actor, terms, terms.rating - 1, terms.rating);
  if (sort !== "held") return;
  if (!actor.items.has(key)) throw refusal("EH.Second.Xp.LeftSheet", { name: terms.reason });
  setAt(draftOf(key), "isUnlearnt", false);
}

async function itemsBought(terms: Terms): Promise<ItemData[]> {
  const { sort, key } = partsOf(terms);
  if (sort !== "item") return [];
  const [uuid, trait] = key.split(":");
  const source = await findItem(uuid);
  if (!source) throw refusal("EH.Second.Xp.SourceGone", { name: terms.reason });
  const copy = copyOf(source);
  const learnt = terms.rating ? { rank: terms.rating } : { isUnlearnt: false };
  const system = { ...copy.system, ...learnt, ...(trait && { trait }) };
  return [{ ...copy, system, ...(trait && { name: terms.reason }) }];
}

/** A Style leaves only with its first dot. */
function itemsRefunded(actor: Exalt, terms: Terms & { item: string }): string[] {
  if (!terms.rating) return [terms.item];
  if (partsOf(terms).sort !== "item") return [];
  const { id, system } = styleOf(actor, terms, terms.rating);
  if (valueAt(system, "rank") !== terms.rating) throw outOfStep(terms, terms.rating);
  return [id];
}

function gain(draft: ExaltData, entry: Entry, actor: Exalt, [itemId = entry.item]: string[]): void {
  moveDot(draft, entry, entry.rating - 1, entry.rating);
  const item = partsOf(entry).sort === "style" ? styleOf(actor, entry, entry.rating - 1).id : itemId;
  Object.assign(entry, { kind: entry.price ? "purchase" : "gift", item });
}

const TERMS = { entry: "", trait: "", rating: 0, reason: "" };
const nameOf = (terms: Terms) => labelOf({ ...terms, kind: "purchase" });

export const buy = exaltChange({
  id: "second.buy",
  recap: { topic: "purchases" },
  args: {
    ...TERMS,
    price: 0,
    paid: 0,
    days: 0,
    now: 0,
    at: 0,
    trains: false,
    gains: false,
  },
  describe(args) {
    const { price, paid, gains, trains } = args;
    const terms = { name: nameOf(args), price, paid, owed: price - paid };
    if (!gains) return say(trains ? "EH.Second.Xp.Begins" : "EH.Second.Xp.Saves", terms);
    if (!price) return say("EH.Second.Xp.Given", terms);
    return say(paid < price ? "EH.Second.Xp.Borrows" : "EH.Second.Xp.Bought", terms);
  },
  grants: (args) => (args.gains ? itemsBought(args) : []),
  editItems(draftOf, args, actor) {
    if (args.gains) teach(draftOf, actor, args);
  },
  apply(draft, { entry: id, paid, now, trains, gains, ...terms }, actor, itemIds) {
    const isTwin = ({ kind, trait, reason }: Entry) =>
      kind === "goal" && trait === terms.trait && reason === terms.reason;
    if (Object.values(draft.ledger).some(isTwin))
      throw refusal("EH.Second.Xp.Already", { name: terms.reason });
    requireXp(draft.ledger, paid, actor);
    const { sort, key } = partsOf(terms);
    const entry = newEntry({ ...terms, kind: "goal", amount: 0 - paid, trainedFrom: trains ? now : null });
    if (sort === "held") entry.item = key;
    if (gains) gain(draft, entry, actor, itemIds);
    draft.ledger[id] = entry;
  },
});

export const complete = exaltChange({
  id: "second.complete",
  recap: { topic: "purchases" },
  // Without `isEarned`, a GM is granting it before it is paid for or trained.
  args: { ...TERMS, isEarned: false, now: 0 },
  describe: (args) => say("EH.Second.Xp.Gains", { name: nameOf(args) }),
  grants: (args) => itemsBought(args),
  editItems: (draftOf, args, actor) => teach(draftOf, actor, args),
  apply(draft, { entry: id, isEarned, now }, actor, itemIds) {
    const entry = requireEntry(draft.ledger, id, ["goal"]);
    if (isEarned && !isReady(entry, now)) throw refusal("EH.Second.Xp.NotReady", { name: entry.reason });
    gain(draft, entry, actor, itemIds);
  },
});

export const refund = exaltChange({
  id: "second.refund",
  recap: { topic: "purchases" },
  args: { ...TERMS, item: "", paid: 0, at: 0 },
  describe: (args) => say("EH.Second.Xp.Refunded", { name: nameOf(args), paid: args.paid }),
  editItems: (draftOf, args, actor) => moveRank(draftOf, actor, args, args.rating, args.rating - 1),
  revokes: (args, actor) => itemsRefunded(actor, args),
  apply(draft, { entry: id, at }) {
    const entry = requireEntry(draft.ledger, id, ["purchase", "gift"]);
    moveDot(draft, entry, entry.rating, entry.rating - 1);
    Object.assign(entry, { kind: "refunded", refundedAt: at });
  },
});

export const purchaseChanges = [buy, complete, refund];
