/** Foundry hides a document that has one invalid value. Here that value is set aside and the rest loads. */
import { carry, modelsOf, type DocumentName, type Shape } from "./carry.ts";
import { isTree } from "./edits.ts";
import { SYSTEM_ID } from "./system-id.ts";

const { ArrayField, NumberField, ObjectField } = foundry.data.fields;

export interface Unreadable {
  path: string;
  value: unknown;
}

/** A flag that is in memory only, until a GM's client has stored the mended data. It holds JSON. */
export const UNREADABLE = `flags.${SYSTEM_ID}.unreadable`;

export const mending = { isDue: false };

/** Like Foundry, it accepts whatever can be cast or clamped. */
function fits(field: Shape, value: unknown): boolean {
  if (value === undefined || value === null) return value === undefined || field.nullable;
  if (field instanceof ArrayField) return Array.isArray(value);
  if (field.fields || field instanceof ObjectField) return isTree(value);
  if (typeof value === "object") return false;
  return field instanceof NumberField
    ? Number.isFinite(Number(value))
    : (field.choices?.includes(value) ?? true);
}

/** Removes what does not fit, so that cleaning fills in the default. It adds no key. */
function prune({ fields, element }: Shape, holder: unknown, at: string): Unreadable[] {
  if (!holder || !(fields ?? element)) return [];
  let dropped = 0;
  return Object.entries(holder as Record<string, unknown>).flatMap(([key, value]) => {
    const field = element ?? (fields && Object.hasOwn(fields, key) ? fields[key] : undefined);
    const path = `${at}.${key}`;
    if (field && fits(field, value)) return prune(field, value, path);
    if (Array.isArray(holder)) holder.splice(Number(key) - dropped++, 1);
    else Reflect.deleteProperty(holder, key);
    return { path, value };
  });
}

/** Brings system data, whole or in part, to the current format, and returns what it had to remove. */
export function mendSystem(documentName: DocumentName, type: unknown, system: object): Unreadable[] {
  const model = modelsOf(documentName)[String(type)];
  return model ? prune(model.schema, model.migrateData(system), "system") : [];
}

/**
 * Repairs data that comes from the database, which is recognised by its `_stats`. New data that is invalid is still
 * refused.
 */
export function mend<Source>(documentName: DocumentName, source: Source, bearerType?: unknown): Source {
  if (!isTree(source) || source instanceof foundry.abstract.DataModel || !source._stats) return source;
  const data: Record<string, unknown> = source;
  const { type, system, items } = data;
  carry(documentName, data, bearerType);
  const found =
    isTree(system) && !(system instanceof foundry.abstract.DataModel)
      ? mendSystem(documentName, type, system)
      : [];
  if (system !== undefined && !isTree(system)) {
    found.push({ path: "system", value: system });
    data.system = {};
  }
  if (found.length) {
    foundry.utils.setProperty(data, UNREADABLE, JSON.stringify(found));
    mending.isDue = true;
  }
  // Foundry checks an actor's items before it constructs them.
  if (Array.isArray(items)) for (const item of items) mend("Item", item, type);
  return source;
}
