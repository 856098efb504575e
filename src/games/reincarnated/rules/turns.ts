/** How many actions a turn holds. */

/** Foes together should act at least a third as often as the players. */
export const actionsFoesLack = (players: number, foes: number): number =>
  foes ? Math.max(0, Math.ceil(players / 3) - foes) : 0;

/** Ours: below this much Impulse, the battle window suggests building more before a Strike. */
export const RIPE_IMPULSE = 5;

/** The Impulse that it takes to hold an action. It comes back if the action is never taken. */
export const HOLD_IMPULSE = 2;

/** How far a fighter has moved in the order: `now` up to and in `round`, and `next` after it. */
export interface OrderShift {
  now: number;
  next: number;
  round: number;
}

export const shiftIn = ({ now, next, round }: OrderShift, current: number): number =>
  current > round ? next : now;

/** A change of place counts from the next round. */
export const reordered = (shift: OrderShift, amount: number, round: number): OrderShift => ({
  now: shiftIn(shift, round),
  next: shift.next + amount,
  round,
});

/** An ambush lasts for the first round. */
export const placeIn = (state: { isAmbushed: boolean; order: OrderShift }, round: number) => ({
  isLast: state.isAmbushed && round <= 1,
  shift: shiftIn(state.order, round),
});

export const actionsTakenIn = (acted: { round: number; count: number }, round: number): number =>
  acted.round === round ? acted.count : 0;
