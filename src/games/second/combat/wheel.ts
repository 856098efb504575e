/** The tick wheel in the battle window, and each fighter's place on it. */
import placeTemplate from "#templates/games/second/combat/place.hbs";
import wheelTemplate from "#templates/games/second/combat/wheel.hbs";
import { actorsIn } from "../../../common/battle/games.ts";
import type { Field, Place } from "../../../common/battle/order.ts";
import { identityOf, upText } from "../../../common/battle/rows.ts";
import { wheelOf, type Place as WheelPlace } from "../../../common/second-combat/battle.ts";
import { say } from "../../../documents/language.ts";
import { isConcealedFromMe } from "../../../documents/secrecy.ts";
import { mayJoin } from "../models/fighters.ts";

const SPOKES = 8;

/** A spoke has room for this many portraits. */
const MOST_ON_A_SPOKE = 3;

/** Whoever acts later than the wheel reaches stands on its last spoke. */
function renderWheel(places: WheelPlace[], now: number): string {
  const spokes = Array.from({ length: SPOKES }, (_, ahead) => {
    const here = places.filter(({ tick, isOut }) => !isOut && Math.min(tick - now, SPOKES - 1) === ahead);
    return {
      turn: ((now + ahead) % SPOKES) / SPOKES,
      isNow: !ahead,
      fighters: here.slice(0, MOST_ON_A_SPOKE).map(({ actor }) => identityOf(actor)),
    };
  });
  return wheelTemplate({ now, spokes: spokes.sort((a, b) => a.turn - b.turn) });
}

export function wheelField(combat: Combat): Field {
  const { places: all, now } = wheelOf(combat);
  const seen = all.filter(({ actor }) => !isConcealedFromMe(actor));
  const joined = seen.map(({ actor, tick, isOut }): Place => ({
    actor,
    isOut,
    isUp: tick === now && !isOut,
    cell: placeTemplate({ tick, isOut, isWaiting: false, isOwner: actor.isOwner }),
  }));
  const waiting = actorsIn(combat)
    .filter(
      (actor) => mayJoin(actor) && !isConcealedFromMe(actor) && !all.some((place) => place.actor === actor),
    )
    .map((actor): Place => ({
      actor,
      isOut: false,
      isUp: false,
      isWaiting: true,
      cell: placeTemplate({ tick: 0, isOut: false, isWaiting: true, isOwner: actor.isOwner }),
    }));
  return {
    title: all.length ? say("EH.Second.Play.Wheel.Now", { tick: now }) : say("EH.Battle.Gathering"),
    prompt: waiting.length ? say("EH.Second.Play.Wheel.Prompt") : upText(joined),
    isUnderWay: all.length > 0,
    places: [...waiting, ...joined],
    emblem: renderWheel(seen, now),
  };
}
