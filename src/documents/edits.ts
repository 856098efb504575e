/** The difference between two versions of stored data, and its reversal. No Foundry in here. */

/** One changed value. A missing side means that the key was added or removed. */
export interface Edit {
  path: string;
  before?: unknown;
  after?: unknown;
}

type Tree = Record<string, unknown>;

export const isTree = (value: unknown): value is Tree =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const branchOf = (tree: unknown, key: string): unknown =>
  typeof tree === "object" && tree !== null && Object.hasOwn(tree, key) ? (tree as Tree)[key] : undefined;

export const valueAt = (tree: object, path: string): unknown => path.split(".").reduce(branchOf, tree);

/** Sets a value, or removes it when given undefined. Does nothing, and says so, if its holder is gone. */
export function setAt(tree: object, path: string, value: unknown): boolean {
  const keys = path.split(".");
  const last = keys.pop() ?? "";
  const holder = keys.reduce(branchOf, tree);
  if (typeof holder !== "object" || holder === null || last === "__proto__") return false;
  if (value !== undefined) (holder as Tree)[last] = value;
  else if (Array.isArray(holder)) holder.splice(Number(last), 1);
  else delete (holder as Tree)[last];
  return true;
}

export function same(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((v, i) => same(v, b[i]));
  return isTree(a) && isTree(b) ? editsBetween(a, b).length === 0 : a === b;
}

export function editsBetween(before: object, after: object, prefix = ""): Edit[] {
  return [...new Set([...Object.keys(before), ...Object.keys(after)])].flatMap((key): Edit[] => {
    const [was, is] = [branchOf(before, key), branchOf(after, key)];
    if (isTree(was) && isTree(is)) return editsBetween(was, is, `${prefix}${key}.`);
    return same(was, is) ? [] : [{ path: prefix + key, before: was, after: is }];
  });
}

export const overlaps = (a: string, b: string): boolean =>
  `${a}.`.startsWith(`${b}.`) || `${b}.`.startsWith(`${a}.`);

const isAmount = (value: unknown): value is number | undefined =>
  value === undefined || typeof value === "number";

/**
 * Takes an edit back. A number moves by the amount it gained, so later changes to it survive.
 * Anything else returns to its old value; the result is false if that overwrote a later change.
 */
export function reverse(tree: object, { path, before, after }: Edit): boolean {
  const current = valueAt(tree, path);
  if (isAmount(before) && isAmount(after) && isAmount(current)) {
    const restored = (current ?? 0) - (after ?? 0) + (before ?? 0);
    return setAt(tree, path, before === undefined && restored === 0 ? undefined : restored);
  }
  return setAt(tree, path, structuredClone(before)) && same(current, after);
}

export const inverseOf = ({ path, before, after }: Edit): Edit => ({ path, before: after, after: before });

/** Makes an edit on data that may have moved on since: a number gains what the edit gave it. */
export function redo(tree: object, edit: Edit): void {
  reverse(tree, inverseOf(edit));
}

/** What an edit added to a number; undefined for any other edit. */
export const gainOf = ({ before, after }: Edit): number | undefined =>
  isAmount(before) && isAmount(after) ? (after ?? 0) - (before ?? 0) : undefined;

/** What some edits added to the number at one path. */
export const gainAt = (edits: readonly Edit[], path: string): number =>
  edits.reduce((sum, edit) => sum + ((edit.path === path && gainOf(edit)) || 0), 0);
