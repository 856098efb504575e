/** "starting" moves are given; at least one "either" move is picked; "optional" moves fill the other picks. */
export const MOVE_ROLES = ["optional", "starting", "either"] as const;
export type MoveRole = (typeof MOVE_ROLES)[number];

export interface Offered {
  role: MoveRole;
  isOwned: boolean;
}

const chosen = <Move extends Offered>(moves: readonly Move[]) =>
  moves.filter(({ role, isOwned }) => isOwned && role !== "starting");

function picksAllowed(moves: readonly Offered[], extra: number): number {
  const choices = moves.filter(({ role }) => role !== "starting");
  return Math.min(choices.length, extra + (choices.some(({ role }) => role === "either") ? 1 : 0));
}

/** `left` is negative if too many are picked. */
export function startingMoveState(moves: readonly Offered[], extra: number) {
  const either = moves.filter(({ role }) => role === "either");
  return {
    left: picksAllowed(moves, extra) - chosen(moves).length,
    lacksEither: either.length > 0 && !either.some(({ isOwned }) => isOwned),
  };
}

/** The pick to drop for a new one when none is left. It is never the only "either" move. */
export function displaced<Move extends Offered>(
  moves: readonly Move[],
  extra: number,
  wanted: Move,
): Move | undefined {
  const held = chosen(moves);
  if (held.length < picksAllowed(moves, extra)) return undefined;
  return held.findLast(({ role }) => role === wanted.role) ?? held.at(-1);
}
