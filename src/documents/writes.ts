/** Every write of system data. Each sends only what changed, so other users' edits survive. */
import { editsBetween, type Edit } from "./edits.ts";
import { toFoundry } from "./foundry-casts.ts";
import { refusal } from "./language.ts";
import { nameOf } from "./lookup.ts";
import type { DataModelClass, GameActor, GameItem } from "./models.ts";
import { fingerprintOf, ORIGIN, type Content } from "./origin.ts";
import { oneAtATime } from "./one-at-a-time.ts";

export interface Writable {
  readonly uuid: string;
  readonly system?: unknown;
  update(changes: never): Promise<unknown>;
}

const modelOf = (document: Writable) => document.system as InstanceType<DataModelClass>;

export const draftOf = (document: Writable): object => modelOf(document).toObject();

/** A draft as a detached model: defaults filled in and numbers clamped. Throws if it is invalid. */
export const modelFrom = (document: Writable, draft: object) =>
  new (modelOf(document).constructor as DataModelClass)(structuredClone(draft));

export const cleaned = (document: Writable, draft: object): object => modelFrom(document, draft).toObject();

export const asUpdate = (edits: Edit[], root = "system"): Record<string, unknown> =>
  Object.fromEntries(edits.map(({ path, after }) => [`${root}.${path}`, after === undefined ? _del : after]));

/** Updates by dotted keys, which Foundry takes and its types do not. */
export async function write(document: Writable, changes: Record<string, unknown>): Promise<void> {
  if (Object.keys(changes).length) await document.update(toFoundry(changes));
}

const inTurn = oneAtATime();

/** Lets `change` edit a copy of a document's system data, then stores the difference. */
export async function revise<Data extends object>(
  document: Writable & { system: { toObject(): Data } },
  change: (draft: Data) => void,
): Promise<void>;
export async function revise(document: Writable, change: (draft: object) => void): Promise<void>;
export async function revise(document: Writable, change: (draft: object) => void): Promise<void> {
  await inTurn(document.uuid, () => {
    const draft = draftOf(document);
    change(draft);
    return write(document, asUpdate(editsBetween(draftOf(document), cleaned(document, draft))));
  });
}

export interface ItemData {
  _id?: string;
  name: string;
  type: string;
  img?: string;
  sort?: number;
  system?: object;
}

export interface ActorData extends ItemData {
  _id: string;
}

export const contentOf = (item: GameItem): Content => ({
  name: item.name,
  img: item.img,
  system: draftOf(item),
});

/** The data for a copy of an item. It records the original as its origin; a copy of a copy keeps the first's. */
export function copyOf(item: GameItem): ItemData {
  const copy = item.pack
    ? game.items.fromCompendium(item, { clearFolder: true })
    : { ...item.toObject(), _id: undefined };
  if (!item.parent)
    foundry.utils.setProperty(copy, ORIGIN, { uuid: item.uuid, fingerprint: fingerprintOf(contentOf(item)) });
  return copy as ItemData;
}

/** Foundry drops a write in silence when a module vetoes it. */
export const vetoed = (actor: GameActor) => refusal("EH.Error.Vetoed", { name: nameOf(actor) });

/** Adds items after the ones that an actor has, all or none. Data with an `_id` keeps it. */
export async function addItems(actor: GameActor, items: ItemData[]): Promise<GameItem[]> {
  if (!items.length) return [];
  const last = Math.max(0, ...actor.items.map((item) => item.sort));
  const data = items.map((item, index) => ({
    ...item,
    _id: item._id ?? foundry.utils.randomID(),
    sort: last + (index + 1) * CONST.SORT_INTEGER_DENSITY,
  }));
  const added = (await actor.createEmbeddedDocuments("Item", toFoundry(data), {
    keepId: true,
  })) as GameItem[];
  if (added.length === items.length) return added;
  await removeItems(
    actor,
    added.map(({ id }) => id),
  );
  throw vetoed(actor);
}

export async function removeItems(actor: GameActor, ids: string[]): Promise<void> {
  const held = ids.filter((id) => actor.items.has(id));
  if (held.length) await actor.deleteEmbeddedDocuments("Item", held);
}

/** Foundry leaves a deleted actor its places in fights. */
export async function removeCombatantsOf(actorIds: string[]): Promise<void> {
  for (const combat of game.combats) {
    const ids = combat.combatants.contents.flatMap(
      ({ id, actorId }) => (actorIds.includes(actorId ?? "") && id) || [],
    );
    if (ids.length) await combat.deleteEmbeddedDocuments("Combatant", ids);
  }
}
