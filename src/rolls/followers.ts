/** Which cards follow from a card, and which card answered something that can be answered once. */
import type { GameActor } from "../documents/models.ts";
import type { CardData } from "./card-model.ts";
import { ownReceipts, receiptOf } from "./receipts.ts";
import { owns } from "./rights.ts";

/** The id of the receipt that records a card's answer. */
export const ANSWER = "answer";

/** What a card stores in `follows`: the card that it follows, and the change or row on it that it answers. */
export const followKey = (messageId: string, changeId = ""): string => `${messageId}.${changeId}`;

export function parentOf({ follows = "" }: Partial<CardData>) {
  const [card = "", change = ""] = follows.split(".");
  return { card, change };
}

/**
 * What a card answers, if its roller may answer that only once; otherwise blank. It is the change that the card
 * follows, unless the card's model has a `claim` getter of its own.
 */
export const claimOf = (data: Partial<CardData> & { claim?: string }): string =>
  data.claim || (parentOf(data).change && data.follows) || "";

const dataOf = (message: ChatMessage) => message.system as Partial<CardData>;

const keysOf = (message: ChatMessage) => [parentOf(dataOf(message)).card, claimOf(dataOf(message))];

/** Message ids, oldest first, by each of their keys. It is built on first use, so that no lookup scans the log. */
let index: Map<string, Set<string>> | undefined;

export function indexCard(message: ChatMessage): void {
  for (const key of keysOf(message).filter(Boolean))
    index?.set(key, (index.get(key) ?? new Set<string>()).add(message.id ?? ""));
}

/** The cards, oldest first, that follow the card of this id or that make this claim. */
export function cardsUnder(key: string): ChatMessage[] {
  if (!index) {
    index = new Map();
    game.messages.forEach(indexCard);
  }
  const messages = [...(index.get(key) ?? [])].flatMap((id) => game.messages.get(id) ?? []);
  return messages.filter((message) => keysOf(message).includes(key));
}

/** The id of the card with which an actor answered. The actor's receipt outlasts the card. */
export function answerTo(actor: GameActor, claim: string): string | undefined {
  const recorded = ownReceipts(actor).find((each) => each.claim === claim && each.state === "applied");
  const awaitsRecord = (message: ChatMessage) =>
    dataOf(message).actor === actor.uuid &&
    owns(message.author, actor) &&
    !receiptOf(actor, message.id ?? "", ANSWER);
  return recorded?.source ?? cardsUnder(claim).find(awaitsRecord)?.id ?? undefined;
}
