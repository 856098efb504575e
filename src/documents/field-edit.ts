/** An edit to one field, stated as an operation ("add 1") so that it is still right if the field changes meanwhile. */
import { setAt, valueAt } from "./edits.ts";

export const FIELD_VERBS = ["set", "remove", "add", "append", "include", "exclude"] as const;

export interface FieldEdit {
  /** "add" moves a number; "append" adds a row; "include" and "exclude" are for a list of choices. */
  verb: (typeof FIELD_VERBS)[number];
  value?: unknown;
  /** The key of an appended row, where rows have keys. */
  key?: string;
}

export function editedValue(current: unknown, { verb, value, key = "" }: FieldEdit): unknown {
  if (verb === "set" || verb === "remove") return verb === "set" ? value : undefined;
  if (verb === "add") return Number(current ?? 0) + Number(value);
  if (!Array.isArray(current)) return { ...(current as object), [key]: value };
  const list: unknown[] = current;
  if (verb === "append") return [...list, value];
  return [...list.filter((other) => other !== value), ...(verb === "include" ? [value] : [])];
}

export function editAt(tree: object, path: string, edit: FieldEdit): void {
  setAt(tree, path, editedValue(valueAt(tree, path), edit));
}
