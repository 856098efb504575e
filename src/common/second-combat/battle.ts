/** The tick wheel of a Combat, read from its fighters' stances. */
import { refusal } from "../../documents/language.ts";
import { actorOf, nameOf } from "../../documents/lookup.ts";
import type { GameActor } from "../../documents/models.ts";
import { isFighter, type Fighter } from "./models/stance.ts";
import {
  dvPenaltyAt,
  isMidFlurry,
  nextTick,
  reactionCount,
  tickReached,
  type Stance,
} from "./rules/ticks.ts";

export interface Place {
  readonly combatant: Combatant;
  readonly actor: Fighter;
  /** The tick on which they next act. */
  readonly tick: number;
  readonly isOut: boolean;
}

export function wheelOf(combat: Combat) {
  const joined = combat.combatants.contents.flatMap((combatant) => {
    const actor = actorOf(combatant);
    return isFighter(actor) && actor.system.stance.battle === combat.id ? { combatant, actor } : [];
  });
  const stances = joined.map(({ actor }) => actor.system.stance);
  const reaction = reactionCount(stances);
  const reached = tickReached(stances);
  const due = joined.map(({ combatant, actor }): Place => ({
    combatant,
    actor,
    tick: nextTick(actor.system.stance, reaction),
    isOut: combatant.isDefeated || actor.system.isDown,
  }));
  // Someone whose tick went by while they were down acts at once when they recover.
  const hasMissedTurn = ({ tick, isOut }: Place) => !isOut && tick < reached;
  const upcoming = due.filter((place) => !place.isOut && !hasMissedTurn(place)).map(({ tick }) => tick);
  const current = upcoming.length ? Math.min(...upcoming) : reached;
  const haste = ({ actor: { system } }: Place) =>
    isMidFlurry(system.stance) ? Infinity : system.stance.successes;
  const places = due
    .sort((a, b) => Number(a.isOut) - Number(b.isOut) || a.tick - b.tick || haste(b) - haste(a) || 0)
    .map((place) => (hasMissedTurn(place) ? { ...place, tick: current } : place));
  return { places, reached, now: places[0]?.tick ?? 0, hasBegun: stances.some(({ action }) => action) };
}

export const isDown = (actor: GameActor): boolean => isFighter(actor) && actor.system.isDown;

export function requireStanding(actor: GameActor): void {
  if (isDown(actor)) throw refusal("EH.Pool.Down", { name: nameOf(actor) });
}

/** The battle that an actor has joined and is still in: its id, its tick, and the actor's own next tick. */
export function battleOf(actor: GameActor) {
  const combat = isFighter(actor) ? game.combats.get(actor.system.stance.battle) : undefined;
  const wheel = combat && wheelOf(combat);
  const place = wheel?.places.find((each) => each.actor.uuid === actor.uuid);
  return (
    combat && wheel && place && { id: combat.id, now: wheel.now, reached: wheel.reached, next: place.tick }
  );
}

/** An actor's place on the tick wheel, which no longer counts once its battle is over. */
export const liveStance = (actor: GameActor): Stance | undefined =>
  isFighter(actor) && (!actor.system.stance.battle || battleOf(actor)) ? actor.system.stance : undefined;

export function openFlurry(actor: GameActor): Stance | undefined {
  const stance = liveStance(actor);
  return stance && isMidFlurry(stance) ? stance : undefined;
}

/** The DV penalty from an actor's last action. Outside a battle it is 0, since no tick would ever end it. */
export function dvPenaltyOf(actor: GameActor, tick?: number): number {
  const battle = battleOf(actor);
  return battle && isFighter(actor) ? dvPenaltyAt(actor.system.stance, tick ?? battle.now) : 0;
}
