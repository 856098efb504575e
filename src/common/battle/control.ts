/** Who plays a fighter, and what a control in the window is about. */
import { refusal } from "../../documents/language.ts";
import { findActor } from "../../documents/lookup.ts";
import type { GameActor } from "../../documents/models.ts";
import type { ActionData } from "../../ui/view.ts";

/** Whether this user makes a fighter's choices. A GM makes a player's only while that player is away. */
export const isMineToPlay = (actor: GameActor): boolean =>
  actor.isOwner &&
  (!game.user.isGM ||
    !game.users.some((user) => user.active && !user.isGM && actor.testUserPermission(user, "OWNER")));

/** The fighter whose row or turn a control is in. */
export function ownFighter({ fighter }: ActionData): GameActor {
  const actor = findActor(fighter);
  if (!actor?.isOwner) throw refusal("EH.Error.NotYours");
  return actor;
}

/** Whom the panel of the acting fighter is aimed at, by choice or by suggestion. */
export const aimedAt = ({ targets = "[]" }: ActionData): GameActor[] =>
  (JSON.parse(targets) as string[]).flatMap((uuid) => findActor(uuid) ?? []);

export function currentFight(): Combat {
  if (!game.combat) throw refusal("EH.Battle.Error.NoFight");
  return game.combat;
}

export const combatantsOf = (combat: Combat, { uuid }: GameActor): Combatant[] =>
  combat.combatants.filter(({ actor }) => actor?.uuid === uuid);
