import { isData, type Data } from "../project.ts";
import { lookUp, renderMarkdown, within, type Scope } from "./content.ts";
import { compileDocument, stamp } from "./documents.ts";
import { folderData } from "./folders.ts";
import { stableId } from "./ids.ts";
import { scene } from "./scenes.ts";
import { mergeOver, readShape } from "./shape.ts";
import type { Source } from "./sources.ts";

/** An actor from a pack as it will stand in the world, where the adventure's links find it. */
function castMember(scope: Scope, parent: Source, written: unknown): Source[] {
  const entry = typeof written === "string" ? { from: written } : written;
  const copy = readShape(entry, { from: "text" }, { name: "text", system: "a mapping" }, scope.report);
  if (!copy) return [];
  const { from, ...changes } = copy;
  const original = lookUp(scope, from);
  if (!original) return [];
  if (original.pack.type !== "Actor") {
    scope.report(`${from} is not an actor`);
    return [];
  }
  const id = stableId(`${parent.reference}/${original.reference}`);
  return [{ ...original, id, uuid: `Actor.${id}`, data: mergeOver(original.data, changes) }];
}

/** A threat is written in its adventure, whose text links to it as `@[threats/<key>]`. */
function threat(scope: Scope, parent: Source, key: string, written: unknown): Source[] {
  const required = { name: "text", icon: "text", system: "a mapping" } as const;
  const data = readShape(written, required, {}, scope.report);
  if (!data) return [];
  const reference = `threats/${key}`;
  const id = stableId(`${parent.reference}/${reference}`);
  const pack = { ...parent.pack, type: "Actor" as const };
  return [
    { ...parent, pack, reference, id, uuid: `Actor.${id}`, data: { ...data, type: "threat", tint: "blood" } },
  ];
}

/** An adventure's documents are stored inside it, and so have no keys of their own. */
const inline = (documents: (Data | undefined)[]): unknown =>
  JSON.parse(
    JSON.stringify(documents.filter(isData), (key, value: unknown) => (key === "_key" ? undefined : value)),
  );

function actorOf(scope: Scope, member: Source, folder: string): Data | undefined {
  const actor = compileDocument(within(scope, member.reference), member, folder);
  const { _stats } = stamp(scope, member.id, "", lookUp(scope, member.reference)?.uuid);
  return actor && { ...actor, _stats };
}

/** Ready-made characters, foes, threats, a map and a page for the GM, to be imported together. */
export function adventure(scope: Scope, parent: Source): Data | undefined {
  const required = { name: "text", icon: "text", caption: "text", opening: "text" } as const;
  const cast = { characters: "a list", foes: "a list" } as const;
  const source = readShape(
    parent.data,
    { ...required, ...cast },
    { tint: "text", scene: "a mapping", threats: "a mapping", nights: "a list" },
    scope.report,
  );
  if (!source) return undefined;
  const [characters = [], foes = []] = (["characters", "foes"] as const).map((part) =>
    source[part].flatMap((entry, index) => castMember(within(scope, `${part}[${index}]`), parent, entry)),
  );
  const members = new Map([...characters, ...foes].map((member) => [member.reference, member]));
  if (members.size < characters.length + foes.length) scope.report("an actor can be listed only once");

  const threats = Object.entries(source.threats ?? {}).flatMap(([key, written]) =>
    threat(within(scope, `threats.${key}`), parent, key, written),
  );
  for (const member of threats) members.set(member.reference, member);

  const threatFolder = stableId(`${parent.reference}/threats/`);
  const folder = stableId(`${parent.reference}/actors/`);
  const foeFolder = stableId(`${parent.reference}/foes/`);
  const reference = `${parent.reference}/opening`;
  const opening: Source = {
    ...parent,
    pack: { ...parent.pack, type: "JournalEntry" },
    reference,
    id: stableId(reference),
    data: {
      name: source.name,
      pages: [{ name: source.name, text: source.opening }, ...(source.nights ?? [])],
    },
  };
  const inWorld = { ...within(scope, "opening"), sources: new Map([...scope.sources, ...members]) };
  const caption = renderMarkdown(scope, source.caption);
  const actors = new Map([
    ...characters.map((member) => [member.reference, actorOf(scope, member, folder)] as const),
    ...foes.map((member) => [member.reference, actorOf(scope, member, foeFolder)] as const),
  ]);
  const map =
    source.scene && scene(within(scope, "scene"), `${parent.reference}/scene`, source.scene, actors);
  return {
    name: source.name,
    img: scope.images.draw("icons", source.icon, source.tint, scope.report),
    caption,
    description: caption,
    actors: inline([
      ...actors.values(),
      ...threats.map((member) =>
        compileDocument(
          within({ ...scope, sources: inWorld.sources }, member.reference),
          member,
          threatFolder,
        ),
      ),
    ]),
    scenes: inline([map]),
    journal: inline([compileDocument(inWorld, opening, null)]),
    folders: inline([
      folderData(scope, folder, `${parent.pack.folder}: ${source.name}`, "Actor"),
      { ...folderData(scope, foeFolder, `${parent.pack.folder} foes`, "Actor"), folder },
      threats.length
        ? { ...folderData(scope, threatFolder, `${parent.pack.folder} threats`, "Actor"), folder }
        : undefined,
    ]),
    flags: {
      [scope.project.manifest.id]: {
        characters: characters.map(({ id }) => id),
        foes: foes.map(({ id }) => id),
        opening: opening.id,
        scene: map?._id,
      },
    },
  };
}
