import { isCopy } from "../../documents/copies.ts";
import { sceneCopies, worldActors } from "../../documents/lookup.ts";
import { isCharacter, type GameActor } from "../../documents/models.ts";
import { ownReceipts } from "../../rolls/receipts.ts";
import { currentGame } from "../settings.ts";
import { isShown } from "./entrances.ts";

const { FRIENDLY } = CONST.TOKEN_DISPOSITIONS;

const isPlayable = (actor: GameActor): boolean =>
  actor.hasPlayerOwner || (isCharacter(actor) && actor.prototypeToken.actorLink && !isCopy(actor));

const isTouched = (actor: GameActor) => ownReceipts(actor).some(({ state }) => state === "applied");

export const playsWorldsGame = ({ type }: GameActor): boolean => type.startsWith(`${currentGame()}-`);

/** Everyone whom a player has, or could be given. Those of the world's game come first. */
export const characters = (): GameActor[] =>
  worldActors()
    .filter(isPlayable)
    .sort((a, b) => Number(playsWorldsGame(b)) - Number(playsWorldsGame(a)));

/** The characters that are played. Until a player has one, the GM's own stand in. */
export function party(): GameActor[] {
  const all = characters();
  const choices = [all.filter((actor) => actor.hasPlayerOwner), all.filter(playsWorldsGame)];
  return choices.find((some) => some.length) ?? all;
}

/**
 * Foes have a token here or a place in the combat, or have been brought in or changed by a card. A character that
 * nobody plays is no foe merely for a friendly token or a rest. The world's other actors are waiting in the wings.
 */
export function opposition(): Record<"foes" | "waiting", GameActor[]> {
  const played = party();
  const others = worldActors().filter((actor) => !played.includes(actor));
  const tokens = game.scenes.current?.tokens.contents ?? [];
  const linked = tokens
    .filter((token) => token.actorLink && token.actor)
    .filter(({ actor, disposition }) => disposition !== FRIENDLY || !isPlayable(actor as GameActor))
    .map((token) => token.actor);
  const fighting = game.combat?.combatants.map((combatant) => combatant.actor) ?? [];
  // An actor with tokens here is played through them.
  const placed = new Set(tokens.map((token) => token.actorId));
  const entered = others.filter(
    (actor) => (isTouched(actor) && !isPlayable(actor)) || (isShown(actor) && !placed.has(actor.id)),
  );
  const foes = new Set([...sceneCopies(), ...linked, ...fighting, ...entered].filter(Boolean) as GameActor[]);
  for (const member of played) foes.delete(member);
  return { foes: [...foes], waiting: others.filter((actor) => !foes.has(actor) && !placed.has(actor.id)) };
}

/** The copies that have no token, no player and no name of their own, and so can be cleared away. */
export const spareCopies = (): GameActor[] =>
  worldActors().filter(
    (actor) => isCopy(actor) && !actor.hasPlayerOwner && !actor.getDependentTokens().length,
  );
