/** Editing a card, and bringing its changes in line with the edit. */
import { same, valueAt } from "../../documents/edits.ts";
import { refusal } from "../../documents/language.ts";
import { nameOf } from "../../documents/lookup.ts";
import { isConcealed } from "../../documents/secrecy.ts";
import { amendmentOf } from "../amendments.ts";
import { changesOf, kindOf, type Amendment, type Card } from "../card.ts";
import { signatureOf, type Change } from "../change.ts";
import { othersAnswers, unvouchedAnswers } from "../forgeries.ts";
import { writerOf } from "../queue.ts";
import { isTooOld } from "../receipts.ts";
import { isPublic, mayReverse, owns, subjectOf } from "../rights.ts";
import { applyOutcome, carry, isTakenBack, payFor, receiptsFollowing } from "./card-changes.ts";
import { Step } from "./step.ts";

/**
 * With no GM online, refuses an amendment that would leave another user's answer on the card without that user's
 * vouching for it.
 */
async function requireVouchable(step: Step, before: Card, after: Card): Promise<void> {
  if (game.users.activeGM) return;
  const unvouched = await unvouchedAnswers(before);
  const isAuthors = step.user === before.message.author;
  const isChanged = (path: string) => !same(valueAt(before.data, path), valueAt(after.data, path));
  if ((await othersAnswers(after)).some((path) => unvouched.includes(path) || (isAuthors && isChanged(path))))
    throw refusal("EH.Error.NeedsGM");
}

/** Refuses what `refundDropped` would refuse, while the card can still stay as it is. */
async function requireRefundable({ key, user }: Step, card: Card, changes: Change[]): Promise<void> {
  const trial = new Step(key, user, { isPreview: true });
  await trial.undo(
    changes.flatMap((change) => trial.receiptOf(card.id, change) ?? []),
    "withdrawn",
  );
  await trial.requireLegal();
}

/** Takes back the changes that a card no longer calls for, and what answered them. */
async function withdraw(
  step: Step,
  card: Card,
  dropped: Change[],
  left: Change[],
  amendment: Amendment<unknown>,
): Promise<void> {
  const refunds: Change[] = [];
  const receipts = dropped.flatMap((change) => {
    const actor = subjectOf(change);
    const receipt = step.receiptOf(card.id, change);
    const terms = { name: actor ? nameOf(actor) : "", title: card.data.title };
    if (!receipt) return [];
    const isAllowed = mayReverse(step.user, change, receipt) || amendment.retracts?.(change);
    if (isAllowed && (actor?.isOwner || step.isPreview)) return receipt;
    // With no GM online, the author cannot change a target. Its owner's client does that next, in `refundDropped`.
    const isRefund = change.undoneBy || (writerOf(actor) && !left.some(({ id }) => id === change.id));
    if (isAllowed && isRefund && actor && step.current(card).targets.includes(actor)) refunds.push(change);
    else if (receipt.state === "applied") throw refusal("EH.Error.UndoFirst", terms);
    return [];
  });
  if (refunds.length) await requireRefundable(step, card, refunds);
  await step.undo(await receiptsFollowing(step, card, dropped), "undone");
  const ids = receipts.map(({ id }) => id);
  const current = dropped
    .filter(({ id }) => ids.includes(id))
    .map((change) => step.receiptOf(card.id, change));
  await step.undo(
    current.filter((receipt) => receipt !== undefined),
    "withdrawn",
  );
}

/** With no GM online: takes back from this client's actors what an amendment has since removed from the card. */
export async function refundDropped(step: Step, card: Card, name: string): Promise<void> {
  // A GM's client does all of an amendment in one step, so there the name could only be a claim on an edited card.
  const amendment = game.user.isGM ? undefined : amendmentOf(await kindOf(card), name);
  const ids = (await changesOf(card)).map(({ id }) => id);
  const receipts = card.targets
    .filter((target) => target !== card.roller && target.isOwner)
    .flatMap((target) =>
      step
        .draftOf(target)
        .receipts.filter(
          (receipt) =>
            receipt.source === card.id &&
            !ids.includes(receipt.id) &&
            receipt.state !== "withdrawn" &&
            ((owns(step.user, target) && !receipt.isByGM) || amendment?.retracts?.(receipt)),
        ),
    );
  await step.undo(receipts, "withdrawn");
}

/** Edits a card. What it no longer calls for is taken back, and what it now calls for applies as on a new card. */
export async function amendCard(step: Step, original: Card, name: string, value: string): Promise<void> {
  const card = step.current(original);
  const amendment = amendmentOf(await kindOf(card), name);
  if (!amendment?.allows(card, step.user, value)) throw refusal("EH.Error.NotYours");
  if (await isTakenBack(step, card)) throw refusal("EH.Error.TakenBack");
  const before = await changesOf(card);
  await step.reviseCard(card, (draft) => amendment.revise(draft, value, card, step));
  const amended = step.current(card);
  const hidden = amended.targets.find((target) => !card.targets.includes(target) && isConcealed(target));
  if (hidden && isPublic(card)) throw refusal("EH.Error.HiddenTarget", { name: nameOf(hidden) });
  await requireVouchable(step, card, amended);

  const after = await changesOf(amended);
  const [had, kept] = [before, after].map((changes) => new Set(changes.map(signatureOf)));
  const altered = [...before, ...after].filter(
    (change) => had?.has(signatureOf(change)) !== kept?.has(signatureOf(change)),
  );
  const forgetful = altered.map(subjectOf).find((actor) => actor && isTooOld(actor, card.message));
  if (forgetful) throw refusal("EH.Error.TooOld", { name: nameOf(forgetful), title: card.data.title });
  await withdraw(
    step,
    card,
    before.filter((change) => altered.includes(change)),
    after,
    amendment,
  );
  if (amended.data.actor) await payFor(step, amended);
  await carry(step, amended, name, value);
  await applyOutcome(step, amended);
}
