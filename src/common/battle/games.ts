/** The games that use the battle window. Each names itself as `battle` on its `Feature`. */
import type { GameActor } from "../../documents/models.ts";
import type { Lazy } from "../../ui/view.ts";
import { currentGame } from "../settings.ts";
import type { Order } from "./order.ts";

export interface BattleGame {
  /** Whether an actor fights by this game's rules. */
  fights: (actor: GameActor) => boolean;
  order: Lazy<Order>;
}

/** By the game's id. */
export const battleGames = new Map<string, BattleGame>();

export const actorsIn = (combat: Combat | null | undefined): GameActor[] => [
  ...new Set(combat?.combatants.contents.flatMap(({ actor }) => (actor as GameActor | null) ?? [])),
];

/** The game that most of a fight's fighters play. A tie, as in an empty fight, goes to the world's game. */
export function battleGameOf(combat: Combat | null | undefined): BattleGame | undefined {
  const actors = actorsIn(combat);
  const count = (battle: BattleGame | undefined) => (battle ? actors.filter(battle.fights).length : 0);
  return [...battleGames.values()].reduce(
    (best, other) => (count(other) > count(best) ? other : best),
    battleGames.get(currentGame()),
  );
}
