/** What the night's public cards did. Nothing here may tell a player more than those cards did. */
import { CONCEALED } from "../../documents/chat-message.ts";
import { valueAt } from "../../documents/edits.ts";
import { say } from "../../documents/language.ts";
import { allActors, allTokens, nameOf } from "../../documents/lookup.ts";
import { isOffstage, type GameActor } from "../../documents/models.ts";
import { isConcealed } from "../../documents/secrecy.ts";
import { storedSecrets } from "../../rolls/card-secrets.ts";
import { findCard, kindOf, type Card } from "../../rolls/card.ts";
import type { RecapTopic } from "../../rolls/change.ts";
import { broughtBy, changedNothing, ownReceipts, postedAt, type Receipt } from "../../rolls/receipts.ts";
import { changeOn } from "../../rolls/writer/undo.ts";

export interface RecapLine {
  id: string;
  topic: RecapTopic;
  text: string;
  at: number;
}

type Telling = Pick<RecapLine, "topic" | "text">;

const secretOn = (card: Card, actor: GameActor) =>
  storedSecrets(card).find(({ uuid }) => uuid === actor.uuid);

/** The night may have left the scene in which an actor wore its disguise, or deleted its token. */
function knownName(actor: GameActor, card: Card): string {
  const mask = allTokens().find(
    ({ actorLink, actorId, name }) => actorLink && actorId === actor.id && name !== actor.name,
  );
  return secretOn(card, actor)?.mask || (actor.isToken || !mask ? nameOf(actor) : mask.name);
}

function publicCard({ source }: Receipt, since: number): Card | undefined {
  const card = findCard(source);
  if (!card) return undefined;
  const { message } = card;
  const isPublic = !message.whisper.length && !message.blind && !valueAt(message, CONCEALED);
  return isPublic && postedAt(message) > since ? card : undefined;
}

/**
 * Whoever was hidden when a card was posted stays out. A card that keeps other rows from players, as passing time does,
 * is trusted only for their actors and for threats.
 */
const showsRowsOf = async (card: Card, actor: GameActor): Promise<boolean> =>
  !secretOn(card, actor)?.wasHidden &&
  (actor.hasPlayerOwner || isOffstage(actor) || !(await kindOf(card)).isShown);

/** What a receipt's kind of change has to say of itself. */
async function tellingOf(actor: GameActor, receipt: Receipt, name: string): Promise<Telling | undefined> {
  const change = await changeOn(receipt);
  if (!change?.kind.recap) return undefined;
  const { kind, args } = change;
  const { topic } = change.kind.recap;
  const text = kind.recap?.words
    ? kind.recap.words(args, actor, receipt.edits)
    : actor.hasPlayerOwner && kind.describe(args, actor, receipt.edits);
  return text ? { topic, text: say("EH.Night.Line", { name, text }) } : undefined;
}

const newsOf = (receipt: Receipt, name: string): Telling[] =>
  broughtBy(receipt).map((status) => ({
    topic: status === "cursed" ? "breaks" : "falls",
    text: say(`EH.Night.Status.${status}`, { name }),
  }));

async function linesOf(actor: GameActor, since: number): Promise<RecapLine[]> {
  const lines: RecapLine[] = [];
  for (const receipt of ownReceipts(actor)) {
    const card = receipt.state === "applied" && !changedNothing(receipt) && publicCard(receipt, since);
    if (!card || isConcealed(actor) || !(await showsRowsOf(card, actor))) continue;
    const name = knownName(actor, card);
    const news = newsOf(receipt, name);
    for (const telling of news.length ? news : [await tellingOf(actor, receipt, name)]) {
      const id = [actor.uuid, receipt.source, receipt.id, telling?.topic].join("-");
      if (telling) lines.push({ ...telling, id, at: postedAt(card.message) });
    }
  }
  return lines;
}

/** In the order of play. */
export async function recapSince(since: number): Promise<RecapLine[]> {
  const lines = await Promise.all(allActors().map((actor) => linesOf(actor, since)));
  return lines.flat().sort((a, b) => a.at - b.at);
}
