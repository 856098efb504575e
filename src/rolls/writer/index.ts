/** Carries out requests, one at a time, on the one client that writes. */
import { valueAt } from "../../documents/edits.ts";
import { forgetExpected } from "../../documents/expected.ts";
import { refusal } from "../../documents/language.ts";
import { allActors, findActor, nameOf } from "../../documents/lookup.ts";
import { write } from "../../documents/writes.ts";
import { POST_KEY } from "../card-model.ts";
import { changesOf, findCard, type Card } from "../card.ts";
import { answerTo, claimOf } from "../followers.ts";
import { strikeUnsigned } from "../forgeries.ts";
import { isWriter } from "../queue.ts";
import { ownReceipts, receiptsFrom, receiptsIn } from "../receipts.ts";
import type { IntentOf, Request } from "../requests.ts";
import { owns, subjectOf } from "../rights.ts";
import { commit, finishInterrupted, isStored, LAST_STEP } from "./commit.ts";
import { requireCard, stage, stageNewCard } from "./stage.ts";
import { Step } from "./step.ts";
import { sweep } from "./sweep.ts";

export { strikeForgeries } from "../forgeries.ts";
export { stage };

/** Long enough to throw physical dice. After that, the earlier of two cards stands. */
const RESERVED_MS = 30_000;

/** How far back a writer that has just arrived looks for cards that were posted and never paid for. */
const RECENT_CARDS = 20;

/** Who is rolling a once-only answer, by actor and claim. */
const reservations = new Map<string, { user: User; until: number }>();

function reserve({ actor: uuid, claim }: IntentOf<"reserve">, user: User): void {
  const actor = findActor(uuid);
  if (!actor || !owns(user, actor)) throw refusal("EH.Error.NotYours");
  for (const [key, { until }] of reservations) if (until < Date.now()) reservations.delete(key);
  const holder = reservations.get(`${uuid} ${claim}`)?.user ?? user;
  if (answerTo(actor, claim) || holder !== user) throw refusal("EH.Error.Answered", { name: nameOf(actor) });
  reservations.set(`${uuid} ${claim}`, { user, until: Date.now() + RESERVED_MS });
}

async function store(step: Step): Promise<void> {
  const writes = step.writes();
  if (!isStored(writes, step.key)) await commit(writes, step.key);
}

export async function carryOut(request: Request, user: User): Promise<void> {
  if (!/^\w{1,64}$/.test(request.key)) throw refusal("EH.Error.NotYours");
  if (request.op === "reserve") return reserve(request, user);
  if (request.op === "forget")
    return forgetCards(new Set(request.messages.filter((id) => !game.messages.has(id))), user.isGM);
  const card = "message" in request ? findCard(request.message) : undefined;
  if (card && request.op === "post") reservations.delete(`${card.data.actor} ${claimOf(card.data)}`);
  // A repeated request ends here, since working out an amendment that was already made could be refused.
  if (card && valueAt(card.message, LAST_STEP) === request.key) return;
  // Rules read prepared data, so the edits that this user is only previewing are removed from it first.
  forgetExpected();
  const step = new Step(request.key, user, { isAllowed: request.isAllowed });
  await stage(step, request);
  await store(step);
}

/** Pays for a card whose author, or whose writer, left before that was done. */
async function finishPosting(card: Card): Promise<void> {
  const { message, roller } = card;
  const key = valueAt(message, POST_KEY);
  const isMine = game.user.isGM ? isWriter() : message.isAuthor && isWriter(roller);
  if (!isMine || typeof key !== "string" || !message.author || valueAt(message, LAST_STEP)) return;
  const subjects = [roller, ...(await changesOf(card)).map(subjectOf)];
  if (subjects.some((actor) => actor && receiptsFrom(actor, card.id).length)) return;
  const step = new Step(key, message.author);
  await stageNewCard(step, requireCard(card.id), true);
  await store(step);
}

/** On becoming the writer: finishes what was left undone while this client was not. */
export async function catchUp(): Promise<void> {
  await finishInterrupted();
  if (game.user.isGM) await strikeUnsigned();
  for (const { id } of game.messages.contents.slice(-RECENT_CARDS)) {
    const card = findCard(id);
    // A card that cannot be paid for now keeps its Apply button.
    if (card) await finishPosting(card).catch(console.warn);
  }
}

/**
 * Removes the receipts of deleted cards, without undoing their changes. If a GM deleted a once-only answer, it can be
 * given again.
 */
async function forgetCards(ids: Set<string>, isByGM: boolean): Promise<void> {
  for (const actor of allActors()) {
    if (!Object.keys(receiptsIn(actor)).some((id) => ids.has(id)) || !isWriter(actor)) continue;
    const receipts = ownReceipts(actor).filter(({ source, claim }) => !(isByGM && claim && ids.has(source)));
    await write(actor, sweep(actor, receipts, Infinity).removals);
  }
}
