import { fitToModel } from "../models.ts";
import { isData, type Data } from "../project.ts";
import { adventure } from "./adventures.ts";
import { lookUpOpenly, renderMarkdown, resolveSystem, within, type Scope } from "./content.ts";
import { childId } from "./ids.ts";
import { rulebook } from "./rulebooks.ts";
import { mergeOver, readShape } from "./shape.ts";
import { COLLECTIONS, type PackType, type Source } from "./sources.ts";

const SORT_STEP = 100_000;
const NAME_ON_HOVER = 30;
const BARS_FOR_OWNER = 40;
const DISPOSITION = { friendly: 1, hostile: -1 };
const HTML_FORMAT = 1;
const OWNERSHIP = { none: 0, inherit: -1 };

const TYPED = { name: "text", type: "text", icon: "text" } as const;
const ITEM_OPTIONS = { tint: "text", system: "a mapping" } as const;

/** The fields that every stored document has, embedded or not. */
export function stamp({ project }: Scope, id: string, key: string, compendiumSource: string | null = null) {
  const _stats = {
    // Foundry refuses a document stamped by a newer build than its own.
    coreVersion: project.manifest.compatibility.minimum,
    systemId: project.manifest.id,
    systemVersion: project.version,
    createdTime: null,
    modifiedTime: null,
    lastModifiedBy: null,
    compendiumSource,
    duplicateSource: null,
    exportSource: null,
  };
  return { _id: id, _key: key, flags: {}, _stats };
}

type Child = Data & { name: string; compendiumSource?: string };

/** Compiles embedded documents. Their ids follow their names, so reordering a list breaks no link. */
export function embed<Entry>(
  scope: Scope,
  parent: Source,
  collection: string,
  entries: Entry[],
  compile: (scope: Scope, entry: Entry, sort: number) => Child | undefined,
): Data[] {
  const names: string[] = [];
  return entries.flatMap((entry, index) => {
    const child = compile(within(scope, `${collection}[${index}]`), entry, (index + 1) * SORT_STEP);
    if (!child) return [];
    const { compendiumSource, ...fields } = child;
    const namesakes = names.filter((name) => name === child.name).length;
    names.push(child.name);
    const id = childId(parent.reference, collection, child.name, namesakes);
    const key = `!${COLLECTIONS[parent.pack.type]}.${collection}!${parent.id}.${id}`;
    return [{ ...fields, ...stamp(scope, id, key, compendiumSource) }];
  });
}

function typedFields(
  scope: Scope,
  documentName: "Actor" | "Item",
  {
    name,
    type,
    icon,
    tint,
    system = {},
  }: { name: string; type: string; icon: string; tint?: string; system?: Data },
) {
  const img = scope.images.draw("icons", icon, tint, scope.report);
  const types = scope.subTypes.get(documentName);
  const subType = types?.get(type);
  if (!subType) {
    const known = [...(types?.keys() ?? [])].join(", ");
    return void scope.report(`unknown ${documentName} type "${type}"; the types are ${known}`);
  }
  const stored = fitToModel(subType.model, resolveSystem(scope, system, subType.htmlFields), scope.report);
  return { name, type, img, system: stored, effects: [] };
}

function item(scope: Scope, data: unknown) {
  const source = readShape(data, TYPED, ITEM_OPTIONS, scope.report);
  return source && typedFields(scope, "Item", source);
}

function copiedItem(scope: Scope, entry: unknown) {
  const copy = readShape(entry, { from: "text" }, { name: "text", system: "a mapping" }, scope.report);
  if (!copy) return undefined;
  const { from, ...changes } = copy;
  const original = lookUpOpenly(scope, from);
  if (!original) return undefined;
  if (original.pack.type !== "Item") return void scope.report(`${from} is not an item`);
  const fields = item(scope, mergeOver(original.data, changes));
  return fields && { ...fields, compendiumSource: original.uuid };
}

function ownedItem(scope: Scope, written: unknown, sort: number) {
  const entry = typeof written === "string" ? { from: written } : written;
  const fields = isData(entry) && "from" in entry ? copiedItem(scope, entry) : item(scope, entry);
  return fields && { ...fields, sort, folder: null, ownership: { default: OWNERSHIP.none } };
}

/** `marks` become flags, by which the system's code finds a document. */
const marked = (scope: Scope, marks?: Data) => marks && { flags: { [scope.project.manifest.id]: marks } };

function actor(scope: Scope, parent: Source) {
  const source = readShape(
    parent.data,
    TYPED,
    { ...ITEM_OPTIONS, items: "a list", marks: "a mapping" },
    scope.report,
  );
  if (!source) return undefined;
  const items = embed(scope, parent, "items", source.items ?? [], ownedItem);
  const fields = typedFields(scope, "Actor", source);
  // What only the GM may see is a foe, even on a character's sheet.
  const isCharacter =
    !parent.pack.gmOnly && scope.subTypes.get("Actor")?.get(source.type)?.model.isCharacter === true;
  const prototypeToken = {
    name: source.name,
    texture: { src: scope.images.draw("tokens", source.icon, source.tint, scope.report) },
    displayName: NAME_ON_HOVER,
    displayBars: BARS_FOR_OWNER,
    actorLink: isCharacter,
    // The emblems are upright, and Foundry turns a token as it moves.
    lockRotation: true,
    sight: { enabled: isCharacter },
    disposition: isCharacter ? DISPOSITION.friendly : DISPOSITION.hostile,
  };
  return fields && { ...fields, items, prototypeToken, ...marked(scope, source.marks) };
}

/** A journal page of finished HTML. */
export const textPage = (name: string, content: string, sort: number, level = 1) => ({
  name,
  type: "text",
  title: { show: true, level },
  text: { format: HTML_FORMAT, content },
  sort,
  ownership: { default: OWNERSHIP.inherit },
});

function page(scope: Scope, entry: unknown, sort: number) {
  const source = readShape(entry, { name: "text", text: "text" }, {}, scope.report);
  return source && textPage(source.name, renderMarkdown(scope, source.text), sort);
}

function journal(scope: Scope, parent: Source) {
  if ("docs" in parent.data) return rulebook(scope, parent);
  const source = readShape(parent.data, { name: "text", pages: "a list" }, {}, scope.report);
  return source && { name: source.name, pages: embed(scope, parent, "pages", source.pages, page) };
}

function result(scope: Scope, entry: unknown, img: string) {
  const source = readShape(entry, { range: "a list", name: "text" }, { description: "text" }, scope.report);
  if (!source) return undefined;
  const { name, range } = source;
  const [low, high] = range as [number, number];
  if (range.length !== 2 || !range.every(Number.isInteger) || low > high) {
    return void scope.report("range must be [low, high], in whole numbers");
  }
  const description = renderMarkdown(scope, source.description ?? "");
  return { type: "text", name, img, description, range, weight: high - low + 1, drawn: false };
}

function table(scope: Scope, parent: Source) {
  const required = { name: "text", icon: "text", results: "a list" } as const;
  const optional = { formula: "text", tint: "text", description: "text", marks: "a mapping" } as const;
  const source = readShape(parent.data, required, optional, scope.report);
  if (!source) return undefined;
  // A result that is only a name takes one face of the die.
  const results = source.results.map((entry, index) =>
    typeof entry === "string" ? { name: entry, range: [index + 1, index + 1] } : entry,
  );
  const img = scope.images.draw("icons", source.icon, source.tint, scope.report);
  return {
    name: source.name,
    img,
    ...marked(scope, source.marks),
    formula: source.formula ?? `1d${results.length}`,
    description: renderMarkdown(scope, source.description ?? ""),
    replacement: true,
    displayRoll: true,
    results: embed(scope, parent, "results", results, (place, entry) => result(place, entry, img)),
  };
}

function macro(scope: Scope, parent: Source) {
  const source = readShape(parent.data, { name: "text", icon: "text", command: "text" }, {}, scope.report);
  if (!source) return undefined;
  const img = scope.images.draw("icons", source.icon, undefined, scope.report);
  return { name: source.name, type: "script", scope: "global", author: null, img, command: source.command };
}

const COMPILERS: Record<PackType, (scope: Scope, source: Source) => Data | undefined> = {
  Actor: actor,
  Adventure: (scope, source) => adventure(scope, source),
  Item: (scope, source) => item(scope, source.data),
  JournalEntry: journal,
  Macro: macro,
  RollTable: table,
};

/** A source file as Foundry stores it, or nothing if a reported problem prevents that. */
export function compileDocument(scope: Scope, source: Source, folder: string | null): Data | undefined {
  const { type } = source.pack;
  const fields = COMPILERS[type](scope, source);
  const ownership = type === "Adventure" ? {} : { ownership: { default: OWNERSHIP.none } };
  const stamped = stamp(scope, source.id, `!${COLLECTIONS[type]}!${source.id}`);
  return fields && { folder, sort: 0, ...ownership, ...stamped, ...fields };
}
