/**
 * Numbered copies of a breed: tokens on a map, and actors of their own without one. Each batch waits in the writer's
 * queue, so it takes its numbers and its places after the one before.
 */
import { COPY_NAME, healed } from "../../documents/copies.ts";
import { same } from "../../documents/edits.ts";
import { toFoundry } from "../../documents/foundry-casts.ts";
import { refusal } from "../../documents/language.ts";
import { tokenOf, worldActors } from "../../documents/lookup.ts";
import type { GameActor } from "../../documents/models.ts";
import { numbered } from "../../documents/token-numbers.ts";
import { draftOf } from "../../documents/writes.ts";
import { enqueue } from "../../rolls/queue.ts";
import { isImportOf, isIndividual } from "./breeds.ts";
import { meetingPoint, placesFor, type Area } from "./rules/places.ts";

const { NONE, LIMITED } = CONST.DOCUMENT_OWNERSHIP_LEVELS;

function unhurtData(breed: GameActor): object {
  const data = breed.pack
    ? game.actors.fromCompendium(breed, { clearFolder: true })
    : { ...breed.toObject(), _id: undefined };
  return healed(breed, data);
}

async function createAll(data: object[]): Promise<GameActor[]> {
  const created = data.length
    ? ((await Actor.implementation.createDocuments(toFoundry(data))) as GameActor[])
    : [];
  if (created.length < data.length) throw refusal("EH.Bestiary.Error.Refused");
  return created;
}

/** One actor for each breed in the list. Its tokens are linked, so it keeps its name and wounds if it later gets one. */
export const makeCopies = (breeds: GameActor[], { isShown }: { isShown: boolean }): Promise<GameActor[]> =>
  enqueue(() => {
    const taken = [...worldActors(), ...(game.scenes.current?.tokens ?? [])].map(({ name }) => name);
    const copies = breeds.map((breed) => {
      const name = numbered(breed.name, taken);
      taken.push(name);
      const own = { name, [COPY_NAME]: name, prototypeToken: { name, actorLink: true } };
      const data = foundry.utils.mergeObject(unhurtData(breed), foundry.utils.expandObject(own));
      return { ...data, ownership: { default: isShown ? LIMITED : NONE } };
    });
    return createAll(copies);
  });

/** A token needs an actor in the world. An earlier import serves, if it is still the foe that the GM chose. */
async function baseFor(breed: GameActor): Promise<GameActor | undefined> {
  if (!breed.pack) return breed;
  const isUnchanged = (actor: GameActor) =>
    same(healed(actor, { system: draftOf(actor) }).system, draftOf(breed)) &&
    actor.items.size === breed.items.size;
  const imported = worldActors().find(
    (actor) =>
      isImportOf(actor, breed) && !isIndividual(actor) && !actor.hasPlayerOwner && isUnchanged(actor),
  );
  return imported ?? (await createAll([unhurtData(breed)]))[0];
}

/** The scene without its padding, which is a whole number of squares. */
function mapOf({ width, height, padding, grid: { size } }: Scene): Area {
  const [across, down] = [(width ?? 0) / size, (height ?? 0) / size];
  return { x: Math.ceil(across * padding), y: Math.ceil(down * padding), width: across, height: down };
}

/** One token for each breed in the list, on free squares near the party. Returns the tokens' actors. */
export const placeTokens = (breeds: GameActor[], scene: Scene, party: GameActor[]): Promise<GameActor[]> =>
  enqueue(async () => {
    const { size } = scene.grid;
    const areaOf = ({ x, y, width, height }: Area): Area => ({ x: x / size, y: y / size, width, height });
    const allies = party.flatMap((member) => tokenOf(member) ?? []);
    const places = placesFor(
      breeds.map(({ prototypeToken }) => prototypeToken),
      meetingPoint(mapOf(scene), allies.map(areaOf)),
      mapOf(scene),
      scene.tokens.map(areaOf),
    );
    // The types lack v14's levels.
    const level: unknown =
      foundry.utils.getProperty(allies[0] ?? {}, "level") ??
      foundry.utils.getProperty(scene, "_source.initialLevel");
    const bases = new Map<GameActor, GameActor | undefined>();
    for (const breed of new Set(breeds)) bases.set(breed, await baseFor(breed));
    const data = [];
    for (const [index, { x, y }] of places.entries()) {
      const breed = breeds[index];
      const place = { x: x * size, y: y * size, ...(level ? { level } : {}) };
      const token = await (breed && bases.get(breed))?.getTokenDocument(place);
      if (token) data.push(token.toObject());
    }
    const tokens = data.length ? ((await scene.createEmbeddedDocuments("Token", data)) ?? []) : [];
    if (tokens.length < breeds.length) throw refusal("EH.Bestiary.Error.Refused");
    return tokens.map(({ actor }) => actor as GameActor);
  });
