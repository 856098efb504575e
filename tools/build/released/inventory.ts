import { readFileSync } from "node:fs";
import path from "node:path";
import type { RunningSystem } from "../models.ts";
import { filesBelow, isData, type Data, type Project } from "../project.ts";
import type { Pack } from "../packs/sources.ts";
import { plainNames, type Inventory, type Names } from "./record.ts";

const MACRO_DOCS = "docs/macros.md";

/** The kind of document in each embedded collection. */
const EMBEDDED: Record<string, string> = {
  actors: "Actor",
  effects: "ActiveEffect",
  items: "Item",
  journal: "JournalEntry",
  pages: "JournalEntryPage",
  results: "TableResult",
  scenes: "Scene",
};

function* documentsIn(
  document: Data,
  type: string,
  parent: string,
  title: string,
): Generator<[string, string]> {
  const [uuid, name] = [`${parent}.${type}.${String(document._id)}`, `${title}${String(document.name)}`];
  yield [uuid, name];
  for (const [collection, childType] of Object.entries(EMBEDDED)) {
    const children = document[collection];
    if (!Array.isArray(children)) continue;
    for (const child of children.filter(isData)) yield* documentsIn(child, childType, uuid, `${name} > `);
  }
}

/** Takes any use and does nothing. */
const inert: object = new Proxy(() => undefined, { get: () => inert, set: () => true, apply: () => inert });

/** Each kind of change, and each of its arguments as `kind(name: type)`. */
async function changesOf({ features }: RunningSystem): Promise<Names> {
  // The changes share a script with views, which touch the page as they load.
  Object.assign(globalThis, { document: inert });
  const loaded = await Promise.all(
    features.map(async (feature) => (await feature.changes?.())?.default ?? []),
  );
  const typeOf = (arg: unknown): string =>
    Array.isArray(arg) ? "list" : isData(arg) ? typeOf(arg.initial) : typeof arg;
  return plainNames(
    loaded
      .flat()
      .flatMap(({ id, args }) => [
        id,
        ...Object.entries(args).map(([name, arg]) => `${id}(${name}: ${typeOf(arg)})`),
      ]),
  );
}

/** Each migration and renaming by its format, since worlds that have recorded that format will not run a new one. */
function formatsOf({ subTypes, renames }: RunningSystem): Names {
  const ofModels = [...subTypes].flatMap(([documentName, types]) =>
    [...types].flatMap(([type, { model }]) =>
      (model.migrations ?? []).map(({ format }) => `${format} ${documentName}.${type}`),
    ),
  );
  const ofNames = renames.flatMap(({ format, images, documents, changes }) =>
    Object.keys({ ...images, ...documents, ...changes }).map((name) => `${format} ${name}`),
  );
  return plainNames(["1", ...ofModels, ...ofNames]);
}

/** The words of the built scripts. */
function wordsOfScripts({ dist }: Project): Set<string> {
  const scripts = filesBelow(dist).filter((file) => file.endsWith(".js"));
  return new Set(
    scripts.flatMap((file) => readFileSync(path.join(dist, file), "utf8").match(/[a-z]+/gi) ?? []),
  );
}

/**
 * What the page for macro writers promises, as long as the scripts still hold its word.
 */
function documented(project: Project): Pick<Inventory, "actions" | "chips" | "commands" | "hooks"> {
  const page = project.has(MACRO_DOCS) ? project.read(MACRO_DOCS) : "";
  const words = wordsOfScripts(project);
  const inScripts = (text: string, pattern: RegExp) =>
    [...text.matchAll(pattern)]
      .map(([, name = ""]) => name)
      .filter((name) => words.has(/[a-z]+/i.exec(name)?.[0] ?? ""));
  const section = page.split(/^#+ /m).find((part) => part.startsWith("Actions and chips")) ?? "";
  const rows = section.split("\n").filter((line) => line.startsWith("|"));
  const column = (index: number) =>
    plainNames(
      rows.flatMap((row) => {
        const cells = row.split("|").map((cell) => cell.trim());
        return inScripts(cells[index] ?? "", /`([^`]+)`/g).map((name) => `${cells[1]}: ${name}`);
      }),
    );
  return {
    actions: column(2),
    chips: column(3),
    commands: plainNames(inScripts(page, /^\| `(\/\w+)/gm)),
    hooks: plainNames(inScripts(page, /^\| `exalted-hacks\.(\w+)`/gm)),
  };
}

/** Everything in this build that a world or a macro could come to rely on. */
export async function takeInventory(
  project: Project,
  system: RunningSystem,
  compiled: Map<Pack, Data[]>,
): Promise<Inventory> {
  return {
    ...documented(project),
    calls: plainNames(system.calls),
    changes: await changesOf(system),
    documents: new Map(
      [...compiled].flatMap(([pack, documents]) =>
        documents.flatMap((document) => [...documentsIn(document, pack.type, pack.name, "")]),
      ),
    ),
    formats: formatsOf(system),
    images: plainNames(filesBelow(project.dist).filter((file) => /\.(svg|png|webp|jpe?g)$/.test(file))),
    settings: plainNames(system.settings),
    types: plainNames(
      [...system.subTypes].flatMap(([name, types]) => [...types.keys()].map((type) => `${name}.${type}`)),
    ),
  };
}
