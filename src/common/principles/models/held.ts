/** The Principles that an actor holds. */
import { say } from "../../../documents/language.ts";
import { itemsOf, type GameActor, type ItemWith } from "../../../documents/models.ts";
import { rememberedList } from "../../../documents/prepared.ts";
import { bearerOf } from "../../holder/models/state.ts";
import { SURVIVE, virtueRating, type Principle as Rated, type Virtue } from "../rules/principles.ts";
import { Principle } from "./principle.ts";

const SURVIVE_ID = "survive";

export interface HeldPrinciple extends Rated {
  id: string;
  name: string;
  /** Absent for Survive, unless the actor has an item that rewords it. */
  item?: ItemWith<Principle>;
}

/** An actor's Principles, strongest first. Where Principles are rolled, Survive is always one of them. */
export const principlesOf = rememberedList((actor: GameActor): HeldPrinciple[] => {
  const held = itemsOf(actor, Principle).map((item): HeldPrinciple => {
    const { rating, virtue, survival, fleeting, flaw } = item.system;
    return { id: item.id, name: item.name, item, rating, virtue, survival, fleeting, flaw };
  });
  if (bearerOf(actor)?.treatment.rollsPrinciples && !held.some(({ survival }) => survival)) {
    held.unshift({ ...SURVIVE, id: SURVIVE_ID, name: say("EH.Principle.Survive") });
  }
  return held.sort((a, b) => b.rating - a.rating);
});

export const virtueOf = (actor: GameActor, virtue: Virtue): number =>
  bearerOf(actor)?.virtues?.[virtue] ?? virtueRating(principlesOf(actor), virtue);
