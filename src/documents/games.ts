import type { GameActor } from "./models.ts";
import { SYSTEM_ID } from "./system-id.ts";

/** The id of the feature that each Actor sub-type belongs to. */
export const gameOfType = new Map<string, string>();

/** A model that serves several games names those that it plays now, in the getter `games`. */
export const gamesOf = ({ system, type }: GameActor) =>
  (system as { games?: string[] }).games ?? [gameOfType.get(type)];

export const shareAGame = (actor: GameActor, other: GameActor): boolean =>
  gamesOf(actor).some((id) => gamesOf(other).includes(id));

/** Until the GM has chosen the world's game, every game is on. */
export function isGameOn(id: string | undefined): boolean {
  const chosen = game.settings.get(SYSTEM_ID, "game");
  return !chosen || [chosen, ...game.settings.get(SYSTEM_ID, "moreGames")].some((on) => on === id);
}
