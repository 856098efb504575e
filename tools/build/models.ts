import path from "node:path";
import { pathToFileURL } from "node:url";
import type { Renames } from "../../src/documents/renames.ts";
import { isData, messageOf, REPOSITORY, type Data, type Project, type Report } from "./project.ts";

/** The part of a Foundry schema field that the build reads. */
interface Field {
  readonly fields: Record<string, Field>;
  readonly element: Field;
}
type FieldClass = abstract new () => Field;
type FieldClasses = Record<`${"HTML" | "Schema" | "Array" | "TypedObject" | "Object"}Field`, FieldClass>;

/** A schema as plain data. */
export interface Shape {
  fields?: Record<string, Shape>;
  /** Each entry of a list or typed object. */
  entry?: Shape;
  isList?: boolean;
  isHtml?: boolean;
  /** Free-form JSON. */
  isFree?: boolean;
}

export interface Model {
  new (data: Data): { toObject(): Data };
  readonly name: string;
  readonly schema: Field;
  readonly isCharacter?: boolean;
  readonly migrations?: { format: number }[];
}

/** The part of a `Feature` that the build reads. */
interface Feature {
  id: string;
  tile?: { accent: string };
  renames?: Renames[];
  changes?(): Promise<{ default: { id: string; args: Data }[] }>;
}

interface LoadedSystem {
  CONFIG: Record<string, unknown>;
  features: Feature[];
  game: { system: { api?: Data }; settings: Record<"settings" | "menus", Map<string, unknown>> };
  foundry: {
    data: { fields: FieldClasses };
  };
}

export interface SubType {
  readonly model: Model;
  readonly shape: Shape;
  /** Dotted paths under `system`, with `*` for each entry of a list or typed object. */
  readonly htmlFields: string[];
}

/** Document name, then sub-type. */
export type SubTypes = Map<string, Map<string, SubType>>;

/** What the built script registers in `init`. */
export interface RunningSystem {
  readonly subTypes: SubTypes;
  readonly features: Feature[];
  /** Oldest first. */
  readonly renames: Renames[];
  readonly settings: string[];
  /** The members of `game.system.api`. */
  readonly calls: string[];
}

function shapeOf(field: Field, classes: FieldClasses): Shape {
  const is = (name: keyof FieldClasses): boolean => field instanceof classes[name];
  if (is("ArrayField") || is("TypedObjectField"))
    return { entry: shapeOf(field.element, classes), isList: is("ArrayField") };
  if (!is("SchemaField")) return { isHtml: is("HTMLField"), isFree: is("ObjectField") };
  const fields = Object.entries(field.fields).map(
    ([name, child]) => [name, shapeOf(child, classes)] as const,
  );
  return { fields: Object.fromEntries(fields) };
}

function htmlPaths({ isHtml, entry, fields = {} }: Shape, at: string[] = []): string[] {
  if (isHtml) return [at.join(".")];
  if (entry) return htmlPaths(entry, [...at, "*"]);
  return Object.entries(fields).flatMap(([name, child]) => htmlPaths(child, [...at, name]));
}

/** Runs the built script's `init` on the practice table, and reads what it registers. */
export async function runSystem(project: Project): Promise<RunningSystem | undefined> {
  const headless = pathToFileURL(path.join(REPOSITORY, "test/table/headless.js"));
  const script = pathToFileURL(path.join(project.dist, `${project.manifest.id}.js`));
  try {
    const { loadSystem } = (await import(headless.href)) as {
      loadSystem: (moduleUrl: string) => Promise<LoadedSystem>;
    };
    const { CONFIG, foundry, game, features } = await loadSystem(script.href);
    const subTypes: SubTypes = new Map();
    for (const [documentName, config] of Object.entries(CONFIG)) {
      if (!isData(config) || !("dataModels" in config)) continue;
      const types = Object.entries(config.dataModels as Record<string, Model>).map(([type, model]) => {
        const shape = shapeOf(model.schema, foundry.data.fields);
        return [type, { model, shape, htmlFields: htmlPaths(shape) }] as const;
      });
      if (types.length > 0) subTypes.set(documentName, new Map(types));
    }
    const settings = [...game.settings.settings.keys(), ...game.settings.menus.keys()];
    return {
      subTypes,
      features,
      renames: features.flatMap(({ renames = [] }) => renames).sort((a, b) => a.format - b.format),
      settings: settings.filter((key) => key.startsWith(`${project.manifest.id}.`)),
      calls: Object.keys(("api" in game.system && game.system.api) || {}),
    };
  } catch (error) {
    const cause = error instanceof Error ? error.stack : messageOf(error);
    project.reporter("src/main.ts")(`start-up failed: ${cause}`);
    return undefined;
  }
}

function reportChanges(written: unknown, stored: unknown, at: string, report: Report): void {
  const bothLists = Array.isArray(written) && Array.isArray(stored) && written.length === stored.length;
  if (bothLists || (isData(written) && isData(stored))) {
    for (const [key, value] of Object.entries(written)) {
      reportChanges(value, (stored as Data)[key], `${at}.${key}`, report);
    }
  } else if (written !== stored) {
    const fate = stored === undefined ? "be dropped" : `be stored as ${JSON.stringify(stored)}`;
    report(`${at} is ${JSON.stringify(written)} but would ${fate}`);
  }
}

/** The complete data that Foundry would store. Reports whatever the model would refuse, clamp or cast. */
export function fitToModel(model: Model, system: Data, report: Report): Data {
  try {
    const stored = new model(structuredClone(system)).toObject();
    reportChanges(system, stored, "system", report);
    return stored;
  } catch (error) {
    report(messageOf(error));
    return system;
  }
}
