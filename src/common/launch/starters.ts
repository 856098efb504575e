import { explainPlainly, inform, refusal, report, say } from "../../documents/language.ts";
import type { GameActor } from "../../documents/models.ts";
import { SYSTEM_ID } from "../../documents/system-id.ts";
import { oneAtATime } from "../../documents/one-at-a-time.ts";
import { isWorldNewer } from "../migrations/format.ts";

/** The ids that the build notes in a starter's flags. Imported documents keep theirs. */
interface Contents {
  characters: string[];
  foes: string[];
  opening: string;
  scene?: string;
}

const inTurn = oneAtATime();
const starters = new Map<string, Adventure | undefined>();

/** The adventure in the pack `<game>-starter`. */
export async function starterOf(gameId: string): Promise<Adventure | undefined> {
  if (!starters.has(gameId)) {
    const documents = await game.packs.get(`${SYSTEM_ID}.${gameId}-starter`)?.getDocuments();
    starters.set(gameId, documents?.[0] as Adventure | undefined);
  }
  return starters.get(gameId);
}

const contentsOf = (starter: Adventure) => (starter.flags as Record<string, Contents>)[SYSTEM_ID];

export const openingOf = (starter: Adventure) => game.journal.get(contentsOf(starter)?.opening ?? "");

export const sceneOf = (starter: Adventure) => game.scenes.get(contentsOf(starter)?.scene ?? "");

export const castOf = (starter: Adventure, part: "characters" | "foes"): GameActor[] =>
  contentsOf(starter)?.[part].flatMap((id) => (game.actors.get(id) as GameActor | undefined) ?? []) ?? [];

export const isWhole = (starter: Adventure): boolean =>
  Boolean(openingOf(starter)) && [...starter.actors].every(({ _id }) => game.actors.has(_id ?? ""));

export const lacksScene = (starter: Adventure): boolean =>
  Boolean(contentsOf(starter)?.scene) && !sceneOf(starter);

/** The game plays without its map, so a failure here is reported and stops nothing. */
async function addScene(data: Scene.CreateData): Promise<void> {
  try {
    const scene = await Scene.implementation.create(data, { keepId: true });
    if (!scene) throw refusal("EH.Stored.Refused");
    if (!game.scenes.active) await scene.activate();
  } catch (error) {
    report(refusal("EH.Launch.NoScene", { name: data.name, cause: explainPlainly(error) }));
  }
}

/**
 * Adds only what the world lacks, since a plain import would reset characters that have been played.
 * Returns the number of documents that were there already.
 */
export const importStarter = (starter: Adventure, options: object = {}): Promise<number> =>
  inTurn("", async () => {
    if (isWorldNewer()) throw refusal("EH.Stored.ReadOnly");
    const { toCreate, toUpdate } = await starter.prepareImport(options);
    const { Scene: scenes = [], ...others } = toCreate;
    const documentCount = Object.values(others).flat().length;
    if (documentCount) await starter.importContent({ toCreate: others, toUpdate: {}, documentCount });
    // Only Foundry's whole import workflow redraws these.
    for (const directory of [ui.actors, ui.journal]) void directory?.render();
    for (const scene of scenes) await addScene(scene);
    return Object.values(toUpdate).flat().length;
  });

/** Stands in for Foundry's own import, from the compendium. */
export async function importFromCompendium(starter: Adventure, options: object): Promise<void> {
  const kept = await importStarter(starter, options);
  inform(say(kept ? "EH.Launch.ImportedAgain" : "EH.Launch.Imported", { name: starter.name, kept }));
}
