/** Tells PCs from NPCs. A demon counts as an NPC while its sheet is set to this game. */
import { Demon, showsFace } from "../../../common/demons/models/demon.ts";
import type { HardMove } from "../../../common/demons/rules/demon.ts";
import { actorsOf } from "../../../documents/lookup.ts";
import { has, type GameActor } from "../../../documents/models.ts";
import { WorldExalt, type Exalt } from "./exalt.ts";
import { WorldNpc } from "./npc.ts";
import { demonCapacity, type Being } from "../rules/harm.ts";

export const isExalt = (actor: GameActor | undefined): actor is Exalt => has(actor, WorldExalt);

export const isNpc = (actor: GameActor | undefined): boolean =>
  has(actor, WorldNpc) || showsFace(actor, "world");

export const isBeing = (actor: GameActor): boolean => isExalt(actor) || isNpc(actor);

export function beingOf(actor: GameActor): Being {
  if (has(actor, WorldNpc)) return actor.system;
  if (has(actor, Demon)) return { isAwakened: true, capacity: demonCapacity(actor.system.physical) };
  return { isAwakened: true, capacity: isExalt(actor) ? actor.system.capacity : 0 };
}

export const threatsOf = (actor: GameActor): HardMove[] =>
  has(actor, WorldNpc) || has(actor, Demon) ? actor.system.threats : [];

const inPlay = (): Exalt[] =>
  actorsOf(WorldExalt).filter(({ system }) => !system.isDead && !system.isRetired);

/** Must not depend on the current user, because the GM's client checks what a player's client proposes. */
const isKnownToPlayers = (exalt: Exalt): boolean => exalt.hasPlayerOwner || Boolean(exalt.ownership.default);

/** The PCs in play. If players have none yet, the Exalts that this user can see. */
export function circle(): Exalt[] {
  const known = inPlay().filter(isKnownToPlayers);
  return known.length ? known : inPlay().filter(({ visible }) => visible);
}

export const peersOf = (exalt: Exalt): Exalt[] => circle().filter(({ id }) => id !== exalt.id);

export function exaltById(id: string): Exalt | undefined {
  const actor = game.actors.get(id) as GameActor | undefined;
  return isExalt(actor) ? actor : undefined;
}
