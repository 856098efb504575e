/** What a game gives the battle window: its order of action, and its attacks. */
import type { GameActor } from "../../documents/models.ts";
import type { Card } from "../../rolls/card.ts";
import type { Tray } from "../../rolls/roller.ts";
import type { Actions, Page } from "../../ui/view.ts";
import type { typicalOdds } from "../pools/typical-odds.ts";

/** The window has no subject of its own. It follows the current fight. */
export type BattlePage = Page<undefined>;

/** One fighter's place in the order. */
export interface Place {
  actor: GameActor;
  isUp: boolean;
  isOut: boolean;
  /** It is in the fight, but has yet to take its place. */
  isWaiting?: boolean;
  /** HTML for the end of the fighter's row. */
  cell: string;
}

/** A fight as it stands. It names and draws only those whom this user may see. */
export interface Field {
  title: string;
  /** What happens next, in a sentence. */
  prompt: string;
  /** Fighters may act. */
  isUnderWay: boolean;
  /** In the order of action. */
  places: Place[];
  /** HTML in place of the window's picture. */
  emblem?: string;
  /** HTML beside the rows, in a game where everyone acts at once. */
  board?: string;
  /** HTML for the buttons that move the whole fight on. */
  steps?: string;
}

export interface Figure {
  label: string;
  /** The glossary's entry for the label. */
  termKey?: string;
  value: string | number;
}

export interface Attack {
  /** The roller's action. */
  action: string;
  label: string;
  /** Its dice, damage and price, in a few words. */
  note: string;
  /** To hit, with what is armed; undefined where this user may not know it. */
  chance?: number;
  /** What stands in for the chance against a defence that this user may not see. */
  typical?: ReturnType<typeof typicalOdds>;
  /** Why it cannot be made now. */
  obstacle?: string;
  /** It would do more later, so it is suggested only if it would probably fell the target now. */
  isPremature?: boolean;
}

/** For a game whose fighters act one at a time. */
export interface Turns {
  attacks(actor: GameActor, tray: Tray): Attack[] | Promise<Attack[]>;
  /** HTML for what else a fighter can do with their turn. */
  moves(actor: GameActor, combat: Combat, tray: Tray): string | Promise<string>;
  /** Follows an attack that was made from the window. */
  afterAttack?(actor: GameActor, combat: Combat): Promise<unknown>;
  /** Whose answer a card waits for. The window adds those who have a change to apply. */
  awaited(card: Card): GameActor[] | Promise<GameActor[]>;
}

export interface Order {
  /** Gives newcomers their place in the order of action, as far as that needs no choice of a player's. */
  join?(combat: Combat, actors: GameActor[]): Promise<unknown>;
  field(combat: Combat, page: BattlePage): Field | Promise<Field>;
  /** Asked only for a user who may see the fighter's numbers. */
  defences(actor: GameActor): Figure[] | Promise<Figure[]>;
  /** What ails or helps a fighter besides its statuses, as far as this user may know. */
  conditions(actor: GameActor): string[];
  turns?: Turns;
  /** For the controls in its HTML. `data-fighter` holds the UUID of the fighter whose row or turn they are in. */
  actions: Actions<undefined>;
}
