/** Finds the cards that follow from another, such as a counterattack, and the card that gave a once-only answer. */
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
 * A card's "claim": the key of the thing that its roller may answer only once, or blank. That is the change that the
 * card follows, unless its model has a `claim` getter.
 */
export const claimOf = (data: Partial<CardData> & { claim?: string }): string =>
  data.claim || (parentOf(data).change && data.follows) || "";

const dataOf = (message: ChatMessage) => message.system as Partial<CardData>;

/** The key that every message is under. */
const LOG = "log";

function keysOf(message: ChatMessage): string[] {
  const data: Partial<CardData> & { indexKeys?: string[] } = dataOf(message);
  return [LOG, parentOf(data).card, claimOf(data), ...(data.indexKeys ?? [])].filter(Boolean);
}

/** Message ids, oldest first, by each of their keys. It is built on first use, so that no lookup scans the log. */
let index: Map<string, string[]> | undefined;
const indexed = new Set<string>();

export function indexCard(message: ChatMessage): void {
  if (!index) return;
  for (const key of keysOf(message).filter((each) => !indexed.has(`${each} ${message.id}`))) {
    indexed.add(`${key} ${message.id}`);
    if (!index.has(key)) index.set(key, []);
    index.get(key)?.push(message.id ?? "");
  }
}

/**
 * The cards, oldest first, that follow the card of this id, that make this claim, or whose model lists this key in an
 * `indexKeys` getter. With `most`, only so many of the newest.
 */
export function cardsUnder(key: string, most = Infinity): ChatMessage[] {
  if (!index) {
    index = new Map();
    game.messages.forEach(indexCard);
  }
  const ids = index.get(key) ?? [];
  const found: ChatMessage[] = [];
  for (let at = ids.length - 1; at >= 0 && found.length < most; at--) {
    const message = game.messages.get(ids[at] ?? "");
    if (message && keysOf(message).includes(key)) found.push(message);
  }
  return found.reverse();
}

/** The end of the log, oldest first. */
export const latestMessages = (count: number): ChatMessage[] => cardsUnder(LOG, count);

/** The id of the card with which an actor answered. The actor's receipt outlasts the card. */
export function answerTo(actor: GameActor, claim: string): string | undefined {
  const recorded = ownReceipts(actor).find((each) => each.claim === claim && each.state === "applied");
  const awaitsRecord = (message: ChatMessage) =>
    dataOf(message).actor === actor.uuid &&
    owns(message.author, actor) &&
    !receiptOf(actor, message.id ?? "", ANSWER);
  return recorded?.source ?? cardsUnder(claim).find(awaitsRecord)?.id ?? undefined;
}
