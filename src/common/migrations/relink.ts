/** Points a world's pictures and links at the images and pack documents that have been renamed. */
import { editsBetween, isTree } from "../../documents/edits.ts";
import { refusal } from "../../documents/language.ts";
import type { Renames } from "../../documents/renames.ts";
import { SYSTEM_ID } from "../../documents/system-id.ts";

export interface Linking {
  readonly uuid: string;
  readonly name?: string | null;
  toObject(): object;
  update(changes: never): Promise<unknown>;
}

/** Each old address with its new one. The longest comes first, so that a page is not taken for its journal. */
function addressesIn({ images = {}, documents = {} }: Renames): string[][] {
  const prefixed = (prefix: string, names: Record<string, string | null>) =>
    Object.entries(names)
      .sort(([a], [b]) => b.length - a.length)
      .flatMap(([old, name]) => (name ? [[prefix + old, prefix + name]] : []));
  return [...prefixed(`systems/${SYSTEM_ID}/`, images), ...prefixed(`Compendium.${SYSTEM_ID}.`, documents)];
}

/** The fields that are the document's own. Its embedded documents, and a token's, are stored by themselves. */
function ownFields(document: Linking): object {
  const isEmbedded = (key: string) => Reflect.get(document, key) instanceof Map;
  const fields = Object.fromEntries(Object.entries(document.toObject()).filter(([key]) => !isEmbedded(key)));
  if (isTree(fields.delta)) fields.delta = { ...fields.delta, items: [], effects: [] };
  return fields;
}

/** What an unlinked token's actor has of its own. Writing what it inherits would copy that into the token. */
export function ownChildren(token: TokenDocument, collection: "items" | "effects") {
  const own: { _id?: string | null }[] = token.toObject().delta?.[collection] ?? [];
  const held = token.actorLink ? [] : [...(token.actor?.[collection] ?? [])];
  return held.filter(({ id }) => own.some(({ _id }) => _id === id));
}

function* withEmbedded(document: Linking): Generator<Linking> {
  yield document;
  const children =
    document instanceof TokenDocument
      ? [...ownChildren(document, "items"), ...ownChildren(document, "effects")]
      : Object.keys(document.toObject()).flatMap((key) => {
          const field: unknown = Reflect.get(document, key);
          return field instanceof Map ? [...(field.values() as Iterable<Linking>)] : [];
        });
  for (const child of children) yield* withEmbedded(child);
}

/** Yields documents one at a time, and base actors before their tokens. */
export function* linkingDocuments(): Generator<Linking> {
  const { actors, items, scenes, combats, journal, tables, macros, messages } = game;
  for (const collection of [actors, items, scenes, combats, journal, tables, macros, messages]) {
    for (const document of collection.contents) yield* withEmbedded(document);
  }
}

export async function relink(document: Linking, due: Renames[]): Promise<void> {
  const before = JSON.stringify(ownFields(document));
  const after = due
    .flatMap(addressesIn)
    .reduce((json, [old = "", now = ""]) => json.replaceAll(old, now), before);
  if (after === before) return;
  const edits = editsBetween(JSON.parse(before) as object, JSON.parse(after) as object);
  const written: { update(changes: object): Promise<unknown> } = document;
  if (!(await written.update(Object.fromEntries(edits.map((edit) => [edit.path, edit.after])))))
    throw refusal("EH.Stored.Refused");
}
