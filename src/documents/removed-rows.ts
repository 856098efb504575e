/**
 * An unlinked token stores only what it adds to its base actor, so it cannot delete a row that it inherits.
 * It marks the row as removed instead, and the row is left out wherever its data is read. No Foundry in here.
 */
import { editsBetween, isTree, setAt, valueAt } from "./edits.ts";
import { SYSTEM_ID } from "./system-id.ts";

/** Keyed by path within `system`. A row that has come back is marked false. */
export const REMOVED_ROWS = `flags.${SYSTEM_ID}.removedRows`;

const SYSTEM = "system.";

/** A key cannot hold dots. */
export const keyOfPath = (path: string) => path.replaceAll(".", ">");
export const pathOfKey = (key: string) => key.replaceAll(">", ".");

const markAt = (path: string) => `${REMOVED_ROWS}.${keyOfPath(path)}`;

function removedPaths(document: object): string[] {
  const marks = valueAt(document, REMOVED_ROWS);
  return isTree(marks) ? Object.keys(marks).flatMap((key) => (marks[key] ? pathOfKey(key) : [])) : [];
}

/** Takes the rows that a document has marked out of its system data, in place. */
export function dropRemovedRows<Data extends object>(document: object, system: Data): Data {
  for (const path of removedPaths(document)) setAt(system, path, undefined);
  return system;
}

interface Holder {
  flags: object;
  /** As stored, with the marked rows still in it. */
  system: object;
}

/** Rewrites an update by dotted keys, so that removing an inherited row marks it and setting it again unmarks it. */
export function withRowsMarked(
  update: object,
  actor: Holder,
  base: Pick<Holder, "system"> | undefined,
  deletion: unknown,
): Record<string, unknown> {
  const result: Record<string, unknown> = { ...update };
  const removed = removedPaths(actor);
  const isInherited = (path: string) => valueAt(base?.system ?? {}, path) !== undefined;

  for (const [key, value] of Object.entries(result).filter(([key]) => key.startsWith(SYSTEM))) {
    const path = key.slice(SYSTEM.length);
    if (value === deletion) {
      if (!isInherited(path)) continue;
      delete result[key];
      result[markAt(path)] = true;
    } else if (removed.includes(path)) {
      for (const inner of removed.filter((other) => `${other}.`.startsWith(`${path}.`)))
        result[markAt(inner)] = false;
      // Foundry merges the new row into the inherited one, so rows nested in the old one must be marked as removed
      // too.
      const old = valueAt(actor.system, path);
      const differences = isTree(old) && isTree(value) ? editsBetween(old, value, `${path}.`) : [];
      for (const edit of differences) if (edit.after === undefined) result[markAt(edit.path)] = true;
    }
  }
  return result;
}
