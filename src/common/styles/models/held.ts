import { itemsOf, type GameActor } from "../../../documents/models.ts";
import { Style } from "./style.ts";

/** An actor's Styles, without its languages. */
export const stylesOf = (actor: GameActor) =>
  itemsOf(actor, Style).filter(({ system }) => system.kind === "style");
