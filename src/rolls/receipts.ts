/** A receipt is written in the same update as its change. It makes the change happen once, and lets it be undone. */
import { isTree, valueAt, type Edit } from "../documents/edits.ts";
import type { GameActor } from "../documents/models.ts";
import { stepLogOf } from "../documents/step-log.ts";
import { RECEIPTS } from "../documents/undo-record.ts";
import { GRAVE_STATUSES, type GraveStatus } from "../documents/vitals.ts";
import type { ItemData } from "../documents/writes.ts";

export interface Receipt {
  /** The id of the card, or the key of a change that was made without one. */
  source: string;
  /** The change's id within its source. */
  id: string;
  /** An unlinked token also sees its base actor's flags; this tells whose receipt it is. */
  actor: string;
  /** The card's title, to name it when it stands in the way of an undo. */
  title: string;
  /**
   * "undone" stops the change from applying automatically again. "withdrawn" means that the card no longer has the
   * change, so its id can be reused.
   */
  state: "applied" | "undone" | "withdrawn";
  /** A GM gave it this state, so only a GM may reverse it. */
  isByGM: boolean;
  order: number;
  /** The kind's id, and its arguments as JSON. */
  kind: string;
  args: string;
  edits: Edit[];
  itemEdits: { item: string; edits: Edit[]; fields?: Edit[] }[];
  granted: string[];
  /** The items that it took away, as JSON. */
  revoked: string;
  /** The ids of the actors that it brought into the world. */
  created: string[];
  /** The grave statuses that it brought on its actor, such as "dead", with spaces between them. */
  brings: string;
  /** What the card answered, on the receipt that records a once-only answer. */
  claim: string;
  /** For a change without a card: every actor that its action touched. */
  partners: string[];
  /** On a receipt of format 1, which names no kind: its result did not depend on the numbers that it found. */
  isAdditive?: boolean;
}

export const BLANK_RECEIPT: Omit<Receipt, "source" | "id" | "actor"> = {
  ...{ title: "", state: "applied", isByGM: false, order: 0, kind: "", args: "{}", edits: [], itemEdits: [] },
  ...{ granted: [], revoked: "[]", created: [], brings: "", claim: "", partners: [] },
};

/** By source and id, unchecked. Also reads the changes of an update. */
export function receiptsIn(data: object): Record<string, unknown> {
  const stored = valueAt(data, RECEIPTS);
  return isTree(stored) ? stored : {};
}

const isEdit = (edit: unknown): boolean => isTree(edit) && typeof edit.path === "string";

/** Flags have no schema, and an imported file may hold anything there. */
function read(actor: GameActor, source: string, id: string, stored: unknown): Receipt | undefined {
  if (!isTree(stored) || stored.actor !== actor.uuid) return undefined;
  const fields = Object.entries(BLANK_RECEIPT).map(([name, blank]) => {
    const value = stored[name];
    const fits = Array.isArray(blank) ? Array.isArray(value) : typeof value === typeof blank;
    return [name, fits ? value : blank];
  });
  const receipt = { ...Object.fromEntries(fields), source, id, actor: actor.uuid } as Receipt;
  if (stored.overwrites === false && !receipt.kind) receipt.isAdditive = true;
  return receipt.edits.every(isEdit) ? receipt : undefined;
}

/** An actor's receipts from one source, in any state. */
export function receiptsFrom(actor: GameActor, source: string): Receipt[] {
  const byId = receiptsIn(actor)[source];
  return Object.entries(isTree(byId) ? byId : {}).flatMap(([id, one]) => read(actor, source, id, one) ?? []);
}

/** Oldest first. */
export const ownReceipts = (actor: GameActor): Receipt[] =>
  Object.keys(receiptsIn(actor))
    .flatMap((source) => receiptsFrom(actor, source))
    .sort((a, b) => a.order - b.order);

export function receiptOf(actor: GameActor, source: string, id: string): Receipt | undefined {
  const receipt = read(actor, source, id, valueAt(receiptsIn(actor), `${source}.${id}`));
  return receipt?.state === "withdrawn" ? undefined : receipt;
}

export const revokedBy = ({ revoked }: Receipt) => JSON.parse(revoked) as ItemData[];

export const changedNothing = ({ edits, itemEdits, granted, revoked, created }: Receipt): boolean =>
  [edits, itemEdits, granted, created].every(({ length }) => !length) && revoked === BLANK_RECEIPT.revoked;

/** The server's time, since an author can edit the message's own. */
export const postedAt = (message: ChatMessage): number => message._stats.createdTime ?? message.timestamp;

/** Whether a card is so old that the actor has dropped its receipts. It can then be neither undone nor applied. */
export const isTooOld = (actor: GameActor, message: ChatMessage): boolean =>
  game.messages.has(message.id ?? "") && postedAt(message) <= stepLogOf(actor).lockedUntil;

/** The fall and the Curse that a change brought. One wound can bring both. */
export const broughtBy = ({ brings }: Receipt): GraveStatus[] =>
  GRAVE_STATUSES.filter((status) => brings.split(" ").includes(status));
