/**
 * Updates the field paths and ids of changes that are stored outside `system`, in receipts, cards and Active Effects.
 * A path's new form is found by running the model's own migrations on a value at that path, so no renamed field is
 * missed.
 */
import { editsBetween, isTree, valueAt, type Edit } from "./edits.ts";
import { fromFoundry } from "./foundry-casts.ts";
import { keyOfPath, pathOfKey, REMOVED_ROWS } from "./removed-rows.ts";
import { renames } from "./renames.ts";
import { RECEIPTS } from "./undo-record.ts";

type Tree = Record<string, unknown>;
export type DocumentName = "Actor" | "Item" | "ChatMessage";

/** The part of a schema field that says what fits it. */
export interface Shape {
  fields?: Record<string, Shape>;
  element?: Shape;
  choices?: unknown[];
  nullable: boolean;
}

interface Model {
  schema: Shape;
  migrateData(system: object): object;
}

export const modelsOf = (documentName: DocumentName) =>
  fromFoundry<Record<string, Model>>(CONFIG[documentName].dataModels);

const treesIn = (value: unknown): Tree[] => Object.values(value ?? {}).filter(isTree);

/** A damaged receipt or an odd effect stays as it is, and must not hide its actor. */
function attempt(step: () => void): void {
  try {
    step();
  } catch (error) {
    console.warn(error);
  }
}

/** Builds data that holds only this value at this path, and returns it as the migrations leave it. */
function migrated(model: Model, path: string, value: unknown): object {
  const holding = (inner: unknown, key: string) => (inner === undefined ? {} : { [key]: inner });
  return model.migrateData(path.split(".").reduceRight(holding, structuredClone(value)) as object);
}

const carryEdit = (model: Model, { path, before, after }: Edit): Edit[] =>
  editsBetween(migrated(model, path, before), migrated(model, path, after));

const pathsIn = (value: unknown, at: string): string[] =>
  isTree(value) ? Object.entries(value).flatMap(([key, inner]) => pathsIn(inner, `${at}.${key}`)) : [at];

const holds = ({ schema }: Model, effectKey: string) =>
  effectKey
    .split(".")
    .slice(1)
    .reduce<Shape | undefined>((field, key) => field?.element ?? field?.fields?.[key], schema);

/**
 * Updates the keys of Active Effects. An item with no owner could go to any actor, so its key changes only if every
 * actor type with that key changes it alike.
 */
function carryEffects({ effects }: Tree, bearers: Model[]): void {
  for (const change of treesIn(effects).flatMap((effect) => treesIn(valueAt(effect, "system.changes")))) {
    const path = /^system\.(.+)/.exec(String(change.key))?.[1];
    if (!path) continue;
    attempt(() => {
      const keys = bearers.flatMap((model) =>
        pathsIn(migrated(model, path, isTree(change.value) ? "" : (change.value ?? "")), "system").filter(
          (key) => bearers.length === 1 || holds(model, key),
        ),
      );
      if (new Set(keys).size === 1) change.key = keys[0];
    });
  }
}

function carryRevoked(json: string, bearer: Model): string {
  const items = treesIn(JSON.parse(json));
  for (const item of items) {
    if (isTree(item.system)) modelsOf("Item")[String(item.type)]?.migrateData(item.system);
    carryEffects(item, [bearer]);
  }
  return JSON.stringify(items);
}

const renamedChanges = () => renames.flatMap(({ changes = {} }) => Object.entries(changes));

/** Moves a value to a new key. If that key has a value already, that one stays, as in a migration. */
function moveKey(tree: Tree, from: string, to: string | null): void {
  if (!(from in tree) || from === to) return;
  const [old, present] = [tree[from], to && tree[to]];
  if (to) tree[to] = isTree(old) && isTree(present) ? { ...old, ...present } : (present ?? old);
  delete tree[from];
}

function carryItemEdits({ itemEdits }: Tree, items: Tree[]): void {
  for (const edited of treesIn(itemEdits)) {
    const model = modelsOf("Item")[String(items.find(({ _id }) => _id === edited.item)?.type)];
    if (model) edited.edits = (edited.edits as Edit[]).flatMap((edit) => carryEdit(model, edit));
  }
}

function carryReceipts(actor: Tree, model: Model): void {
  for (const byChange of treesIn(valueAt(actor, RECEIPTS))) {
    // A change's id on its card follows from its kind, unless the card gives it another.
    for (const [old, { id = old }] of renamedChanges()) {
      moveKey(byChange, old.replace(".", "-"), id.replace(".", "-"));
    }
    for (const receipt of treesIn(byChange).filter(({ edits }) => edits)) {
      attempt(() => {
        receipt.edits = (receipt.edits as Edit[]).flatMap((edit) => carryEdit(model, edit));
        receipt.revoked = carryRevoked(receipt.revoked as string, model);
        carryItemEdits(receipt, treesIn(actor.items));
        if (renames.length && typeof receipt.args === "string") {
          const change = { kind: receipt.kind, args: JSON.parse(receipt.args) as unknown };
          carryChanges(change);
          Object.assign(receipt, { kind: change.kind, args: JSON.stringify(change.args) });
        }
      });
    }
  }
}

function carryRemovedRows(actor: Tree, model: Model): void {
  const marks = valueAt(actor, REMOVED_ROWS);
  if (!isTree(marks)) return;
  for (const key of Object.keys(marks)) {
    attempt(() => {
      const [moved] = carryEdit(model, { path: pathOfKey(key), before: {} });
      if (moved) moveKey(marks, key, keyOfPath(moved.path));
    });
  }
}

/** A card stores a change as `{ kind, args }`, at any depth. */
function carryChanges(value: unknown): void {
  if (typeof value !== "object" || value === null) return;
  if (!isTree(value) || !isTree(value.args)) return Object.values(value).forEach(carryChanges);
  for (const [old, { id = old, args = {} }] of renamedChanges()) {
    if (value.kind !== old) continue;
    value.kind = id;
    for (const [from, to] of Object.entries(args)) moveKey(value.args, from, to);
  }
}

/** Edits a document's stored data in place. `bearerType` is the sub-type of the actor that owns an item. */
export function carry(documentName: DocumentName, source: Tree, bearerType?: unknown): void {
  const actors = modelsOf("Actor");
  const bearer = actors[String(documentName === "Actor" ? source.type : bearerType)];
  if (documentName === "ChatMessage") return renames.length ? carryChanges(source.system) : undefined;
  carryEffects(source, bearer ? [bearer] : Object.values(actors));
  if (documentName !== "Actor" || !bearer) return;
  carryReceipts(source, bearer);
  carryRemovedRows(source, bearer);
}
