/** A round as it stands: who has declared, who has rolled, and what the rolls come to. */
import { relationOf } from "../../../common/gear/auras.ts";
import { say } from "../../../documents/language.ts";
import { actorOf, findActor, nameOf } from "../../../documents/lookup.ts";
import type { GameActor } from "../../../documents/models.ts";
import { isConcealedFromMe } from "../../../documents/secrecy.ts";
import { findRollCard, isTakenBack, readRoll, type RollCard, type Turn } from "../cards/reading.ts";
import { declarerOf, isFighter, stateOf } from "../models/actors.ts";
import { bodyOf } from "../models/body.ts";
import { fightersIn, hasDeclared, rollIdIn, roundKey } from "../models/rounds.ts";
import { isStanding } from "../rules/combat/bodies.ts";
import { declarationOrder } from "../rules/combat/order.ts";
import { resolveRound, type MoveResult, type Move } from "../rules/combat/round.ts";

export interface Seat {
  actor: GameActor;
  /** From this user. */
  isHidden: boolean;
  isOut: boolean;
  /** What it has declared for this round, in words. */
  declared: string;
  /** It stays true if the roll was taken back by its player, or its card is gone. */
  hasRolled: boolean;
  card?: RollCard;
}

/** In the order of declaration. */
export function seatsAt(combat: Combat): Seat[] {
  const round = roundKey(combat);
  const combatants = new Map(combat.combatants.map((one) => [actorOf(one), one]));
  return fightersIn(combat)
    .map((actor) => ({ actor, ...declarerOf(actor) }))
    .sort(declarationOrder)
    .map(({ actor }) => {
      const combatant = combatants.get(actor);
      const rollId = rollIdIn(actor, round);
      return {
        actor,
        isHidden: isConcealedFromMe(actor),
        isOut: Boolean(combatant?.isDefeated) || !isStanding(bodyOf(actor)),
        declared: hasDeclared(actor, round) ? stateOf(actor).declared.summary : "",
        card: rollId ? findRollCard(rollId) : undefined,
        hasRolled: Boolean(rollId),
      };
    });
}

export interface Play extends MoveResult {
  card: RollCard;
  turn: Turn;
}

const alliesOf = (actor: GameActor | undefined, seats: Seat[]): string[] =>
  seats.flatMap((seat) => (actor && relationOf(actor, seat.actor) === "allies" ? seat.actor.uuid : []));

/** Every set of the rolls made so far, in the order that the round settles them. */
export function playsOf(seats: Seat[]): Play[] {
  const cards = seats.flatMap(({ card }) => (card && !isTakenBack(card) ? card : []));
  const entries = cards.flatMap((card) =>
    readRoll(card).turns.flatMap((turn) => {
      const { set, deed, targets, index } = turn;
      const { actor: fighter, threshold } = card.data;
      const { role, weapon, maneuver } = deed;
      const move: Move | undefined = set && {
        id: `${card.id}-${index}`,
        fighter,
        role,
        set,
        threshold,
        targets,
        covers: set.knacks?.cover ? alliesOf(card.roller, seats) : undefined,
        weapon,
        maneuver,
      };
      return move ? { move, card, turn } : [];
    }),
  );
  const moves = entries.map(({ move }) => move);
  const involved = new Set(moves.flatMap(({ fighter, targets }) => [fighter, ...targets]));
  const bodies = [...involved].flatMap((uuid) => findActor(uuid) ?? []).filter(isFighter);
  const cardOf = (uuid: string | undefined) => cards.find(({ data }) => data.actor === uuid);
  const limits = moves.flatMap(({ id, targets }) => {
    const limit = cardOf(targets[0])?.data.gobbleLimits[id];
    return limit === undefined ? [] : [[id, limit] as const];
  });

  const beats = resolveRound(Object.fromEntries(bodies.map((actor) => [actor.uuid, bodyOf(actor)])), moves, {
    gobbleLimits: Object.fromEntries(limits),
    sacrifices: Object.fromEntries(cards.map(({ data }) => [data.actor, data.sacrifice])),
  });
  return beats.flatMap((beat) =>
    entries.filter(({ move }) => move === beat.move).map((entry) => ({ ...entry, ...beat })),
  );
}

export function fighterName(uuid: string | undefined): string {
  const actor = findActor(uuid);
  return actor && !isConcealedFromMe(actor) ? nameOf(actor) : say("EH.Worx.Play.Someone");
}
