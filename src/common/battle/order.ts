/** What a game gives the battle window. */
import type { GameActor } from "../../documents/models.ts";

export interface Order {
  /** Gives newcomers their place in the order of action, as far as that needs no choice of a player's. */
  join?(combat: Combat, actors: GameActor[]): Promise<unknown>;
  open?(): Promise<void>;
}
