/** What the GM hides from players by hiding or disguising a token. */
import { linkedTokensOf, maskOf } from "./lookup.ts";
import { isOffstage, type GameActor } from "./models.ts";

/** Hidden in the combat tracker, an NPC whose every token here is hidden, or a clock that the table may not observe. */
export function isConcealed(actor: GameActor | undefined): boolean {
  if (!actor) return false;
  if (isOffstage(actor)) return (actor.ownership.default ?? 0) < CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER;
  const isIts = ({ actorId, token }: Combatant) =>
    actor.token ? token === actor.token : actorId === actor.id && token?.actorLink !== false;
  if (game.combat?.combatants.some((combatant) => combatant.hidden && isIts(combatant))) return true;
  const tokens = actor.token ? [actor.token] : linkedTokensOf(actor);
  return tokens.length > 0 && tokens.every(({ hidden }) => hidden) && !actor.hasPlayerOwner;
}

export const isConcealedFromMe = (actor: GameActor | undefined): boolean =>
  !actor?.isOwner && isConcealed(actor);

/** The picture to show beside `nameOf`: a disguised actor's portrait would give it away. */
export const imageOf = (actor: GameActor): string => maskOf(actor)?.texture.src ?? actor.img;
