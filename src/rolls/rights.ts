/** Who may do what with a card. Views ask in order to show controls, and the writer asks again. */
import { findActor } from "../documents/lookup.ts";
import type { GameActor } from "../documents/models.ts";
import type { Card, Question } from "./card.ts";
import type { Change } from "./change.ts";
import type { Receipt } from "./receipts.ts";

export const owns = (user: User | null, actor: GameActor | undefined): boolean =>
  Boolean(user && (user.isGM || actor?.testUserPermission(user, "OWNER")));

export const isPublic = ({ message }: Card): boolean => !message.whisper.length;

export const isBlind = (card: Card): boolean => !isPublic(card) && card.message.blind;

export function maySee(user: User, card: Card): boolean {
  const { whisper, author } = card.message;
  return isPublic(card) || whisper.includes(user.id ?? "") || (author === user && !isBlind(card));
}

export const mayAnswer = (user: User, { chooser }: Question): boolean => owns(user, findActor(chooser));

export const isForGM = ({ kind, timing }: Change): boolean => Boolean(kind.isForGM) || timing === "leave";

export function mayChange(user: User | null, change: Change): boolean {
  if (isForGM(change)) return Boolean(user?.isGM);
  const actor = subjectOf(change);
  return (
    owns(user, findActor(change.actor)) ||
    Boolean(user && actor && change.kind.allows?.(user, change.args, actor))
  );
}

/** Whether a user may apply or undo a change that has this receipt. What a GM did, only a GM reverses. */
export const mayReverse = (user: User, change: Change, receipt: Receipt | undefined): boolean =>
  mayChange(user, change) && (user.isGM || !receipt?.isByGM);

/**
 * Whether a change is one of its card's costs. Undoing any cost undoes the whole card. A card with no roller has none.
 */
export const isCostOf = (card: Card, change: Change): boolean =>
  change.timing === "cost" && Boolean(card.data.actor);

/**
 * Whether a change must wait until a private roll is revealed, since applying it would give the result away. The
 * roller's own results need not wait, unless the roll was blind.
 */
export function awaitsReveal(card: Card, change: Change): boolean {
  if (isPublic(card) || !card.faces.length || change.timing === "cost" || change.undoneBy) return false;
  return isBlind(card) || change.actor !== card.data.actor;
}

/** The actor that a change lands on, unless it is gone or of a type that the change means nothing to. */
export function subjectOf(change: Change): GameActor | undefined {
  const actor = findActor(change.actor);
  return actor && change.kind.accepts(actor) ? actor : undefined;
}

/** Whether a GM acts on a GM's card. A player can write any card, so only this may reach beyond actors. */
export const isAmongGMs = ({ message }: Pick<Card, "message">, user: User): boolean =>
  user.isGM && Boolean(message.author?.isGM);
