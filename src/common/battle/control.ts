import type { GameActor } from "../../documents/models.ts";

/** Whether this user makes a fighter's choices. A GM makes a player's only while that player is away. */
export const isMineToPlay = (actor: GameActor): boolean =>
  actor.isOwner &&
  (!game.user.isGM ||
    !game.users.some((user) => user.active && !user.isGM && actor.testUserPermission(user, "OWNER")));
