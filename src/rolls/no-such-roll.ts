import { holdsId, refusal } from "../documents/language.ts";
import { nameOf } from "../documents/lookup.ts";
import type { GameActor } from "../documents/models.ts";

/** An action with an id in it was not typed: it comes from an old hotbar slot or card, and its item has gone. */
export const noSuchRoll = (actor: GameActor, action: string) =>
  holdsId(action)
    ? refusal("EH.Error.RollGone", { name: nameOf(actor) })
    : refusal("EH.Error.NoSuchAction", { name: nameOf(actor), typed: action });
