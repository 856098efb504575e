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

/** When no pick is left: those that could make way for a new one. The only "either" move gives way only to another. */
export function replaceable<Move extends Offered>(
  moves: readonly Move[],
  extra: number,
  wanted: Move,
): Move[] {
  const held = chosen(moves);
  if (held.length < picksAllowed(moves, extra)) return [];
  const keepsEither = (dropped: Move) =>
    dropped.role !== "either" || [wanted, ...held].some((move) => move !== dropped && move.role === "either");
  return held.filter(keepsEither);
}
