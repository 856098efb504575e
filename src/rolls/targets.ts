import { shareAGame } from "../documents/games.ts";
import { findActor, nameOf, worldActors } from "../documents/lookup.ts";
import type { GameActor } from "../documents/models.ts";
import type { Option } from "../ui/view.ts";

/** The target that this user chose by name, by the UUID of the actor who aims. */
const named = new Map<string, string>();

// Targeting a token clears any target that was chosen by name.
Hooks.on("targetToken", (user, _token, isTargeted) => {
  if (isTargeted && user.isSelf) named.clear();
});

export function nameTarget(actor: GameActor, uuid: string): void {
  named.set(actor.uuid, uuid);
}

const actorsOfTokens = (tokens: { actor: unknown }[]) =>
  [...new Set(tokens.map((token) => token.actor))].filter((actor): actor is GameActor => Boolean(actor));

export function targetsOf(actor: GameActor): GameActor[] {
  const uuid = named.get(actor.uuid);
  const uuids =
    uuid === undefined ? actorsOfTokens([...game.user.targets]).map((target) => target.uuid) : [uuid];
  return uuids.flatMap((target) => findActor(target) ?? []);
}

export const targetOption = (actor: GameActor): Option => ({ id: actor.uuid, label: nameOf(actor) });

/**
 * Whom this user may name: the scene's tokens first, then the fight's and the world's actors that have none there.
 * Given who aims, it leaves out those of other games, whom the roll cannot touch.
 */
export function targetOptions(chosen: GameActor[] = [], aimer?: GameActor): Option[] {
  const tokens = game.scenes.current?.tokens.filter((token) => game.user.isGM || !token.hidden) ?? [];
  const placed = new Set(tokens.map((token) => token.actorId));
  const others = worldActors().filter(
    (actor) => !placed.has(actor.id) && (actor.visible || actor.hasPlayerOwner),
  );
  const fighters =
    game.combat?.combatants.filter((combatant) => combatant.visible && !combatant.tokenId) ?? [];
  const present = [...actorsOfTokens([...tokens, ...fighters]), ...others];
  const actors = new Set([...present.filter((actor) => !aimer || shareAGame(aimer, actor)), ...chosen]);
  const groupOf = (actor: GameActor) =>
    actor.visible && !placed.has(actor.id) ? actor.folder?.name : undefined;
  return [...actors].map((actor) => ({ ...targetOption(actor), group: groupOf(actor) }));
}

/** Whether this user may see an actor's numbers, in odds and in a card's arithmetic. */
export const maySeeNumbers = (actor: GameActor): boolean => actor.testUserPermission(game.user, "OBSERVER");
