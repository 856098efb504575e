/** The fight's cards that wait for an answer, and its latest one. They are the chat's own cards, drawn again. */
import { listed, say } from "../../documents/language.ts";
import { nameOf } from "../../documents/lookup.ts";
import type { GameActor } from "../../documents/models.ts";
import { hasUndoneCost } from "../../rolls/card-context.ts";
import type { NoticeData } from "../../rolls/card-model.ts";
import { cardViewOf } from "../../rolls/card-view.ts";
import { changesOf, findCard, kindOf, type Card } from "../../rolls/card.ts";
import { latestMessages } from "../../rolls/followers.ts";
import { isTooOld, receiptOf } from "../../rolls/receipts.ts";
import { maySee, subjectOf } from "../../rolls/rights.ts";
import type { Actions, Page } from "../../ui/view.ts";
import { isMineToPlay } from "./control.ts";
import { actorsIn } from "./games.ts";
import type { BattlePage, Turns } from "./order.ts";

/** How far back in the log an unanswered card is still found. */
const LATEST_MESSAGES = 40;
const MOST_SHOWN = 3;

/** A card without dice names no target, but may still do something to someone else. */
const isAimed = ({ targets, data }: Card): boolean =>
  targets.length > 0 ||
  ((data as Partial<NoticeData>).changes?.some(({ actor }) => actor !== data.actor) ?? false);

/** The aimed cards of this fight that this user may read, oldest first. A hazard has only victims. */
function cardsOf(combat: Combat): Card[] {
  const fighters = actorsIn(combat);
  return latestMessages(LATEST_MESSAGES)
    .filter(({ _stats }) => (_stats.createdTime ?? 0) >= (combat._stats.createdTime ?? 0))
    .flatMap(({ id }) => findCard(id ?? "") ?? [])
    .filter((card) => (card.roller ? [card.roller] : card.targets).some((actor) => fighters.includes(actor)))
    .filter(isAimed)
    .filter((card) => maySee(game.user, card));
}

async function awaitedBy(card: Card, turns: Turns): Promise<GameActor[]> {
  const changes = await changesOf(card);
  if (hasUndoneCost(card, changes)) return [];
  const unapplied = changes.flatMap((change) => {
    const actor = subjectOf(change);
    return actor && !receiptOf(actor, card.id, change.id) && !isTooOld(actor, card.message) ? actor : [];
  });
  return [...new Set([...(await turns.awaited(card)), ...unapplied])];
}

const pageFor = (page: BattlePage, subject: Card): Page<Card> => ({ ...page, subject });

async function cardContext(page: BattlePage, card: Card, awaited: GameActor[]) {
  const html = await cardViewOf(await kindOf(card)).render(pageFor(page, card));
  const isMine = awaited.some(isMineToPlay);
  const waiting = isMine
    ? say("EH.Battle.Cards.Yours")
    : say("EH.Battle.Cards.Waits", { names: listed(awaited.map(nameOf)) });
  return {
    id: card.id,
    name: card.roller ? nameOf(card.roller) : "",
    isMine,
    status: awaited.length ? waiting : "",
    // A redraw finds elements by their keys, which are unique only within one card.
    html: html.replaceAll(' data-key="', ` data-key="${card.id} `),
  };
}

/** This user's answers come first, oldest first, and then the others' and the latest card, newest first. */
export async function answersContext(page: BattlePage, combat: Combat, turns: Turns) {
  const all = await Promise.all(
    // A card that its author has mangled must not stop the window from drawing.
    cardsOf(combat).map(async (card) => ({ card, awaited: await awaitedBy(card, turns).catch(() => []) })),
  );
  const mine = all.filter(({ awaited }) => awaited.some(isMineToPlay));
  const others = all.filter((entry) => entry === all.at(-1) || entry.awaited.some(({ isOwner }) => isOwner));
  const due = [...new Set([...mine, ...others.toReversed()])];
  return {
    cards: await Promise.all(
      due.slice(0, MOST_SHOWN).map(({ card, awaited }) => cardContext(page, card, awaited)),
    ),
    more: Math.max(0, due.length - MOST_SHOWN),
  };
}

/** An action of the card with this id, for the window to run. */
export async function cardAction(id: string, name: string): Promise<Actions<undefined>[string] | undefined> {
  const card = findCard(id);
  const action = card && cardViewOf(await kindOf(card)).actions?.[name];
  return action && ((page, data) => action(pageFor(page, card), data));
}
