import { refusal } from "../documents/language.ts";
import { draftOf, write } from "../documents/writes.ts";
import { openRulebook } from "../ui/rulebook.ts";
import type { Actions } from "../ui/view.ts";
import { offersOf } from "./card-context.ts";
import { changesOf, findCard, type Card } from "./card.ts";
import { signatureOf } from "./change.ts";
import { fire } from "./fire.ts";
import { unvouchedAnswers } from "./forgeries.ts";
import { intend } from "./intents.ts";
import { rollingFor } from "./late-dice.ts";
import { subjectOf } from "./rights.ts";

/** Asks for an amendment of a card, for controls that need more than the action `amend`. */
export async function amend({ id }: Pick<Card, "id">, amendment: string, value: string): Promise<void> {
  const card = findCard(id);
  if (!card) throw refusal("EH.Error.CardGone");
  const before = draftOf(card.message);
  await rollingFor(card, amendment, (faces) => intend({ op: "amend", message: id, amendment, value, faces }));
  if (!game.users.activeGM)
    await (await import("./without-gm.ts")).finishAmendment(id, amendment, value, before);
}

/** `seen` is the JSON of the signatures of the changes that were clicked. */
export async function applyOrUndo(op: "apply" | "undo", card: Card, json = "[]"): Promise<void> {
  const seen = JSON.parse(json) as string[];
  const changes = (await changesOf(card)).filter((change) => seen.includes(signatureOf(change)));
  const reopening = op === "undo" && changes.find(({ undoneBy }) => undoneBy)?.undoneBy;
  // With no GM online, only the card's author can write the amendment that takes a price back.
  if (reopening && !game.users.activeGM && !card.message.isAuthor)
    return amend(card, reopening.amendment, reopening.value);
  const actors = new Set(changes.map(({ actor }) => actor));
  await intend({ op, message: card.id, seen }, actors.size === 1 ? changes[0]?.actor : undefined);
}

export const cardActions: Actions<Card> = {
  amend: ({ subject }, { amendment = "", value = "" }) => amend(subject, amendment, value),

  apply: ({ subject }, { seen }) => applyOrUndo("apply", subject, seen),

  undo: ({ subject }, { seen }) => applyOrUndo("undo", subject, seen),

  async offer({ subject: card }, { changeId, offered, seen }) {
    const change = (await changesOf(card)).find(({ id }) => id === changeId);
    const actor = change && subjectOf(change);
    const offer = actor && offersOf(card, change, actor).find(({ action }) => action === offered);
    if (!offer) throw refusal("EH.Error.CardChanged");
    await applyOrUndo("apply", card, seen);
    await fire(actor, offer.action, {
      chips: offer.chips,
      targets: offer.keepsTargets && card.targets.length ? card.targets : undefined,
      follows: { message: card.message, change: offer.standsAlone ? undefined : change.id },
    });
  },

  rulebook: ({ subject }) => openRulebook(subject.message.type, subject.roller?.type),

  async reveal({ subject: card }) {
    if (!game.users.activeGM && (await unvouchedAnswers(card)).length) throw refusal("EH.Error.NeedsGM");
    await write(card.message, { whisper: [], blind: false });
  },
};
