import type { GameActor } from "../documents/models.ts";
import type { Feature } from "./feature.ts";
import { chosenGame } from "./settings.ts";

/** Once Foundry is ready, does what the first sheet would otherwise wait for. */
export function warmUp(games: Feature[]): void {
  const played = games.find(({ id }) => id === chosenGame());
  const [type, definition] = Object.entries(played?.actors ?? {})[0] ?? [];
  const own = game.user.character ?? game.actors.find((actor) => actor.type === type && actor.isOwner);
  const fonts = [...document.fonts].filter(({ family }) => /^"?EH /.test(family));
  const fetches = [definition?.sheet(), ...fonts.map((font) => font.load())];
  // The GM's browser makes every player's changes, and they should not wait for its fetches.
  const changes = game.user.isGM && played?.changes?.();
  const firstSheet = Promise.all([import("./first-sheet.ts"), Promise.allSettled(fetches)]).then(
    ([{ prepareFirstSheet }]) => prepareFirstSheet(own as GameActor | undefined),
  );
  // Whatever fails here fails again on first use, where it is reported.
  void Promise.allSettled([changes, firstSheet]);
}
