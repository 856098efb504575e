/** One actor as a step would leave it. Each function returns a new draft, so a refused change leaves no trace. */
import { editsBetween, same, valueAt, type Edit } from "../../documents/edits.ts";
import { refusal } from "../../documents/language.ts";
import { nameOf } from "../../documents/lookup.ts";
import { itemById, type GameActor, type GameItem } from "../../documents/models.ts";
import { graveStatusesGained } from "../../documents/what-if.ts";
import { cleaned, draftOf, type ActorData, type ItemData } from "../../documents/writes.ts";
import { signatureOf, type Change } from "../change.ts";
import { digestOf } from "../../documents/digest.ts";
import { BLANK_RECEIPT, type Receipt } from "../receipts.ts";

export interface ActorDraft {
  readonly actor: GameActor;
  readonly system: object;
  /** All of the actor's receipts, oldest first. */
  readonly receipts: Receipt[];
  readonly arriving: ItemData[];
  readonly leaving: ItemData[];
  /** The system data of the items that were edited, by id. */
  readonly itemSystems: Record<string, object>;
  /** By item id, new values outside the system data, by dotted path. Undefined removes one. */
  readonly itemFields?: Record<string, Record<string, unknown>>;
  /** By id, the other actors that its changes bring into the world, or with null take out of it. */
  readonly offspring?: Record<string, ActorData | null>;
}

/** What a receipt says of where its change came from. */
export type Origin = Pick<Receipt, "source" | "title" | "isByGM"> & Partial<Pick<Receipt, "partners">>;

export const idsOf = (items: ItemData[]): string[] => items.map((item) => item._id ?? "");

/** An item that the actor holds in this draft, as the draft has it. */
function itemIn(draft: ActorDraft, id: string): ItemData | undefined {
  if (idsOf(draft.leaving).includes(id)) return undefined;
  const held = itemById(draft.actor, id)?.toObject() as ItemData | undefined;
  const data = draft.arriving.find(({ _id }) => _id === id) ?? held;
  return data && { ...data, system: draft.itemSystems[id] ?? data.system };
}

export function withItems(draft: ActorDraft, added: ItemData[], removedIds: string[]): ActorDraft {
  const addedIds = idsOf(added);
  const isNew = ({ _id = "" }: ItemData) =>
    !draft.actor.items.has(_id) && !idsOf(draft.arriving).includes(_id);
  const held = removedIds.filter((id) => draft.actor.items.has(id)).flatMap((id) => itemIn(draft, id) ?? []);
  return {
    ...draft,
    arriving: [...draft.arriving, ...added.filter(isNew)].filter(({ _id = "" }) => !removedIds.includes(_id)),
    leaving: [...draft.leaving.filter(({ _id = "" }) => !addedIds.includes(_id)), ...held],
  };
}

/** Adds a receipt as the newest, in place of any earlier one for the same change. */
export function withReceipt(
  draft: ActorDraft,
  fields: Partial<Receipt> & Origin & { id: string },
): ActorDraft {
  const order = (draft.receipts.at(-1)?.order ?? 0) + 1;
  const others = draft.receipts.filter(({ source, id }) => source !== fields.source || id !== fields.id);
  return { ...draft, receipts: [...others, { ...BLANK_RECEIPT, ...fields, actor: draft.actor.uuid, order }] };
}

/** An item's value outside its system data, as the draft has it. */
export function fieldIn(
  { itemFields = {} }: Pick<ActorDraft, "itemFields">,
  item: GameItem,
  path: string,
): unknown {
  const set = itemFields[item.id] ?? {};
  return path in set ? set[path] : valueAt(item.toObject(), path);
}

async function editedItems(draft: ActorDraft, { kind, args }: Change) {
  const opened = new Map<string, { item: GameItem; before: object; after: object }>();
  const open = (id: string) => {
    const item = itemById(draft.actor, id);
    if (!item || !itemIn(draft, id)) throw refusal("EH.Error.ItemGone", { name: nameOf(draft.actor) });
    const before = draft.itemSystems[id] ?? draftOf(item);
    const entry = opened.get(id) ?? { item, before, after: structuredClone(before) };
    opened.set(id, entry);
    return entry.after;
  };
  kind.editItems?.(open, args, draft.actor);
  const rewrites = (await kind.rewritesItems?.(args, draft.actor)) ?? [];
  for (const { id, system } of rewrites) Object.assign(open(id), system);
  return [...opened.values()].flatMap(({ item, before, after }) => {
    const system = cleaned(item, after);
    const fields = Object.entries(rewrites.find(({ id }) => id === item.id)?.fields ?? {})
      .map(([path, value]): Edit => ({ path, before: fieldIn(draft, item, path), after: value }))
      .filter((edit) => !same(edit.before, edit.after));
    const edits = editsBetween(before, system);
    return edits.length || fields.length ? { item: item.id, system, edits, fields } : [];
  });
}

/** Throws what the change's kind refuses. */
export async function withChange(draft: ActorDraft, change: Change, origin: Origin): Promise<ActorDraft> {
  const { actor } = draft;
  const { id, kind, args } = change;
  // The same change always makes the same ids, so what names an item survives an undo and a second apply.
  const granted = ((await kind.grants?.(args, actor)) ?? []).map((item, index) => ({
    ...item,
    _id: digestOf(`${origin.source} ${signatureOf(change)} ${index}`),
  }));
  const revoked = (kind.revokes?.(args, actor) ?? []).flatMap((itemId) => itemIn(draft, itemId) ?? []);
  const created = (await kind.creates?.(args, actor)) ?? [];
  const offspring = { ...draft.offspring, ...Object.fromEntries(created.map((data) => [data._id, data])) };
  const edited = await editedItems(draft, change);
  const itemFields = structuredClone(draft.itemFields ?? {});
  for (const { item, fields } of edited)
    for (const { path, after } of fields) (itemFields[item] ??= {})[path] = after;
  const changed = structuredClone(draft.system);
  kind.apply?.(changed, args, actor, idsOf(granted));
  const system = cleaned(actor, changed);
  const itemSystems = {
    ...draft.itemSystems,
    ...Object.fromEntries(edited.map((one) => [one.item, one.system])),
  };
  return withReceipt(
    withItems({ ...draft, system, itemSystems, itemFields, offspring }, granted, idsOf(revoked)),
    {
      ...origin,
      id,
      kind: kind.id,
      args: JSON.stringify(args),
      edits: editsBetween(draft.system, system),
      itemEdits: edited.map(({ item, edits, fields }) => ({
        item,
        edits,
        ...(fields.length > 0 && { fields }),
      })),
      granted: idsOf(granted),
      revoked: JSON.stringify(revoked),
      created: idsOf(created),
    },
  );
}

/** Marks the newest receipt with the fall or Curse that its change brought. */
export function withNews(before: ActorDraft, after: ActorDraft): ActorDraft {
  const receipt = after.receipts.at(-1);
  const brings =
    receipt?.edits.length && graveStatusesGained(after.actor, before.system, after.system).join(" ");
  return brings ? { ...after, receipts: after.receipts.with(-1, { ...receipt, brings }) } : after;
}

/** The items that the actor would hold. Those that are new or edited are unsaved copies. */
export function itemsIn(draft: ActorDraft): GameItem[] {
  const { actor, arriving, leaving, itemSystems } = draft;
  const unsaved = (data: ItemData | undefined) =>
    new Item.implementation(structuredClone(data) as Item.CreateData, { parent: actor }) as GameItem;
  const gone = idsOf(leaving);
  const kept = (actor.items.contents as GameItem[]).filter(({ id }) => !gone.includes(id));
  return [
    ...kept.map((item) => (item.id in itemSystems ? unsaved(itemIn(draft, item.id)) : item)),
    ...arriving.map(unsaved),
  ];
}
