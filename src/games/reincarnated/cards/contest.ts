/**
 * One card opens a contest, and each rival answers on a card that follows it. Every one of them reads the others
 * afresh, so that an Excellency after the dice changes the standings on all.
 */
import template from "#templates/games/reincarnated/cards/contest.hbs";
import { successesText } from "../../../common/pools/cards/outcome.ts";
import { refusal, say } from "../../../documents/language.ts";
import { nameOf } from "../../../documents/lookup.ts";
import type { GameActor } from "../../../documents/models.ts";
import { isConcealedFromMe } from "../../../documents/secrecy.ts";
import { cardOf, type CardMessage } from "../../../rolls/card.ts";
import { fire } from "../../../rolls/fire.ts";
import { answerTo, cardsUnder, followKey, parentOf } from "../../../rolls/followers.ts";
import { redrawers } from "../../../rolls/live-cards.ts";
import { isPublic, maySee } from "../../../rolls/rights.ts";
import { trayOf } from "../../../rolls/tray.ts";
import type { Actions, Page } from "../../../ui/view.ts";
import { isBeing } from "../models/beings.ts";
import { RollCard } from "../models/cards.ts";
import { preview } from "../rolling/plans.ts";
import { choiceOfPool, poolsOf } from "../rolling/pools.ts";
import { neededToWin, placingOf, type Contender, type Placing } from "../rules/contests.ts";
import { resultOf, type RolledCard } from "./result.ts";

function contestIn(message: { system: unknown } | undefined): RolledCard | undefined {
  const isContest = message?.system instanceof RollCard && message.system.act === "contest";
  return isContest ? cardOf<RollCard>(message as CardMessage) : undefined;
}

export const openingOf = (card: RolledCard): RolledCard =>
  contestIn(game.messages.get(parentOf(card.data).card)) ?? card;

interface Side {
  being: GameActor;
  card?: RolledCard;
  /** Missing until this user may know it. */
  score?: Contender;
}

function sideOf(being: GameActor, card: RolledCard | undefined): Side {
  if (!card || !maySee(game.user, card)) return { being, card };
  return { being, card, score: { successes: resultOf(card).successes, isPlayer: being.hasPlayerOwner } };
}

function sidesOf(card: RolledCard): Side[] {
  const opening = openingOf(card);
  const answers = cardsUnder(opening.id).flatMap((message) => contestIn(message) ?? []);
  const answerOf = (rival: GameActor) => {
    const answer = answerTo(rival, followKey(opening.id));
    // `card` may hold an amendment that is not stored yet.
    return [card, ...answers].find(({ id }) => id === answer);
  };
  const rivals = opening.targets.filter((target) => target !== opening.roller && isBeing(target));
  return [
    ...(opening.roller ? [sideOf(opening.roller, opening)] : []),
    ...rivals.map((rival) => sideOf(rival, answerOf(rival))),
  ];
}

const scoresIn = (sides: Side[]): Contender[] => sides.flatMap(({ score }) => score ?? []);

/** Undefined until every score is in and known to this user. */
export function placingOn(card: RolledCard): Placing | undefined {
  const sides = sidesOf(card);
  const own = sides.find((side) => side.card?.id === card.id);
  const rivals = sides.filter((side) => side !== own);
  if (!own?.score || !rivals.length || rivals.some(({ score }) => !score)) return undefined;
  return placingOf(own.score, scoresIn(rivals));
}

export const hasSecretRival = (card: RolledCard): boolean =>
  sidesOf(card).some(({ card: theirs }) => theirs && theirs.id !== card.id && !isPublic(theirs));

/** The rival's pools, starting from the one that the contest was opened with. */
async function offerTo(rival: GameActor, sides: Side[], { subject: card, state }: Page<RolledCard>) {
  const opened = card.data.modifiers.map(({ label }) => label);
  const local = `pool-${rival.uuid}`;
  const choice = choiceOfPool(poolsOf(rival), local, state[local], ({ name }) => opened.includes(name));
  if (!choice) return undefined;
  const needed = neededToWin(rival.hasPlayerOwner, scoresIn(sides));
  return { list: choice.list, ...preview(rival, "contest", choice.pool, await trayOf(rival), needed) };
}

export async function renderContest(page: Page<RolledCard>): Promise<string> {
  const card = page.subject;
  const sides = sidesOf(card);
  const isOpening = openingOf(card).id === card.id;
  const rows = sides
    .filter(({ being }) => being !== card.roller && !isConcealedFromMe(being))
    .map(async ({ being, card: theirs, score }) => ({
      uuid: being.uuid,
      name: nameOf(being),
      text: score
        ? say("EH.Reincarnated.Contest.Scores", { successes: successesText(score.successes) })
        : say(theirs ? "EH.Reincarnated.Contest.Secret" : "EH.Reincarnated.Contest.Awaited"),
      offer: isOpening && !theirs && being.isOwner && (await offerTo(being, sides, page)),
    }));
  return template({ rows: await Promise.all(rows) });
}

export const contestActions: Actions<RolledCard> = {
  answerContest({ subject: card }, { uuid, pool = "" }) {
    const rival = card.targets.find((target) => target.uuid === uuid);
    if (!rival) throw refusal("EH.Error.CardChanged");
    return fire(rival, pool, {
      targets: card.roller ? [card.roller] : [],
      follows: { message: card.message },
    });
  },
};

function redrawContest(message: ChatMessage): void {
  const changed = contestIn(message);
  for (const { card } of changed ? sidesOf(changed) : []) redrawers.get(card?.id ?? "")?.();
}

for (const hook of ["createChatMessage", "updateChatMessage", "deleteChatMessage"] as const)
  Hooks.on(hook, redrawContest);
