/** The choices and changes of a card, as this user may see and use them. */
import { say } from "../documents/language.ts";
import { findActor, nameOf } from "../documents/lookup.ts";
import type { GameActor } from "../documents/models.ts";
import { amendmentOf, pickArgs } from "./amendments.ts";
import type { Card, CardKind, Question } from "./card.ts";
import { signatureOf, type Change, type Offer } from "./change.ts";
import { answerTo, followKey } from "./followers.ts";
import { changedNothing, isTooOld, ownReceipts, receiptOf, type Receipt } from "./receipts.ts";
import {
  awaitsReveal,
  isCostOf,
  isForGM,
  mayAnswer,
  mayChange,
  mayReverse,
  owns,
  subjectOf,
} from "./rights.ts";

export function questionContext(question: Question) {
  const { id, chooser, count, options, picked, bars } = question;
  const actor = findActor(chooser);
  const isDone = picked.length >= count;
  return {
    ...question,
    isDone,
    mayAnswer: mayAnswer(game.user, question),
    status: say(isDone ? "EH.Card.Chosen" : "EH.Card.Choose", {
      name: actor ? nameOf(actor) : say("EH.Card.Storyteller"),
      count: count - picked.length,
    }),
    options: options
      .map((option) => ({
        ...option,
        value: pickArgs.pack({ question: id, option: option.id }),
        isPicked: picked.includes(option.id),
        bars,
      }))
      .filter(({ isPicked }) => isPicked || !isDone),
  };
}

export function offersOf(card: Card, change: Change, actor: GameActor): Offer[] {
  const receipt = receiptOf(actor, card.id, change.id);
  const isClosed = awaitsReveal(card, change) || receipt?.state === "undone" || isTooOld(actor, card.message);
  if (!owns(game.user, actor) || isClosed) return [];
  const later = () =>
    ownReceipts(actor).filter(({ order, state }) => receipt && order > receipt.order && state === "applied");
  const state = { isApplied: Boolean(receipt), later, since: () => later().map(({ kind }) => kind) };
  const offers = change.kind.offers?.(change.args, actor, state) ?? [];
  return offers.filter(({ standsAlone }) => standsAlone || !answerTo(actor, followKey(card.id, change.id)));
}

/** The state to show for a change that has a receipt. One that changed nothing is not shown as "Applied". */
export function shownStateOf(receipt: Receipt, { isNote }: Pick<Change["kind"], "isNote"> = {}): string {
  if (receipt.state !== "applied")
    return say(receipt.isByGM && !game.user.isGM ? "EH.Card.UndoneByGM" : "EH.Card.Undone");
  if (!changedNothing(receipt)) return say("EH.Card.Applied");
  return say(isNote ? "EH.Card.Noted" : "EH.Card.ChangedNothing");
}

function statusOf(card: Card, change: Change, actor: GameActor, receipt: Receipt | undefined): string {
  if (isTooOld(actor, card.message)) return say("EH.Card.TooOld");
  if (receipt) return shownStateOf(receipt, change.kind);
  if (awaitsReveal(card, change)) return say("EH.Card.AwaitsReveal");
  if (mayChange(game.user, change)) return "";
  return say(actor.hasPlayerOwner && !isForGM(change) ? "EH.Card.AwaitsOwner" : "EH.Card.AwaitsGM");
}

function changeContext(card: Card, kind: CardKind, change: Change, isTakenBack: boolean) {
  const actor = subjectOf(change);
  if (!actor) {
    const other = findActor(change.actor);
    return {
      id: change.id,
      text: other ? say("EH.Card.NoEffect", { name: nameOf(other) }) : say("EH.Card.Gone"),
    };
  }
  const receipt = receiptOf(actor, card.id, change.id);
  const isApplied = receipt?.state === "applied";
  const isMine = mayReverse(game.user, change, receipt) && !isTooOld(actor, card.message);
  const { undoneBy } = change;
  const mayReopen =
    !undoneBy || amendmentOf(kind, undoneBy.amendment)?.allows(card, game.user, undoneBy.value);
  return {
    id: change.id,
    name: nameOf(actor),
    text: change.kind.describe(change.args, actor, isApplied ? receipt.edits : undefined),
    figure: isApplied && change.kind.figure?.(change.args, actor, receipt.edits),
    headline: isApplied ? change.kind.headline?.(change.args, actor, receipt.edits) : undefined,
    state: receipt?.state,
    isDone: isApplied && !changedNothing(receipt),
    status: statusOf(card, change, actor, receipt),
    signature: signatureOf(change),
    seen: JSON.stringify([signatureOf(change)]),
    mayApply: isMine && !isApplied && !awaitsReveal(card, change),
    isLeave: change.timing === "leave",
    mayUndo: isMine && isApplied && mayReopen,
    offers: isTakenBack ? [] : offersOf(card, change, actor),
  };
}

/** Whether a cost of the card was undone. Its questions and buttons are then hidden. */
export const hasUndoneCost = (card: Card, changes: Change[]): boolean =>
  changes.some((change) => {
    const actor = isCostOf(card, change) && subjectOf(change);
    return actor && receiptOf(actor, card.id, change.id)?.state === "undone";
  });

export function changesContext(card: Card, kind: CardKind, changes: Change[], isTakenBack: boolean) {
  const rows = changes.map((change) => changeContext(card, kind, change, isTakenBack));
  const together = (some: typeof rows) => some.length > 1 && JSON.stringify(some.map((row) => row.signature));
  return {
    changes: rows,
    headlines: rows.flatMap((row) => row.headline ?? []),
    applyAll: together(rows.filter((row) => row.mayApply)),
    undoAll: together(rows.filter((row) => row.mayUndo)),
  };
}
