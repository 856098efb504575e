/** Which round of which combat an actor is in. */
import { actorOf } from "../../../documents/lookup.ts";
import type { GameActor } from "../../../documents/models.ts";
import { SYSTEM_ID } from "../../../documents/system-id.ts";
import { answerTo } from "../../../rolls/followers.ts";
import { isFighter, stateOf } from "./actors.ts";
import { roundClaim } from "./cards.ts";

export const fightersIn = (combat: Combat): GameActor[] => [
  ...new Set(combat.combatants.contents.map(actorOf).filter(isFighter)),
];

export const roundKey = (combat: Combat): string => `${combat.id}-${combat.round}`;

/** Blank outside a running combat. */
export function roundOf(actor: GameActor): string {
  const isIts = ({ actor: other }: Combatant) => other?.id === actor.id && other?.uuid === actor.uuid;
  const combats = isFighter(actor) ? [game.combat, ...game.combats.contents] : [];
  const combat = combats.find((one) => one?.started && one.combatants.some(isIts));
  return combat ? roundKey(combat) : "";
}

export const hasDeclared = (actor: GameActor, round: string): boolean =>
  stateOf(actor).declared.round === round;

/** On a Combat: the id of the card that resolves a round, until that card is undone. */
export const resolvedPath = (number: number): string => `flags.${SYSTEM_ID}.resolved.round${number}`;

export const resolverOf = (combat: Combat, number = combat.round): unknown =>
  foundry.utils.getProperty(combat, resolvedPath(number));

/** The id of the card that holds an actor's one roll of a round. */
export const rollIdIn = (actor: GameActor, round: string) => answerTo(actor, roundClaim(round));
