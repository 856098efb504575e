/** Turns a request into a step. It takes nothing on trust but the sender, and writes nothing. */
import { requireList } from "../../dice/limits.ts";
import { refusal } from "../../documents/language.ts";
import { findActor, nameOf } from "../../documents/lookup.ts";
import { SYSTEM_ID } from "../../documents/system-id.ts";
import { changesOf, findCard, kindOf, type Card } from "../card.ts";
import { reviveChange, signatureOf, type Change } from "../change.ts";
import { offerFaces, rollingFor } from "../late-dice.ts";
import { receiptsFrom } from "../receipts.ts";
import type { Intent, IntentOf } from "../requests.ts";
import { isCostOf, isPublic, mayChange, mayReverse, maySee, owns, subjectOf } from "../rights.ts";
import { amendCard, refundDropped } from "./amend.ts";
import {
  applyClicked,
  applyOutcome,
  carry,
  hasUnpaidCost,
  isTakenBack,
  payFor,
  undoClicked,
} from "./card-changes.ts";
import type { Step } from "./step.ts";
import { changeOn } from "./undo.ts";

/** More changes than any one action makes, and a longer title than any sheet shows. */
const MOST_CHANGES = 1000;
const LONGEST_TITLE = 200;

export function requireCard(id: string): Card {
  const card = findCard(id);
  if (!card) throw refusal("EH.Error.CardGone");
  if (card.roller && !owns(card.message.author, card.roller)) throw refusal("EH.Error.NotAuthors");
  return card;
}

/**
 * Makes a card's automatic amendments. Their dice are always digital, since the queue cannot wait for physical ones.
 */
async function answerByItself(step: Step, card: Card): Promise<void> {
  if (!game.user.isGM || !isPublic(card) || !game.settings.get(SYSTEM_ID, "automaticApply")) return;
  for (const { amendment, value } of (await (await kindOf(card)).automatic?.(card)) ?? []) {
    const send = (faces: number[][]) => {
      offerFaces(faces);
      return amendCard(step, card, amendment, value);
    };
    await step.as(game.user, () =>
      step.ifPossible(() => rollingFor(card, amendment, send, { isByHand: false })),
    );
  }
}

/**
 * Applies what a new card applies automatically. After an interruption, it applies only what concerns the card's
 * roller.
 */
export async function stageNewCard(step: Step, card: Card, isLate = false): Promise<void> {
  await payFor(step, card);
  await (await kindOf(card)).alongside?.(card, step, "post");
  await step.requireLegal();
  if (isLate) return applyOutcome(step, card, false);
  await answerByItself(step, card);
  await applyOutcome(step, step.current(card));
}

/** The changes that a user clicked, recomputed from the card. */
async function clicked(card: Card, seen: string[]): Promise<Change[]> {
  const changes = (await changesOf(card)).filter((change) => seen.includes(signatureOf(change)));
  if (changes.length !== seen.length) throw refusal("EH.Error.CardChanged");
  return changes;
}

/** Undoing an amendment's price also reverses the amendment, unless the whole card is being undone. */
async function stageUndo(step: Step, card: Card, changes: Change[]): Promise<void> {
  const isApplied = (change: Change) => step.receiptOf(card.id, change)?.state === "applied";
  if (changes.some((change) => isCostOf(card, change))) return undoClicked(step, card, changes);
  offerFaces([]);
  for (const change of changes) {
    const { undoneBy } = change;
    if (undoneBy && isApplied(change)) await amendCard(step, card, undoneBy.amendment, undoneBy.value);
  }
  const amended = step.current(card);
  const wanted = changes.map(signatureOf);
  const left = (await changesOf(amended)).filter((change) => wanted.includes(signatureOf(change)));
  await undoClicked(step, amended, left);
}

async function stageChanges(step: Step, { title, changes: stored }: IntentOf<"change">): Promise<void> {
  requireList("changes", stored, MOST_CHANGES);
  const changes = await Promise.all(
    stored.map((one, index) => reviveChange(one, `change-${index}`, "click")),
  );
  for (const change of changes) {
    if (!subjectOf(change)) throw refusal("EH.Error.ActorGone");
    if (!mayChange(step.user, change)) throw refusal("EH.Error.NotYours");
  }
  const partners = [...new Set(changes.map(({ actor }) => actor))];
  const origin = {
    source: step.key,
    title: String(title).slice(0, LONGEST_TITLE),
    isByGM: step.user.isGM,
    partners,
  };
  await step.apply(
    changes.filter((change) => !step.receiptOf(step.key, change)),
    origin,
  );
}

/** Undoes or remakes, whole, an action that has no card. Its receipts say what it was. */
async function stageReversal(step: Step, { actor: uuid, source, to }: IntentOf<"reverse">): Promise<void> {
  const actor = findActor(uuid);
  const [first] = actor ? receiptsFrom(actor, source) : [];
  if (!first?.partners.length) throw refusal("EH.Error.CardGone");
  const { title, partners } = first;
  const changes: Change[] = [];
  for (const partner of partners.flatMap((each) => findActor(each) ?? [])) {
    const receipts = receiptsFrom(partner, source).sort((a, b) => a.order - b.order);
    const terms = { name: nameOf(partner), title };
    if (!receipts.length) throw refusal("EH.Error.TooOld", terms);
    for (const receipt of receipts.filter(({ state }) => state !== to)) {
      const change = await changeOn(receipt);
      if (!change || !mayChange(step.user, change)) throw refusal("EH.Error.OthersPart", terms);
      if (!mayReverse(step.user, change, receipt)) throw refusal("EH.Error.ByGM", terms);
      changes.push(change);
    }
  }
  if (to === "applied") return step.apply(changes, { source, title, isByGM: step.user.isGM, partners });
  await step.undo(
    changes.flatMap((change) => step.receiptOf(source, change) ?? []),
    "undone",
  );
}

async function stageOnCard(step: Step, intent: Extract<Intent, { message: string }>): Promise<void> {
  const card = requireCard(intent.message);
  if (intent.op === "post" && step.user === card.message.author) return stageNewCard(step, card);
  if (intent.op === "post" || !maySee(step.user, card)) throw refusal("EH.Error.NotYours");
  if (intent.op === "revealed") {
    // Changes of a card with no roller may have been waiting for the reveal, and so may a cost that blind dice decided.
    if (!card.data.actor || (await hasUnpaidCost(step, card))) await payFor(step, card);
    await answerByItself(step, card);
    return applyOutcome(step, step.current(card));
  }
  if (intent.op === "apply") return applyClicked(step, card, await clicked(card, intent.seen));
  if (intent.op === "undo") return stageUndo(step, card, await clicked(card, intent.seen));
  const value = String(intent.value);
  if (intent.op === "carry") {
    await refundDropped(step, card, intent.amendment);
    if (!(await isTakenBack(step, card))) await carry(step, card, intent.amendment, value);
    return;
  }
  offerFaces(intent.faces);
  await amendCard(step, card, intent.amendment, value);
}

export async function stage(
  step: Step,
  intent: Exclude<Intent, { op: "reserve" | "forget" }>,
): Promise<void> {
  if (intent.op === "change") await stageChanges(step, intent);
  else if (intent.op === "reverse") await stageReversal(step, intent);
  else await stageOnCard(step, intent);
  await step.requireLegal();
}
