/** An actor's receipts and step log belong to one actor in one world, so a copy or an export leaves them behind. */
import { isTree, valueAt } from "./edits.ts";
import { STEP_LOG } from "./step-log.ts";
import { SYSTEM_ID } from "./system-id.ts";

const OURS = `flags.${SYSTEM_ID}`;
export const RECEIPTS = `${OURS}.receipts`;
const PARTS = ["receipts", "stepLog"];

export function withoutUndoRecord<Data extends object>(data: Data): Data {
  const ours = valueAt(data, OURS);
  if (isTree(ours)) for (const part of PARTS) delete ours[part];
  return data;
}

/**
 * The update that removes copied receipts from a new actor. Receipts written for this very actor, as on a demon's
 * handover, stay.
 */
export function clearingUndoRecord(actor: { readonly uuid: string }): Record<string, unknown> {
  const isOwn = JSON.stringify(valueAt(actor, RECEIPTS) ?? "").includes(`"${actor.uuid}"`);
  const held = isOwn
    ? []
    : PARTS.map((part) => `${OURS}.${part}`).filter((path) => valueAt(actor, path) !== undefined);
  return Object.fromEntries(held.map((path) => [path, _del]));
}

/**
 * Imported data has no receipts for the cards already in this world's log, so those cards are locked against applying
 * twice.
 */
export function withCardsLocked(json: string, actor: { readonly uuid: string }): string {
  const data = withoutUndoRecord(JSON.parse(json) as object);
  const lockedUntil = game.messages.contents.at(-1)?._stats.createdTime ?? 0;
  foundry.utils.setProperty(data, STEP_LOG, { actor: actor.uuid, keys: [], lockedUntil });
  return JSON.stringify(data);
}
