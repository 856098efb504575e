/** What the bestiary lists: the foes of the compendia, and those made in the world. */
import { healingOf, isCopy } from "../../documents/copies.ts";
import { toFoundry } from "../../documents/foundry-casts.ts";
import { gameOfType } from "../../documents/games.ts";
import { worldActors } from "../../documents/lookup.ts";
import { has, type GameActor } from "../../documents/models.ts";
import { Demon } from "../demons/models/demon.ts";
import { party } from "../gm-screen/roster.ts";

const LINKED = "prototypeToken.actorLink";

/** A compendium's ready-made characters have linked tokens, and its foes do not. */
export async function packedBreeds(): Promise<GameActor[]> {
  const packs = game.packs.filter((pack) => pack.documentName === "Actor" && pack.visible);
  const actors: unknown[][] = await Promise.all(
    packs.map(async (pack) => {
      const index = await pack.getIndex(toFoundry({ fields: [LINKED] }));
      const ids = index.filter((entry) => !foundry.utils.getProperty(entry, LINKED)).map(({ _id }) => _id);
      // getDocuments always goes to the server.
      return ids.every((id) => pack.has(id))
        ? ids.map((id) => pack.get(id))
        : pack.getDocuments({ _id__in: ids });
    }),
  );
  return (actors.flat() as GameActor[]).filter(({ type }) => gameOfType.has(type));
}

/** An import is listed under its original, until the GM gives it another name. */
export function isImportOf(actor: GameActor, original: Pick<GameActor, "uuid" | "name">): boolean {
  return actor._stats.compendiumSource === original.uuid && actor.name === original.name;
}

function isOriginal(actor: GameActor): boolean {
  const source = actor._stats.compendiumSource;
  return !source || foundry.utils.fromUuidSync(source, { strict: false })?.name !== actor.name;
}

export function ownBreeds(): GameActor[] {
  const played = party();
  const isBound = (actor: GameActor) =>
    has(actor, Demon) && (actor.system.summoner || actor.system.service.state);
  return worldActors().filter(
    (actor) =>
      gameOfType.has(actor.type) &&
      !played.includes(actor) &&
      !isCopy(actor) &&
      !isBound(actor) &&
      isOriginal(actor),
  );
}

/** A foe of the world whose tokens are linked is one person, who comes in person and is never copied. */
export const isIndividual = (foe: GameActor): boolean => !foe.pack && foe.prototypeToken.actorLink;

/** A foe as it would enter a fight. A breed's copies do not share its wounds. */
export function asItArrives(foe: GameActor): GameActor {
  const healing = foe.pack || isIndividual(foe) ? [] : healingOf(foe);
  if (!healing.length) return foe;
  const unhurt = Object.fromEntries(healing.map(({ path, after }) => [path, after]));
  return foe.clone<false>(toFoundry(unhurt));
}
