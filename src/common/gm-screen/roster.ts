import { sceneCopies, worldActors } from "../../documents/lookup.ts";
import type { DataModelClass, GameActor } from "../../documents/models.ts";
import { ownReceipts } from "../../rolls/receipts.ts";
import { currentGame } from "../settings.ts";
import { isShown } from "./entrances.ts";

const isInParty = (actor: GameActor): boolean =>
  actor.hasPlayerOwner ||
  ((actor.system.constructor as DataModelClass).isCharacter && actor.prototypeToken.actorLink);

const isTouched = (actor: GameActor) => ownReceipts(actor).some(({ state }) => state === "applied");

export const playsWorldsGame = ({ type }: GameActor): boolean => type.startsWith(`${currentGame()}-`);

export const party = (): GameActor[] =>
  worldActors()
    .filter(isInParty)
    .sort((a, b) => Number(playsWorldsGame(b)) - Number(playsWorldsGame(a)));

/**
 * Foes have a token here or a place in the combat, or have been brought in or changed by a card.
 * The world's other actors are waiting in the wings.
 */
export function opposition(): Record<"foes" | "waiting", GameActor[]> {
  const others = worldActors().filter((actor) => !isInParty(actor));
  const tokens = game.scenes.current?.tokens.contents ?? [];
  const linked = tokens.filter((token) => token.actorLink).map((token) => token.actor);
  const fighting = game.combat?.combatants.map((combatant) => combatant.actor) ?? [];
  // An actor with tokens here is played through them.
  const placed = new Set(tokens.map((token) => token.actorId));
  const entered = others.filter((actor) => isTouched(actor) || (isShown(actor) && !placed.has(actor.id)));
  const foes = new Set([...sceneCopies(), ...linked, ...fighting, ...entered].filter(Boolean) as GameActor[]);
  for (const member of party()) foes.delete(member);
  return { foes: [...foes], waiting: others.filter((actor) => !foes.has(actor) && !placed.has(actor.id)) };
}
