import { EMBEDDED_FIELDS } from "../core/constants.js";
import { fromUuidSync } from "../core/from-uuid.js";
import { game, getDocumentClass } from "../core/game.js";
import { Hooks } from "../core/hooks.js";
import { isPlainObject } from "../data/objects.js";
import { ForcedDeletion } from "../data/operators.js";
import { collectionOf } from "./operations.js";

const VERBS = { create: "Create", update: "Update", delete: "Delete" };

function guarded(callback) {
  try {
    callback();
  } catch (error) {
    reportError(error);
  }
}

/** Puts a stored top-level document into its collection, or sets it aside if it is invalid. */
export function loadDocument(type, source) {
  const collection = collectionOf(type);
  const Document = getDocumentClass(type);
  const known = collection.get(source._id);
  try {
    if (known) known._adopt({ ...known._initializeSource(source), ...known._sparedBy(source) });
    else collection.set(source._id, new Document(source));
  } catch (cause) {
    if (!known) collection.invalidDocumentIds.add(source._id);
    reportError(new Error(`${type} "${source.name ?? source._id}" is invalid. ${cause.message}`, { cause }));
  }
}

function notifyAncestors({ action, type, entries, userId }, documents, options) {
  const { parent } = options;
  const field = EMBEDDED_FIELDS[parent?.documentName]?.[type];
  const data = action === "delete" ? entries.map(({ _id }) => _id) : entries;
  for (let ancestor = field && parent; ancestor; ancestor = ancestor.parent) {
    const method = `_on${VERBS[action]}DescendantDocuments`;
    guarded(() => ancestor[method](parent, field, documents, data, options, userId));
  }
}

const hasDeletion = (changes) =>
  changes instanceof ForcedDeletion || (isPlainObject(changes) && Object.values(changes).some(hasDeletion));

/** Brings unlinked actors up to date, then tells each token whose actor the write was to. */
function refreshTokens({ rootType, roots, type, parentUuid, entries }, options) {
  const isBase = rootType === "Actor";
  const deleters = isBase && type === "Actor" ? entries.filter(({ system }) => hasDeletion(system)) : [];
  for (const token of game.scenes.contents.flatMap(({ tokens }) => tokens.contents)) {
    const isRelated = isBase
      ? roots.some(({ _id }) => _id === token.actorId)
      : parentUuid?.startsWith(token.uuid);
    const keepsDeleted = deleters.some(({ _id }) => _id === token.actorId);
    guarded(() => token._refreshActor({ render: isBase, keepsDeleted }));
    if (isRelated) guarded(() => token._onRelatedUpdate(entries[0], options));
  }
}

/** Carries out on this client a write that the server has accepted from any client. */
export function receiveWrite(write) {
  const { action, type, parentUuid, entries, rootType, roots, userId } = write;
  const parent = fromUuidSync(parentUuid);
  if (parentUuid && !parent) return;
  const options = { ...write.options, parent };
  const lookUp = () => entries.map(({ _id }) => collectionOf(type, parent).get(_id));

  const deleted = action === "delete" ? lookUp() : null;
  if (deleted && !parent) for (const { _id } of entries) collectionOf(type).delete(_id);
  for (const source of roots) loadDocument(rootType, source);
  if (["Actor", "Scene"].includes(rootType)) refreshTokens(write, options);

  const documents = deleted ?? lookUp();
  documents.forEach((document, index) => {
    if (!document) return;
    const data = action === "delete" ? [] : [entries[index]];
    guarded(() => document[`_on${VERBS[action]}`](...data, options, userId));
    Hooks.callAll(`${action}${type}`, document, ...(action === "update" ? data : []), options, userId);
  });
  notifyAncestors(write, documents.filter(Boolean), options);
}
