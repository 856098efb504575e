/** A fighter's row on the board: how it fares, and what it has declared or the form for declaring. */
import { say } from "../../../documents/language.ts";
import { nameOf } from "../../../documents/lookup.ts";
import type { GameActor } from "../../../documents/models.ts";
import { imageOf } from "../../../documents/secrecy.ts";
import { barsOf } from "../../../documents/vitals.ts";
import { maySeeNumbers } from "../../../rolls/targets.ts";
import { accentOf } from "../../../ui/context.ts";
import type { Page } from "../../../ui/view.ts";
import { isTakenBack, readRoll, type RollCard } from "../cards/reading.ts";
import { declarerOf } from "../models/actors.ts";
import { plightsOf } from "../models/body.ts";
import { plightName, setText } from "../words.ts";
import { formOf } from "./declaration-form.ts";
import type { Seat } from "./round-state.ts";

/** A form lists every action and every target, so a crowd gets its forms a few at a time. */
const MOST_FORMS = 8;

export const isDueToDeclare = ({ declared, hasRolled, isOut }: Seat): boolean =>
  !declared && !hasRolled && !isOut;

/** A GM gets the form for a player's character only by asking, unless that player is away. */
const isOwnToPlay = (actor: GameActor): boolean =>
  !game.user.isGM ||
  !game.users.some((user) => user.active && !user.isGM && actor.testUserPermission(user, "OWNER"));

/** The fighters that this user plays and that have yet to declare. */
export const undeclaredOf = (seats: Seat[]): Seat[] =>
  seats.filter((seat) => isDueToDeclare(seat) && seat.actor.isOwner && isOwnToPlay(seat.actor));

function numbersOf(actor: GameActor) {
  const { value = 0, max = 0 } = barsOf(actor)?.health ?? {};
  return { sense: declarerOf(actor).sense, value, max, share: Math.min(1, value / Math.max(1, max)) };
}

function rollText(card: RollCard | undefined): string {
  if (!card?.message.isContentVisible) return say("EH.Worx.Round.Rolled");
  if (isTakenBack(card)) return say("EH.Worx.Round.TakenBack");
  const sets = readRoll(card).turns.flatMap(({ set }) => (set ? setText(set) : []));
  return sets.join(", ") || say("EH.Worx.Card.NoSet");
}

async function seatContext(
  page: Page<undefined>,
  seat: Seat,
  seats: Seat[],
  isStarted: boolean,
  isAsked: boolean,
) {
  const { actor, declared, card, hasRolled, isOut } = seat;
  const mayDeclare = isStarted && actor.isOwner && !isOut && !hasRolled;
  const isChoosing = mayDeclare && (isAsked || page.state.changing === actor.uuid);
  return {
    uuid: actor.uuid,
    name: nameOf(actor),
    img: imageOf(actor),
    accent: accentOf(actor) ?? "gold",
    numbers: maySeeNumbers(actor) && numbersOf(actor),
    plights: plightsOf(actor).map(plightName),
    mayOpen: actor.visible,
    isOut,
    isStarted,
    isNext: isStarted && seat === seats.find(isDueToDeclare),
    declared,
    mayChange: mayDeclare && !isChoosing,
    rolled: hasRolled && rollText(card),
    form: isChoosing && (await formOf(page, actor, seats)),
  };
}

export function seatsContext(page: Page<undefined>, seats: Seat[], isStarted: boolean) {
  const asked = undeclaredOf(seats).slice(0, MOST_FORMS);
  return Promise.all(seats.map((seat) => seatContext(page, seat, seats, isStarted, asked.includes(seat))));
}
