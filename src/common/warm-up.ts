import type { Feature } from "./feature.ts";
import { chosenGame } from "./settings.ts";

/** Fetches the game's code and the fonts once Foundry is ready, so that the first sheet waits for neither. */
export function warmUp(games: Feature[]): void {
  const played = games.find(({ id }) => id === chosenGame());
  const [actor] = Object.values(played?.actors ?? {});
  // The GM's browser makes every player's changes, and they should not wait for its fetches.
  const changes = game.user.isGM && played?.changes?.();
  const fonts = [...document.fonts].filter(({ family }) => /^"?EH /.test(family));
  // Whatever fails here fails again on first use, where it is reported.
  void Promise.allSettled([actor?.sheet(), changes, ...fonts.map((font) => font.load())]);
}
