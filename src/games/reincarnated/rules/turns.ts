/** How many actions a turn holds. */

/** A great foe takes up to this many. */
export const MOST_ACTIONS = 3;

/** Foes together should act at least a third as often as the players. */
export const actionsFoesLack = (players: number, foes: number): number =>
  foes ? Math.max(0, Math.ceil(players / 3) - foes) : 0;

/** Ours: below this much Impulse, the battle window suggests building more before a Strike. */
export const RIPE_IMPULSE = 5;
