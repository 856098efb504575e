/**
 * Stores a step. If that takes several writes, the list is saved first, so that an interrupted step can be finished
 * later without repeating any.
 */
import { editsBetween, inverseOf, redo, same, valueAt, type Edit } from "../../documents/edits.ts";
import { toFoundry } from "../../documents/foundry-casts.ts";
import { refusal, report } from "../../documents/language.ts";
import { findActor } from "../../documents/lookup.ts";
import type { GameActor } from "../../documents/models.ts";
import { hasTakenStep, STEP_LOG, stepLogOf, UNFINISHED } from "../../documents/step-log.ts";
import { SYSTEM_ID } from "../../documents/system-id.ts";
import { RECEIPTS } from "../../documents/undo-record.ts";
import {
  addItems,
  asUpdate,
  cleaned,
  draftOf,
  removeCombatantsOf,
  removeItems,
  vetoed,
  write,
  type ActorData,
  type ItemData,
} from "../../documents/writes.ts";
import { ownReceipts, receiptsFrom, type Receipt } from "../receipts.ts";
import { idsOf } from "./actor-draft.ts";
import { sweep } from "./sweep.ts";

/** The world's settings that are play state. */
export type StepSetting = "night" | "nightBegan";

export interface JournalData {
  _id: string;
  name: string;
}

/** One write, as plain data. Each can tell whether it has been done, and has an inverse. */
export type Write =
  | { type: "add" | "remove"; uuid: string; items: ItemData[] }
  | { type: "actor"; uuid: string; edits: Edit[]; receipts: { before?: Receipt; after?: Receipt }[] }
  | { type: "document"; uuid: string; system: Edit[]; fields: Edit[] }
  | { type: "create"; data: ActorData }
  | { type: "delete"; data: ActorData }
  | { type: "journal"; entry: JournalData; exists: boolean }
  | { type: "setting"; key: StepSetting; before: number; after: number }
  | { type: "time"; before: number; after: number };

type WriteOf<Type> = Extract<Write, { type: Type }>;

/** On a document other than an actor: the key of the last step that wrote to it. */
export const LAST_STEP = `flags.${SYSTEM_ID}.lastStep`;

/** Far more steps than one actor takes while a request is in flight. */
const KEYS_KEPT = 40;

function inverted(one: Write): Write {
  if (one.type === "time" || one.type === "setting") return { ...one, before: one.after, after: one.before };
  if (one.type === "journal") return { ...one, exists: !one.exists };
  if ("data" in one) return { ...one, type: one.type === "create" ? "delete" : "create" };
  if (one.type === "document")
    return { ...one, system: one.system.map(inverseOf), fields: one.fields.map(inverseOf) };
  if (one.type !== "actor") return { ...one, type: one.type === "add" ? "remove" : "add" };
  const receipts = one.receipts.map(({ before, after }) => ({ before: after, after: before }));
  return { ...one, edits: one.edits.map(inverseOf), receipts };
}

const pathOf = ({ source, id }: Receipt) => `${RECEIPTS}.${source}.${id}`;

/** The new values, their receipts and the step's key go in one update. */
async function writeActor(actor: GameActor, { edits, receipts }: WriteOf<"actor">, keys: string[]) {
  // The actor may have changed since an interrupted step, so numbers move by the step's difference and are not
  // overwritten.
  const data = draftOf(actor);
  for (const edit of edits) redo(data, edit);

  const replaced = new Set(receipts.flatMap(({ before, after }) => before ?? after ?? []).map(pathOf));
  const fresh = receipts.flatMap(({ after }) => after ?? []);
  const all = [...ownReceipts(actor).filter((receipt) => !replaced.has(pathOf(receipt))), ...fresh];
  const { kept, removals, lockedUntil } = sweep(
    actor,
    all.sort((a, b) => a.order - b.order),
  );
  const update = { ...asUpdate(editsBetween(draftOf(actor), cleaned(actor, data))), ...removals };
  for (const receipt of fresh.filter((one) => kept.includes(one))) {
    const { source, id, ...stored } = receipt;
    update[pathOf(receipt)] = stored;
  }
  await write(actor, { ...update, [STEP_LOG]: { actor: actor.uuid, keys, lockedUntil } });
}

const documentAt = (uuid: string) => foundry.utils.fromUuidSync(uuid, { strict: false }) as GameActor | null;

async function writeDocument({ uuid, system, fields }: WriteOf<"document">, key: string): Promise<void> {
  const document = documentAt(uuid);
  if (!document || valueAt(document, LAST_STEP) === key) return;
  const others = Object.fromEntries(
    fields.map(({ path, after }) => [path, after === undefined ? _del : after]),
  );
  await write(document, { ...asUpdate(system), ...others, [LAST_STEP]: key });
  if (valueAt(document, LAST_STEP) !== key) throw refusal("EH.Error.VetoedOther");
}

/** Foundry leaves a deleted actor's tokens on their maps and its places in fights. */
async function clearTracesOf(id: string): Promise<void> {
  await removeCombatantsOf([id]);
  for (const scene of game.scenes) {
    const ids = scene.tokens.contents.flatMap((token) => (token.actorId === id && token.id) || []);
    if (ids.length) await scene.deleteEmbeddedDocuments("Token", ids);
  }
}

async function createOrDelete({ type, data }: WriteOf<"create" | "delete">): Promise<void> {
  const existing = game.actors.get(data._id);
  if (type === "delete") await existing?.delete();
  else if (!existing) await Actor.implementation.create(toFoundry(structuredClone(data)), { keepId: true });
  if (game.actors.has(data._id) !== (type === "create"))
    throw refusal("EH.Error.Vetoed", { name: data.name });
  if (type === "delete") await clearTracesOf(data._id);
}

async function writeJournal({ entry, exists }: WriteOf<"journal">): Promise<void> {
  const existing = game.journal.get(entry._id);
  if (!exists) await existing?.delete();
  else if (!existing) await JournalEntry.implementation.create(structuredClone(entry), { keepId: true });
  if (game.journal.has(entry._id) !== exists) throw refusal("EH.Error.Vetoed", { name: entry.name });
}

/** Does what is not yet done of a write. A document that has since been deleted is passed over. */
async function perform(one: Write, key: string, isTakingBack = false): Promise<void> {
  if (one.type === "document") return writeDocument(one, isTakingBack ? "" : key);
  if ("data" in one) return createOrDelete(one);
  if (one.type === "journal") return writeJournal(one);
  if (one.type === "setting") return void (await game.settings.set(SYSTEM_ID, one.key, one.after));
  if (one.type === "time") {
    await game.time.advance(one.after - one.before);
    return;
  }
  const actor = findActor(one.uuid);
  if (!actor) return;
  if (one.type === "actor") {
    if (hasTakenStep(actor, key) !== isTakingBack) return;
    const others = stepLogOf(actor).keys.filter((other) => other !== key);
    await writeActor(actor, one, isTakingBack ? others : [...others, key].slice(-KEYS_KEPT));
    if (hasTakenStep(actor, key) === isTakingBack) throw vetoed(actor);
  } else if (one.type === "add") {
    const missing = one.items.filter(({ _id = "" }) => !actor.items.has(_id));
    await addItems(actor, missing);
  } else {
    await removeItems(actor, idsOf(one.items));
    if (idsOf(one.items).some((id) => actor.items.has(id))) throw vetoed(actor);
  }
}

/** Whether any of these writes shows that the step of this key has already been stored. */
export const isStored = (writes: Write[], key: string): boolean =>
  writes.some((one) => {
    const document = "uuid" in one && documentAt(one.uuid);
    return document && (hasTakenStep(document, key) || valueAt(document, LAST_STEP) === key);
  });

const mayPerform = (one: Write): boolean =>
  game.user.isGM || ("uuid" in one && documentAt(one.uuid)?.isOwner === true);

/** If any write is refused, as by another module, those before it are taken back. */
export async function commit(writes: Write[], key: string): Promise<void> {
  if (!writes.every(mayPerform)) throw refusal("EH.Error.NeedsGM");
  const isRecorded = writes.length > 1;
  if (isRecorded) await write(game.user, { [UNFINISHED]: JSON.stringify({ key, writes }) });
  const done: Write[] = [];
  try {
    for (const one of writes) {
      await perform(one, key);
      done.push(one);
    }
  } catch (error) {
    for (const one of done.toReversed()) await perform(inverted(one), key, true);
    throw error;
  } finally {
    if (isRecorded) await write(game.user, { [UNFINISHED]: "" });
  }
}

/** Whether play has moved past a write of an interrupted step: it was done and since undone, or overwritten. */
function isOvertaken(one: Write, writes: Write[], key: string): boolean {
  if (one.type === "time") return game.time.worldTime !== one.before;
  if (one.type === "setting") return game.settings.get(SYSTEM_ID, one.key) !== one.before;
  if (one.type === "document") {
    const document = documentAt(one.uuid);
    return (
      !document || one.system.some(({ path, before }) => !same(valueAt(draftOf(document), path), before))
    );
  }
  const isUndoneSince = (other: Write) => {
    const actor = other.type === "actor" && findActor(other.uuid);
    if (!actor || !hasTakenStep(actor, key)) return false;
    const stateNow = ({ source, id }: Receipt) =>
      receiptsFrom(actor, source).find((now) => now.id === id)?.state;
    return other.receipts.some(({ after }) => after && (stateNow(after) ?? after.state) !== after.state);
  };
  return one.type !== "actor" && writes.some(isUndoneSince);
}

/** Finishes what this user left half stored. A GM also finishes other GMs' steps, but trusts no player's record. */
export async function finishInterrupted(): Promise<void> {
  for (const user of game.users.filter((other) => other.isSelf || (game.user.isGM && other.isGM))) {
    const record = valueAt(user, UNFINISHED);
    if (!record || typeof record !== "string") continue;
    const { key, writes } = JSON.parse(record) as { key: string; writes: Write[] };
    for (const one of writes) if (!isOvertaken(one, writes, key)) await perform(one, key).catch(report);
    await write(user, { [UNFINISHED]: "" });
  }
}
