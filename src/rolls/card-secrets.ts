/** A card remembers who was hidden or disguised when it first named them, so that deleting a token gives nobody away. */
import { isTree, valueAt } from "../documents/edits.ts";
import { findActor, linkedTokensOf, maskOf, nameOf } from "../documents/lookup.ts";
import { isConcealed, isConcealedFromMe } from "../documents/secrecy.ts";
import { SYSTEM_ID } from "../documents/system-id.ts";
import type { Card } from "./card.ts";

export const SECRETS = `flags.${SYSTEM_ID}.secrets`;

interface Secret {
  uuid: string;
  wasHidden: boolean;
  /** The name of its disguise; blank if it had none. */
  mask: string;
}

const ACTOR_UUID = /(?:Scene\.\w+\.Token\.\w+\.)?Actor\.\w+/g;
const SHOWN_TEXT = />[^<]+<|(?:aria-label|data-tooltip-text)="[^"]*"/g;

/** The secrets of the actors that a card's data names. */
export const secretsIn = (system: object): Secret[] =>
  [...new Set(JSON.stringify(system).match(ACTOR_UUID))].flatMap((uuid) => {
    const actor = findActor(uuid);
    const secret = { uuid, wasHidden: isConcealed(actor), mask: (actor && maskOf(actor)?.name) ?? "" };
    return secret.wasHidden || secret.mask ? secret : [];
  });

/** What a card keeps from players. */
export function storedSecrets({ message }: Pick<Card, "message">): Secret[] {
  const stored = valueAt(message, SECRETS);
  return Array.isArray(stored) ? (stored.filter(isTree) as object[] as Secret[]) : [];
}

const secretsOn = (card: Pick<Card, "message">): Secret[] => (game.user.isGM ? [] : storedSecrets(card));

/** Whether a card must leave an actor out for this user: it is hidden, or was and has not been shown since. */
export function isHiddenOn(card: Pick<Card, "message">, uuid: string): boolean {
  const actor = findActor(uuid);
  if (actor?.visible || actor?.isToken || (actor && linkedTokensOf(actor).length))
    return isConcealedFromMe(actor);
  return (
    isConcealedFromMe(actor) || secretsOn(card).some((secret) => secret.uuid === uuid && secret.wasHidden)
  );
}

/** A card's HTML, in which actors whose disguised token has since gone still go by its name. */
export function withDisguises(card: Card, html: string): string {
  return secretsOn(card).reduce((shown, { uuid, mask }) => {
    const actor = findActor(uuid);
    if (!mask || !actor || actor.isOwner || linkedTokensOf(actor).length) return shown;
    const [name, disguise] = [nameOf(actor), mask].map((text) => Handlebars.escapeExpression(text));
    return shown.replace(SHOWN_TEXT, (text) => text.split(name ?? "").join(disguise));
  }, html);
}
