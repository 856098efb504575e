/** With no GM online, a card's author stores an amendment, but cannot change other users' actors. */
import { findCard } from "./card.ts";
import { vouchForAnswers } from "./forgeries.ts";
import { intend } from "./intents.ts";
import { receiptsFrom } from "./receipts.ts";

/** Has this user's client, and that of each target whom the card has changed, do their own part. */
export async function finishAmendment(
  id: string,
  amendment: string,
  value: string,
  before: object,
): Promise<void> {
  const card = findCard(id);
  if (!card) return;
  const carry = (actor?: string) => intend({ op: "carry", message: id, amendment, value }, actor);
  if (!card.message.isAuthor) {
    await vouchForAnswers(card, before);
    await carry();
  }
  for (const target of card.targets)
    if (!target.isOwner && receiptsFrom(target, id).length) await carry(target.uuid);
}
