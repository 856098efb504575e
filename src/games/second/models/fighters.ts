import { Demon, WRITTEN } from "../../../common/demons/models/demon.ts";
import { isFighter } from "../../../common/second-combat/models/stance.ts";
import { has, type GameActor } from "../../../documents/models.ts";

/** Who may stand on the tick wheel: this game's characters, and demons as written. */
export const mayJoin = (actor: GameActor | undefined): actor is GameActor =>
  isFighter(actor) && (!has(actor, Demon) || actor.system.shownFace === WRITTEN);
