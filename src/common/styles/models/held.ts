import { itemsOf, type GameActor } from "../../../documents/models.ts";
import { RANK_KEYS, unlocked } from "../rules/style.ts";
import { Style } from "./style.ts";

/** An actor's Styles, without its languages. */
export const stylesOf = (actor: GameActor) =>
  itemsOf(actor, Style).filter(({ system }) => system.kind === "style");

/** The bonuses that a Style's rank has unlocked, each with its occasion. */
export const bonusesOf = ({ bonusList, rank, occasions }: Style) =>
  unlocked(bonusList, rank).map((bonus) => ({
    ...bonus,
    occasion: occasions[RANK_KEYS[bonus.rank - 1] ?? "first"],
  }));
