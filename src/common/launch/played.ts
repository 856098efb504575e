import { isGameOn } from "../../documents/games.ts";
import { SYSTEM_ID } from "../../documents/system-id.ts";
import type { Feature } from "../feature.ts";
import { currentGame } from "../settings.ts";

export const moreGames = (): string[] => game.settings.get(SYSTEM_ID, "moreGames");

/** The world's game, then the others that are switched on. Until the GM chooses, all of them are. */
export function playedGames(games: Feature[]): Feature[] {
  const isMain = ({ id }: Feature) => id === currentGame();
  return [...games.filter(isMain), ...games.filter((other) => !isMain(other) && isGameOn(other.id))];
}

/** Sorts things by game: the world's game first, then shared things, then the other games that are switched on. */
export function inOrder<Thing>(
  games: Feature[],
  things: Thing[],
  owns: (owner: Feature, thing: Thing) => boolean,
): Thing[] {
  const [main, ...others] = playedGames(games);
  return [main, undefined, ...others].flatMap((wanted) =>
    things.filter((thing) => games.find((owner) => owns(owner, thing)) === wanted),
  );
}
