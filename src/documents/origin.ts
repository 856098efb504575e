/** A copy of an item remembers what it was copied from, and what that was like then. No Foundry in here. */
import { digestOf } from "./digest.ts";
import { isTree, valueAt } from "./edits.ts";
import { SYSTEM_ID } from "./system-id.ts";

export const ORIGIN = `flags.${SYSTEM_ID}.origin`;

export interface Origin {
  /** The UUID of the item that it was copied from. */
  uuid: string;
  /** That item's `fingerprintOf` at the time. */
  fingerprint: string;
}

/** The parts of an item that an update from its source can change. */
export interface Content {
  name: string;
  img: string;
  system: object;
}

/** A value with JSON longer than this is stored as a digest. */
const LONGEST_KEPT = 18;

function shortened(_key: string, value: unknown): unknown {
  const json = isTree(value) ? "" : (JSON.stringify(value) ?? "");
  return json.length > LONGEST_KEPT ? digestOf(json) : value;
}

/** Short JSON in the item's own shape, which is enough to tell later which fields have changed. */
export const fingerprintOf = ({ name, img, system }: Content): string =>
  JSON.stringify({ name, img, system }, shortened);

/** Flags have no schema, so the stored value is checked. */
export function originOf(item: object): Origin | undefined {
  const { uuid, fingerprint } = (valueAt(item, ORIGIN) ?? {}) as Partial<Origin>;
  return typeof uuid === "string" && typeof fingerprint === "string" ? { uuid, fingerprint } : undefined;
}
