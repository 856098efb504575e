/** Takes changes back from one actor, or names what is in the way. */
import { editsBetween, overlaps, reverse, same, valueAt, type Edit } from "../../documents/edits.ts";
import { refusal } from "../../documents/language.ts";
import { nameOf } from "../../documents/lookup.ts";
import { itemById, type GameActor } from "../../documents/models.ts";
import { ORIGIN } from "../../documents/origin.ts";
import { graveStatusesGained } from "../../documents/what-if.ts";
import { cleaned, draftOf } from "../../documents/writes.ts";
import { reviveChange, type Change } from "../change.ts";
import { broughtBy, revokedBy, type Receipt } from "../receipts.ts";
import { fieldIn, idsOf, withItems, type ActorDraft } from "./actor-draft.ts";
import { haveSameEffect, replayWithout, type Replay, type Rerun } from "./replay.ts";

/** The change that a receipt records, unless it is too old to say. */
export async function changeOn(receipt: Receipt): Promise<Change | undefined> {
  try {
    const args = JSON.parse(receipt.args) as Record<string, unknown>;
    return await reviveChange({ ...receipt, args }, receipt.id, "click");
  } catch {
    return undefined;
  }
}

async function rerunner(actor: GameActor, receipts: Receipt[]): Promise<Rerun<Receipt>> {
  const changes = new Map(
    await Promise.all(receipts.map(async (one) => [one, await changeOn(one)] as const)),
  );
  return (receipt, data) => {
    const change = changes.get(receipt);
    const draft = structuredClone(data);
    try {
      change?.kind.apply?.(draft, change.args, actor, receipt.granted);
      const edits = change && editsBetween(data, draft);
      // Cleaning is slow, and changes nothing when the edits are already the recorded ones.
      return edits && !haveSameEffect(edits, receipt.edits)
        ? editsBetween(data, cleaned(actor, draft))
        : edits;
    } catch {
      return undefined;
    }
  };
}

const shareAPath = (a: Edit[], b: Edit[]) => a.some((one) => b.some(({ path }) => overlaps(one.path, path)));

/** Whether a later change took away, or edited again, an item that an earlier one gave or edited. */
function clashesOverItems(earlier: Receipt, later: Receipt): boolean {
  const touched = [...earlier.granted, ...earlier.itemEdits.map(({ item }) => item)];
  if (later.order < earlier.order || !touched.length) return false;
  const isReedited = ({ item, edits }: Receipt["itemEdits"][number]) =>
    earlier.granted.includes(item) ||
    earlier.itemEdits.some((first) => first.item === item && shareAPath(first.edits, edits));
  return idsOf(revokedBy(later)).some((id) => touched.includes(id)) || later.itemEdits.some(isReedited);
}

function reversedItems(draft: ActorDraft, newestFirst: Receipt[]) {
  const { actor } = draft;
  const systems = { ...draft.itemSystems };
  const itemFields = structuredClone(draft.itemFields ?? {});
  let isExact = true;
  for (const { item: id, edits, fields = [] } of newestFirst.flatMap(({ itemEdits }) => itemEdits)) {
    const item = itemById(actor, id);
    if (!item) continue;
    const data = structuredClone(systems[id] ?? draftOf(item));
    for (const edit of edits) isExact = reverse(data, edit) && isExact;
    systems[id] = cleaned(item, data);
    // An owner can edit their actor's receipts, so these must not reach any further than a change does.
    for (const { path, before, after } of fields.filter((edit) =>
      ["name", "img", ORIGIN].includes(edit.path),
    )) {
      isExact &&= same(fieldIn({ itemFields }, item, path), after);
      (itemFields[id] ??= {})[path] = before;
    }
  }
  return { systems, itemFields, isExact };
}

async function replayed(draft: ActorDraft, undone: Receipt[], later: Receipt[]): Promise<Replay<Receipt>> {
  const clash = later.findLast((other) => undone.some((receipt) => clashesOverItems(receipt, other)));
  if (clash) return { obstacle: clash };
  const history = [...undone, ...later].sort((a, b) => a.order - b.order);
  const replay = replayWithout(draft.system, history, new Set(undone), await rerunner(draft.actor, later));
  if ("obstacle" in replay) return replay;
  const data = cleaned(draft.actor, replay.data);
  const isClamped = ({ path }: Edit) => {
    const value = valueAt(replay.data, path);
    return typeof value === "number" && value !== valueAt(data, path);
  };
  const clamped = undone.flatMap(({ edits }) => edits).filter(isClamped);
  if (!clamped.length) return { ...replay, data };
  return { obstacle: later.findLast(({ edits }) => shareAPath(edits, clamped)) };
}

/** A GM's forced undo: numbers move back by what they gained, and other values return to what they were. */
function forced({ actor, system }: ActorDraft, newestFirst: Receipt[]) {
  const data = structuredClone(system);
  for (const edit of newestFirst.flatMap(({ edits }) => edits)) reverse(data, edit);
  return { data: cleaned(actor, data), revised: new Map<Receipt, Edit[]>() };
}

function obstacleError(actor: GameActor, obstacle: Receipt | undefined) {
  const name = nameOf(actor);
  return obstacle
    ? refusal("EH.Error.LaterCard", { name, title: obstacle.title })
    : refusal("EH.Error.LaterEdit", { name });
}

export interface Undoing extends Pick<Receipt, "state" | "isByGM"> {
  /** The GM accepts an inexact undo. */
  isForced: boolean;
}

/** Gives some of a draft's receipts a new state, and takes back what the applied ones did. */
export async function withUndone(
  draft: ActorDraft,
  receipts: Receipt[],
  { isForced, ...marks }: Undoing,
): Promise<ActorDraft> {
  const applied = draft.receipts.filter(({ state }) => state === "applied");
  const undone = applied.filter((receipt) => receipts.includes(receipt));
  const since = undone[0]?.order ?? Infinity;
  const later = applied.filter((receipt) => receipt.order > since && !undone.includes(receipt));
  const newestFirst = undone.toReversed();

  const items = reversedItems(draft, newestFirst);
  const replay = await replayed(draft, undone, later);
  if (!isForced && "obstacle" in replay) throw obstacleError(draft.actor, replay.obstacle);
  if (!isForced && !items.isExact) throw obstacleError(draft.actor, undefined);
  const { data, revised } = "obstacle" in replay ? forced(draft, newestFirst) : replay;

  // A later blow may have felled the actor only on top of the undone one.
  const lifted = later.some(({ brings }) => brings)
    ? graveStatusesGained(draft.actor, data, draft.system)
    : [];
  const marked = draft.receipts.map((receipt) => {
    if (receipts.includes(receipt)) return { ...receipt, ...marks };
    const edits = revised.get(receipt);
    const rerun = edits ? { ...receipt, edits } : receipt;
    if (!lifted.length || !later.includes(receipt)) return rerun;
    const still = broughtBy(receipt).filter((status) => !lifted.includes(status));
    return { ...rerun, brings: still.join(" ") };
  });
  const unmade = undone.flatMap(({ created }) => created.map((id) => [id, null] as const));
  const offspring = { ...draft.offspring, ...Object.fromEntries(unmade) };
  return newestFirst.reduce<ActorDraft>(
    (next, receipt) => withItems(next, revokedBy(receipt), receipt.granted),
    {
      ...draft,
      system: data,
      receipts: marked,
      itemSystems: items.systems,
      itemFields: items.itemFields,
      offspring,
    },
  );
}
