/** The choices and changes of a card, as this user may see and use them. */
import { say } from "../documents/language.ts";
import { findActor, nameOf } from "../documents/lookup.ts";
import type { GameActor } from "../documents/models.ts";
import { amendmentOf, pickArgs } from "./amendments.ts";
import type { Card, CardKind, Question } from "./card.ts";
import { signatureOf, type Change, type Offer } from "./change.ts";
import { answerTo, followKey } from "./followers.ts";
import { headlinesOf } from "./headlines.ts";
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

/** The price of a roll or of an answer to it. On a card without dice, all but a mere price is the story. */
const isBookkeeping = (card: Card, change: Change): boolean =>
  card.faces.length > 0
    ? isCostOf(card, change) || Boolean(change.undoneBy ?? change.kind.isBookkeeping)
    : isCostOf(card, change) && Boolean(change.kind.isPrice);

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
  const offers = isTakenBack ? [] : offersOf(card, change, actor);
  // Even a digest of a small secret number could be matched by trial, so only a user with a button gets one.
  const signature = isMine || offers.length ? signatureOf(change) : undefined;
  return {
    id: change.id,
    name: nameOf(actor),
    text: change.kind.describe(change.args, actor, isApplied ? receipt.edits : undefined),
    figure: isApplied && change.kind.figure?.(change.args, actor, receipt.edits),
    headlines: isApplied ? headlinesOf(actor, receipt) : [],
    isBookkeeping: isApplied && isBookkeeping(card, change),
    state: receipt?.state,
    isDone: isApplied && !changedNothing(receipt),
    status: statusOf(card, change, actor, receipt),
    signature,
    seen: signature && JSON.stringify([signature]),
    mayApply: isMine && !isApplied && !awaitsReveal(card, change),
    isLeave: change.timing === "leave",
    mayUndo: isMine && isApplied && mayReopen,
    offers,
  };
}

/** Whether a cost of the card was undone. Its questions and buttons are then hidden. */
export const hasUndoneCost = (card: Card, changes: Change[]): boolean =>
  changes.some((change) => {
    const actor = isCostOf(card, change) && subjectOf(change);
    return actor && receiptOf(actor, card.id, change.id)?.state === "undone";
  });

type Row = ReturnType<typeof changeContext>;

const signaturesOf = (rows: Row[]): string => JSON.stringify(rows.map((row) => row.signature));

/** Bookkeeping as one line. Its Undo takes back all that this user may, as undoing a cost does anyway. */
function lineOf(card: Card, folded: Row[], undoable: Row[]) {
  const roller = card.roller && nameOf(card.roller);
  const parts = [...Map.groupBy(folded, ({ name }) => name)].map(([name = "", rows]) => {
    const text = rows.map((row) => row.text).join(" · ");
    return name === roller ? text : say("EH.Card.Whose", { name, text });
  });
  return {
    text: parts.join(" · "),
    seen: folded.some((row) => row.mayUndo) && signaturesOf(undoable),
    isWhole: undoable.length > 1,
  };
}

export function changesContext(
  card: Card,
  kind: CardKind,
  changes: Change[],
  { isTakenBack, isUnfolded }: { isTakenBack: boolean; isUnfolded: boolean },
) {
  const rows = changes.map((change) => changeContext(card, kind, change, isTakenBack));
  const foldable = rows.filter((row) => row.isBookkeeping && !row.figure && !row.offers.length);
  const folded = isUnfolded ? [] : foldable;
  const [appliable, undoable] = [rows.filter((row) => row.mayApply), rows.filter((row) => row.mayUndo)];
  const bookkeeping = folded.length ? lineOf(card, folded, undoable) : undefined;
  return {
    headlines: rows.flatMap((row) => row.headlines),
    changes: rows.filter((row) => !folded.includes(row)),
    bookkeeping,
    mayFold: isUnfolded && foldable.length > 0,
    applyAll: appliable.length > 1 && signaturesOf(appliable),
    undoAll: undoable.length > 1 && !bookkeeping?.seen && signaturesOf(undoable),
  };
}
