import { request } from "../core/connection.js";
import { WORLD_COLLECTIONS } from "../core/constants.js";
import { game, getDocumentClass } from "../core/game.js";
import { Hooks } from "../core/hooks.js";
import { notProvided, refuseOldForms } from "../core/strict.js";
import { expandObject, isEmpty } from "../data/objects.js";
import { EmbeddedCollectionField } from "./document-fields.js";
import { sanitise } from "./sanitise.js";

export function collectionOf(type, parent) {
  return parent ? parent.getEmbeddedCollection(type) : game[WORLD_COLLECTIONS[type]];
}

function readOperation({ parent = null, pack, ...options }) {
  refuseOldForms(...Object.keys(options));
  const packId = pack ?? parent?.pack;
  if (packId) throw new Error(`You may not modify the compendium ${packId}, which is locked.`);
  if (options.recursive === false) throw notProvided("the update option recursive: false");
  return { parent, options: { ...options, parent } };
}

/** The `_pre` method and then the `pre` hook, which run on this client only and may veto the write. */
async function isAllowed(verb, document, ...args) {
  if ((await document[`_pre${verb}`](...args, game.user)) === false) return false;
  return Hooks.call(`pre${verb}${document.documentName}`, document, ...args, game.user.id);
}

async function send(action, type, entries, { parent, ...options }) {
  if (!entries.length) return [];
  for (const entry of entries)
    sanitise(type, entry, entry.type ?? collectionOf(type, parent).get(entry._id)?.type);
  return request("modify", { action, type, parentUuid: parent?.uuid, entries, options });
}

const stillThere = (ids, type, parent) => ids.flatMap((id) => collectionOf(type, parent).get(id) ?? []);

export async function createDocuments(type, list, operation) {
  const { parent, options } = readOperation(operation);
  const pending = [];
  for (const given of list) {
    const data = expandObject(given.toObject?.() ?? given);
    if (!options.keepId) delete data._id;
    const document = new (getDocumentClass(type))(data, { parent });
    if (await isAllowed("Create", document, data, options)) pending.push(document);
  }
  if ((await getDocumentClass(type)._preCreateOperation(pending, options, game.user)) === false) return [];
  const entries = pending.map(({ _source }) => _source);
  return stillThere(await send("create", type, entries, options), type, parent);
}

export async function updateDocuments(type, updates, operation) {
  const { parent, options } = readOperation(operation);
  const entries = [];
  for (const update of updates) {
    const changes = expandObject(update);
    const document = collectionOf(type, parent).get(changes._id, { strict: true });
    if (!(await isAllowed("Update", document, changes, options))) continue;
    const embedded = Object.keys(changes).find(
      (key) => document.schema.get(key) instanceof EmbeddedCollectionField,
    );
    if (embedded) throw notProvided(`updates to "${embedded}" through their parent`);
    const diff = document.updateSource(changes, { dryRun: true });
    if (options.diff === false) entries.push(changes);
    else if (!isEmpty(diff)) entries.push({ ...diff, _id: document.id });
  }
  return stillThere(await send("update", type, entries, options), type, parent);
}

export async function deleteDocuments(type, ids, operation) {
  const { parent, options } = readOperation(operation);
  const collection = collectionOf(type, parent);
  const documents = [];
  for (const id of options.deleteAll ? [...collection.keys()] : ids) {
    const document = collection.get(id, { strict: true });
    if (await isAllowed("Delete", document, options)) documents.push(document);
  }
  const entries = documents.map(({ id }) => ({ _id: id }));
  await send("delete", type, entries, options);
  return documents;
}
