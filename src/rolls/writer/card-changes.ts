/** Applying and undoing the changes of a card, with everything that belongs to them. */
import { refusal } from "../../documents/language.ts";
import { nameOf } from "../../documents/lookup.ts";
import { SYSTEM_ID } from "../../documents/system-id.ts";
import { changesOf, findCard, kindOf, type Card } from "../card.ts";
import type { Change } from "../change.ts";
import { ANSWER, answerTo, cardsUnder, claimOf, parentOf } from "../followers.ts";
import { isTooOld, type Receipt } from "../receipts.ts";
import { awaitsReveal, isCostOf, isPublic, mayChange, mayReverse, subjectOf } from "../rights.ts";
import type { Step } from "./step.ts";

const originOf = (card: Card, user: User | null) => ({
  source: card.id,
  title: card.data.title,
  isByGM: user?.isGM ?? false,
});

/** Refuses unless the step's user may apply or undo a change of this card. */
function requireRights(step: Step, card: Card, change: Change): void {
  const actor = subjectOf(change);
  if (!actor) return;
  const terms = { name: nameOf(actor), title: card.data.title };
  if (isTooOld(actor, card.message)) throw refusal("EH.Error.TooOld", terms);
  if (!mayChange(step.user, change)) throw refusal("EH.Error.NotYours");
  if (!mayReverse(step.user, change, step.receiptOf(card.id, change))) throw refusal("EH.Error.ByGM", terms);
}

/** A change that has never been applied. */
function isFresh(step: Step, card: Card, change: Change): boolean {
  const actor = subjectOf(change);
  return actor !== undefined && !isTooOld(actor, card.message) && !step.receiptOf(card.id, change);
}

/** With no GM online, a writer leaves the changes of actors that it does not own to their owners. */
const isStorable = (step: Step, change: Change): boolean =>
  step.isPreview || subjectOf(change)?.isOwner === true;

/** Records a once-only answer on its roller, and refuses a second one. */
function claim(step: Step, card: Card): void {
  const { roller } = card;
  const answered = claimOf(card.data);
  if (!roller?.isOwner || !answered || isTooOld(roller, card.message)) return;
  if ((answerTo(roller, answered) ?? card.id) !== card.id)
    throw refusal("EH.Error.Answered", { name: nameOf(roller) });
  const isRecord = ({ source, id, state }: Receipt) =>
    source === card.id && id === ANSWER && state === "applied";
  if (!step.draftOf(roller).receipts.some(isRecord))
    step.record(roller, { ...originOf(card, card.message.author), id: ANSWER, claim: answered });
}

/** Applies what a card needs in order to stay posted: its claim, and the costs that its author may pay. */
export async function payFor(step: Step, card: Card): Promise<void> {
  const { author } = card.message;
  claim(step, card);
  const isDue = (change: Change) =>
    change.timing === "cost" && mayChange(author, change) && isFresh(step, card, change);
  await step.apply((await changesOf(card)).filter(isDue), originOf(card, author));
}

export const hasUnpaidCost = async (step: Step, card: Card): Promise<boolean> =>
  !(await isTakenBack(step, card)) &&
  (await changesOf(card)).some((change) => isCostOf(card, change) && isFresh(step, card, change));

/** Applies fresh changes one by one. Any that the rules refuse keep their Apply button, which says why. */
async function applyIfPossible(step: Step, card: Card, changes: Change[], user: User | null): Promise<void> {
  const fresh = changes.filter((change) => isFresh(step, card, change) && isStorable(step, change));
  if (fresh.length) await step.requireLegal();
  for (const change of fresh) await step.ifPossible(() => step.apply([change], originOf(card, user)));
}

/** Applies a public card's outcome to its roller, and with `isAutomatic` also to actors that no player owns. */
export async function applyOutcome(
  step: Step,
  card: Card,
  isAutomatic = game.settings.get(SYSTEM_ID, "automaticApply"),
): Promise<void> {
  if (!card.roller || !isPublic(card) || (await isTakenBack(step, card))) return;
  const isDue = (change: Change) => {
    const actor = subjectOf(change);
    const isOwn =
      actor === card.roller || (change.kind.isShared === true && mayChange(card.message.author, change));
    return change.timing === "outcome" && (isOwn || (isAutomatic && !actor?.hasPlayerOwner));
  };
  await applyIfPossible(step, card, (await changesOf(card)).filter(isDue), card.message.author);
}

/** Applies an amendment's price, and the changes that its `carries` picks. */
export async function carry(step: Step, card: Card, name: string, value: string): Promise<void> {
  const amendment = (await kindOf(card)).amendments?.[name];
  const own = (await changesOf(card)).filter(
    (change) => mayChange(step.user, change) && isStorable(step, change),
  );
  const prices = own.filter((change) => change.undoneBy && isFresh(step, card, change));
  await step.apply(prices, originOf(card, step.user));
  const carried = own.filter(
    (change) => amendment?.carries?.(change, value, card) && !awaitsReveal(card, change),
  );
  await applyIfPossible(step, card, carried, step.user);
}

/** Whether a card is void: its costs were undone, or the change that it answers was. */
export async function isTakenBack(step: Step, card: Card): Promise<boolean> {
  const isUndone = (change: Change) =>
    isCostOf(card, change) && step.receiptOf(card.id, change)?.state === "undone";
  return answersUndoneChange(step, card) || (await changesOf(card)).some(isUndone);
}

function answersUndoneChange(step: Step, { roller, data }: Card): boolean {
  const parent = parentOf(data);
  const isParents = ({ source, id }: Receipt) => source === parent.card && id === parent.change;
  const answered = roller && step.draftOf(roller).receipts.find(isParents);
  return answered !== undefined && answered.state !== "applied";
}

/** Applies the clicked changes. Any cost of the card that was undone is paid again first. */
export async function applyClicked(step: Step, card: Card, clicked: Change[]): Promise<void> {
  if (clicked.some((change) => awaitsReveal(card, change))) throw refusal("EH.Card.AwaitsReveal");
  if (answersUndoneChange(step, card)) throw refusal("EH.Error.FollowsUndone");
  const isOwed = (change: Change) =>
    (isCostOf(card, change) || change.undoneBy) && step.receiptOf(card.id, change)?.state === "undone";
  const isClicked = ({ id }: Change) => clicked.some((change) => change.id === id);
  const changes = (await changesOf(card)).filter((change) => isOwed(change) || isClicked(change));
  const due = changes.filter((change) => step.receiptOf(card.id, change)?.state !== "applied");
  for (const change of due) requireRights(step, card, change);
  if (!due.length) return;
  await step.apply(due.filter(isOwed), originOf(card, step.user));
  // The costs of a card with no roller are rows like any other.
  if (card.data.actor) await payFor(step, card);
  await step.apply(due, originOf(card, step.user));
  await (await kindOf(card)).alongside?.(card, step, "apply");
}

/** The receipts of the cards that follow from a card, or only from some of its changes. */
export async function receiptsFollowing(
  step: Step,
  card: Card,
  changes?: Change[],
  ancestors: string[] = [],
): Promise<Receipt[]> {
  // Authors can edit their cards to follow each other in a circle.
  const line = [...ancestors, card.id];
  const follows = ({ id, data }: Card) =>
    !line.includes(id) && (changes?.some((change) => change.id === parentOf(data).change) ?? true);
  const receipts: Receipt[] = [];
  for (const follower of cardsUnder(card.id).flatMap(({ id }) => findCard(id ?? "") ?? []))
    if (follows(follower)) receipts.push(...(await wholeOf(step, follower, line)));
  return receipts;
}

/** The receipts of all that a card has applied and all that followed, if the step's user may undo them all. */
async function wholeOf(step: Step, card: Card, ancestors: string[] = []): Promise<Receipt[]> {
  const receipts = (await changesOf(card)).flatMap((change) => {
    const actor = subjectOf(change);
    const receipt = step.receiptOf(card.id, change);
    const terms = { name: actor ? nameOf(actor) : "", title: card.data.title };
    if (actor && isTooOld(actor, card.message)) throw refusal("EH.Error.TooOld", terms);
    if (receipt?.state !== "applied") return [];
    if (!mayReverse(step.user, change, receipt)) throw refusal("EH.Error.OthersPart", terms);
    return receipt;
  });
  // Only a GM's undo lets a once-only answer be given again.
  const isAnswer = ({ source, id }: Receipt) => source === card.id && id === ANSWER;
  const answers = card.roller && step.user.isGM ? step.draftOf(card.roller).receipts.filter(isAnswer) : [];
  return [...receipts, ...answers, ...(await receiptsFollowing(step, card, undefined, ancestors))];
}

/** Undoing a cost takes back the whole card. Undoing any other change takes back what answered it. */
export async function undoClicked(step: Step, card: Card, clicked: Change[]): Promise<void> {
  const applied = clicked.filter((change) => step.receiptOf(card.id, change)?.state === "applied");
  for (const change of applied) requireRights(step, card, change);
  if (!applied.length) return;
  const receipts = applied.some((change) => isCostOf(card, change))
    ? await wholeOf(step, card)
    : [
        ...applied.flatMap((change) => step.receiptOf(card.id, change) ?? []),
        ...(await receiptsFollowing(step, card, applied)),
      ];
  await step.undo(receipts, "undone");
  await (await kindOf(card)).alongside?.(card, step, "undo");
}
