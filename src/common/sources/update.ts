/** What an update from its source would do to an actor's copy of an item. */
import { digestOf } from "../../documents/digest.ts";
import { isTree, setAt, valueAt } from "../../documents/edits.ts";
import type { DataModelClass, GameItem } from "../../documents/models.ts";
import { fingerprintOf, originOf, type Content } from "../../documents/origin.ts";
import { contentOf } from "../../documents/writes.ts";
import { merge } from "./rules/merge.ts";

export interface Update {
  copy: GameItem;
  source: GameItem;
  /** The source's fingerprint, and a short name for that version of it. */
  fingerprint: string;
  version: string;
  /** The paths that change, and those at which the player's own edit stays. */
  taken: string[];
  kept: string[];
  /** The copy after the update. */
  next: Content;
}

/** An imported file may hold anything in a flag. A base that cannot be read counts as unknown. */
function readBase(fingerprint = ""): object | undefined {
  try {
    return [JSON.parse(fingerprint) as unknown].find(isTree);
  } catch {
    return undefined;
  }
}

/** Undefined if the source has nothing new for the copy. */
export function updateOf(copy: GameItem, source: GameItem): Update | undefined {
  const wanted = contentOf(source);
  const fingerprint = fingerprintOf(wanted);
  const recorded = originOf(copy)?.fingerprint;
  if (recorded === fingerprint) return undefined;

  const next = contentOf(copy);
  const versions = {
    base: readBase(recorded),
    source: JSON.parse(fingerprint) as object,
    copy: JSON.parse(fingerprintOf(next)) as object,
  };
  const { playerFields } = copy.system.constructor as DataModelClass;
  const { taken, kept } = merge(
    versions,
    playerFields.map((field) => `system.${field}`),
  );
  for (const path of taken) setAt(next, path, valueAt(wanted, path));
  return taken.length
    ? { copy, source, fingerprint, version: digestOf(fingerprint), taken, kept, next }
    : undefined;
}
