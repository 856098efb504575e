/** Keeps an actor's receipts small, however long the chat log grows. */
import { isTree } from "../../documents/edits.ts";
import type { GameActor } from "../../documents/models.ts";
import { stepLogOf } from "../../documents/step-log.ts";
import { RECEIPTS } from "../../documents/undo-record.ts";
import { postedAt, receiptsIn, type Receipt } from "../receipts.ts";

/** The most JSON that an actor's receipts may take up, which is about a hundred changes. */
const RECEIPT_BYTES = 45_000;

const isOrphan = ({ source, partners }: Receipt): boolean => !partners.length && !game.messages.has(source);

/**
 * A deleted card's receipt is kept while an earlier change can still be undone, because that undo replays it. The
 * receipt of a once-only answer is kept too, or deleting the card would allow a second roll.
 */
function stillNeeded(receipts: Receipt[]): Receipt[] {
  const firstUndoable = receipts.findIndex((one) => !isOrphan(one) && one.state === "applied" && !one.claim);
  const isNeeded = (receipt: Receipt, index: number) =>
    receipt.state === "applied" && (receipt.claim || (firstUndoable >= 0 && index > firstUndoable));
  return receipts.filter((receipt, index) => !isOrphan(receipt) || isNeeded(receipt, index));
}

/** The newest receipts that fit. The very newest source always stays, so that what was just done can be undone. */
function withinBudget(receipts: Receipt[], budget: number): Receipt[] {
  const lastRun = receipts.findLastIndex(({ source }) => source !== receipts.at(-1)?.source) + 1;
  let bytes = 0;
  const overflow = receipts.findLastIndex((receipt) => (bytes += JSON.stringify(receipt).length) > budget);
  return receipts.slice(Math.min(overflow + 1, lastRun));
}

/** Of all the receipts that an actor would have, oldest first: those to keep, and the update that removes the rest. */
export function sweep(actor: GameActor, receipts: Receipt[], budget = RECEIPT_BYTES) {
  const needed = stillNeeded(receipts);
  const kept = withinBudget(needed, budget);
  const forgotten = needed.slice(0, needed.length - kept.length);
  const times = forgotten.flatMap(({ source }) => game.messages.get(source) ?? []).map(postedAt);

  const keptIds = new Set(kept.flatMap(({ source, id }) => [source, `${source}.${id}`]));
  const isInherited = (stored: unknown) =>
    actor.isToken && isTree(stored) && stored.actor === `Actor.${actor.id}`;
  const stale = Object.entries(receiptsIn(actor)).flatMap(([source, byId]) => {
    const entries = Object.entries(isTree(byId) ? byId : {});
    const gone = entries.filter(([id, stored]) => !keptIds.has(`${source}.${id}`) && !isInherited(stored));
    return gone.length === entries.length && !keptIds.has(source)
      ? source
      : gone.map(([id]) => `${source}.${id}`);
  });
  return {
    kept,
    removals: Object.fromEntries(stale.map((path) => [`${RECEIPTS}.${path}`, _del])),
    lockedUntil: times.reduce((latest, time) => Math.max(latest, time), stepLogOf(actor).lockedUntil),
  };
}
