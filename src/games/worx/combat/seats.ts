/** A fighter's part of the board: what it has declared, or the form for declaring. */
import template from "#templates/games/worx/combat/seat.hbs";
import { isMineToPlay } from "../../../common/battle/control.ts";
import type { BattlePage, Place } from "../../../common/battle/order.ts";
import { say } from "../../../documents/language.ts";
import { isTakenBack, readRoll, type RollCard } from "../cards/reading.ts";
import { setText } from "../words.ts";
import { formOf } from "./declaration-form.ts";
import type { Seat } from "./round-state.ts";

/** A form lists every action and every target, so a crowd gets its forms a few at a time. */
const MOST_FORMS = 8;

export const isDueToDeclare = ({ declared, hasRolled, isOut }: Seat): boolean =>
  !declared && !hasRolled && !isOut;

/** The fighters that this user plays and that have yet to declare. */
export const undeclaredOf = (seats: Seat[]): Seat[] =>
  seats.filter((seat) => isDueToDeclare(seat) && isMineToPlay(seat.actor));

function rollText(card: RollCard | undefined): string {
  if (!card?.message.isContentVisible) return say("EH.Worx.Round.Rolled");
  if (isTakenBack(card)) return say("EH.Worx.Round.TakenBack");
  const sets = readRoll(card).turns.flatMap(({ set }) => (set ? setText(set) : []));
  return sets.join(", ") || say("EH.Worx.Card.NoSet");
}

export function placesOf(page: BattlePage, seats: Seat[], isStarted: boolean): Promise<Place[]> {
  const asked = undeclaredOf(seats).slice(0, MOST_FORMS);
  const next = isStarted && seats.find(isDueToDeclare);
  return Promise.all(
    seats.map(async (seat) => {
      const { actor, declared, card, hasRolled, isOut } = seat;
      const mayDeclare = isStarted && actor.isOwner && !isOut && !hasRolled;
      const isChoosing = mayDeclare && (asked.includes(seat) || page.state.changing === actor.uuid);
      const cell = template({
        uuid: actor.uuid,
        isOut,
        isStarted,
        isNext: seat === next,
        declared,
        mayChange: mayDeclare && !isChoosing,
        rolled: hasRolled && rollText(card),
        form: isChoosing && (await formOf(page, actor, seats)),
      });
      return { actor, isOut, isUp: seat === next, cell };
    }),
  );
}
