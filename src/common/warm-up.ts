import type { GameActor } from "../documents/models.ts";
import { loadSheet } from "../ui/sheet-content.ts";
import type { Feature } from "./feature.ts";
import { chosenGame } from "./settings.ts";

async function readyFirstSheet({ actors = {} }: Partial<Feature> = {}): Promise<void> {
  const [type] = Object.keys(actors);
  const fonts = [...document.fonts].filter(({ family }) => /^"?EH /.test(family));
  const [{ prepareFirstSheet }] = await Promise.all([
    import("./first-sheet.ts"),
    type && loadSheet(type),
    Promise.all(fonts.map((font) => font.load())),
  ]);
  const own = game.user.character ?? game.actors.find((actor) => actor.type === type && actor.isOwner);
  await prepareFirstSheet(own as GameActor | undefined);
}

/** Once Foundry is ready, does what the first sheet would otherwise wait for. */
export function warmUp(games: Feature[]): void {
  const played = games.find(({ id }) => id === chosenGame());
  // The GM's browser makes every player's changes, and they should not wait for its fetches.
  const changes = game.user.isGM && played?.changes?.();
  // Whatever fails here fails again on first use, where it is reported.
  void Promise.allSettled([readyFirstSheet(played), changes]);
}
