import { refusal } from "./language.ts";
import {
  has,
  isOffstage,
  type ActorWith,
  type ClassOf,
  type GameActor,
  type GameItem,
  type ItemWith,
} from "./models.ts";

/** The actor in this world at a UUID. A deleted token gives nothing, never its base actor. */
export function findActor(uuid: string | undefined): GameActor | undefined {
  if (!uuid || !/^(Actor|Scene)\./.test(uuid)) return undefined;
  const found: unknown = foundry.utils.fromUuidSync(uuid, { strict: false });
  return found instanceof Actor ? (found as GameActor) : undefined;
}

/** The item at a UUID, in the world or in a compendium. */
export async function findItem(uuid: string | undefined): Promise<GameItem | undefined> {
  const found: unknown = uuid ? await foundry.utils.fromUuid(uuid) : undefined;
  return found instanceof Item ? (found as GameItem) : undefined;
}

/** The world's characters and foes. */
export const worldActors = () => (game.actors.contents as GameActor[]).filter((actor) => !isOffstage(actor));

/** Those that a player owns. Foundry's own test is slow over a whole world, so it is put only to those that could pass. */
export function playersActors(): GameActor[] {
  const owners = ["default", ...game.users.filter(({ isGM }) => !isGM).map(({ id }) => id)];
  return worldActors().filter((actor) => owners.some((id) => actor.ownership[id]) && actor.hasPlayerOwner);
}

export const offstageActors = () => (game.actors.contents as GameActor[]).filter(isOffstage);

/** The actors of the current scene's unlinked tokens, less those hidden from this user. */
export const sceneCopies = (): GameActor[] =>
  (game.scenes.current?.tokens.contents ?? [])
    .filter((token) => !token.actorLink && (game.user.isGM || !token.hidden))
    .flatMap((token) => (token.actor as GameActor | null) ?? []);

export const allTokens = (): TokenDocument[] => game.scenes.contents.flatMap(({ tokens }) => tokens.contents);

/** The world's actors, offstage ones included, and then those of every scene's unlinked tokens. */
export const allActors = (): GameActor[] => [
  ...(game.actors.contents as GameActor[]),
  ...allTokens().flatMap((token) => (token.actorLink ? [] : ((token.actor as GameActor | null) ?? []))),
];

export const actorsOf = <Model>(model: ClassOf<Model>): ActorWith<Model>[] =>
  worldActors().filter((actor) => has(actor, model));

/** An unlinked actor's own token, or a linked one's on the current scene. */
export const tokenOf = (actor: GameActor) =>
  actor.token ?? game.scenes.current?.tokens.find((token) => token.actor === actor);

/** An actor's linked tokens on the scene in view or, if it has none there, on the one that the players are on. */
export function linkedTokensOf(actor: GameActor): TokenDocument[] {
  if (actor.isToken || actor.pack) return [];
  const on = (scene: Scene | null | undefined) =>
    scene?.tokens.filter(({ actorLink, actorId }) => actorId === actor.id && actorLink) ?? [];
  const { current, active } = game.scenes;
  const here = on(current);
  return here.length || active === current ? here : on(active);
}

/** The actor's disguise, if any: a linked token whose name differs from the actor's. */
export const maskOf = (actor: GameActor) => linkedTokensOf(actor).find(({ name }) => name !== actor.name);

/** The name that players see. That is the token's name for a numbered copy or a disguised actor. */
export const nameOf = (actor: GameActor): string => (actor.token ?? maskOf(actor) ?? actor).name;

export function requireOwned(actor: GameActor): GameActor {
  if (!actor.isOwner) throw refusal("EH.Error.NotOwner", { name: nameOf(actor) });
  return actor;
}

/** Every item of a type that this user may see, in the world and in all compendia, by name. */
export async function catalogue<Model>(type: string, model: ClassOf<Model>): Promise<ItemWith<Model>[]> {
  const packs = game.packs.filter((pack) => pack.documentName === "Item" && pack.visible);
  const packed: unknown[][] = await Promise.all(
    packs.map(async (pack) => {
      const ids = pack.index.filter((entry) => "type" in entry && entry.type === type).map(({ _id }) => _id);
      // Builders ask at every redraw, and getDocuments always goes to the server.
      return ids.every((id) => pack.has(id)) ? ids.map((id) => pack.get(id)) : pack.getDocuments({ type });
    }),
  );
  const items = [...game.items.filter((item) => item.visible), ...packed.flat()] as GameItem[];
  return items.filter((item) => has(item, model)).sort((a, b) => a.name.localeCompare(b.name));
}

/** Where an item was copied from, or its own UUID if it is an original. */
export const sourceOf = (item: GameItem): string => item._stats.compendiumSource ?? item.uuid;

export const actorOf = (combatant: Combatant) => (combatant.actor ?? undefined) as GameActor | undefined;
