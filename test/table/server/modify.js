import { EMBEDDED_FIELDS, LEVELS } from "../core/constants.js";
import { mayModify, ownershipLevel } from "../core/permissions.js";
import { parseUuid, randomID } from "../data/uuid.js";
import { childStore, listStore } from "./stores.js";

function isOwner(user, { type, source }, parent, actors) {
  if (type === "User") return source._id === user._id;
  if (type === "ChatMessage") return source.author === user._id;
  if (parent && !["Token", "Combatant", "Actor"].includes(type))
    return isOwner(user, parent, parent.parent, actors);
  const owned = "actorId" in source ? actors.find(({ _id }) => _id === source.actorId) : source;
  return ownershipLevel(owned?.ownership, user._id) === LEVELS.OWNER;
}

function stamp(entry, action, user, now) {
  const stats = { modifiedTime: now(), lastModifiedBy: user._id };
  entry._stats = {
    ...entry._stats,
    ...stats,
    ...(action === "create" && { createdTime: stats.modifiedTime }),
  };
}

/** An update never reaches a document's children, so clients keep those that they have. */
function withoutChildren(type, source) {
  const children = Object.values(EMBEDDED_FIELDS[type] ?? {});
  return Object.fromEntries(Object.entries(source).filter(([name]) => !children.includes(name)));
}

/**
 * Checks and applies one write. It changes copies, so a refused entry undoes the whole batch. Returns the
 * new list of top-level documents, and the ones in it that changed, from which clients rebuild their own.
 */
export function modify(
  documents,
  user,
  { action, type, parentUuid, entries },
  { now = Date.now, newId = randomID } = {},
) {
  const steps = parentUuid ? parseUuid(parentUuid).steps : [];
  const rootType = steps[0]?.type ?? type;
  if (action === "create") for (const entry of entries) entry._id ??= newId();
  const rootIds = new Set(parentUuid ? [steps[0].id] : entries.map(({ _id }) => _id));
  const isRoot = ({ _id }) => rootIds.has(_id);
  const list = documents[rootType].map((source) => (isRoot(source) ? structuredClone(source) : source));
  if (parentUuid && !list.some(isRoot)) throw new Error(`${parentUuid} does not exist.`);
  const { store, parent } = parentUuid
    ? childStore(list.find(isRoot), steps, type, documents.Actor)
    : { store: listStore(list) };

  for (const entry of entries) {
    const existing = store.get(entry._id);
    if (action === "create" && existing) throw new Error(`The ${type} id "${entry._id}" is already taken.`);
    if (action !== "create" && !existing) throw new Error(`${type} "${entry._id}" does not exist.`);
    if (!store[action]) throw new Error(`Nobody can ${action} a token's own ${type}.`);
    const owns = isOwner(user, { type, source: existing ?? entry }, parent, documents.Actor);
    if (!mayModify(user, { type, action, owns, embedded: Boolean(parent), changes: entry })) {
      throw new Error(`User ${user.name} lacks permission to ${action} ${type} [${entry._id}].`);
    }
    if (action !== "delete" && (existing ?? entry)._stats) stamp(entry, action, user, now);
    store[action](entry);
  }
  const roots = list.filter(isRoot);
  const isOwnUpdate = action === "update" && !parentUuid;
  return { rootType, list, roots: isOwnUpdate ? roots.map((root) => withoutChildren(type, root)) : roots };
}
