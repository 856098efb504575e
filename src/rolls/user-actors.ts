import { refusal } from "../documents/language.ts";
import { worldActors } from "../documents/lookup.ts";
import type { DataModelClass, GameActor } from "../documents/models.ts";

/** Who rolls when a link or a command names nobody: the selected tokens, or else the user's one character. */
export function userActors(): GameActor[] {
  const selected = (canvas.tokens?.controlled ?? []).flatMap(({ actor }) => (actor?.isOwner ? actor : []));
  if (selected.length) return [...new Set(selected)] as GameActor[];
  if (game.user.character) return [game.user.character as GameActor];
  const own = worldActors().filter(
    ({ isOwner, system }) => isOwner && (system.constructor as DataModelClass).isCharacter,
  );
  if (own.length === 1 && !game.user.isGM) return own;
  throw refusal("EH.Integration.NobodySelected");
}
