import { foundrySchema, type Schema, type Stored } from "./fields.ts";
import { fromFoundry } from "./foundry-casts.ts";
import { rememberedFor } from "./prepared.ts";
import { dropRemovedRows } from "./removed-rows.ts";

/** Documents that are saved, and so have an id and an image. */
interface Saved {
  readonly id: string;
  readonly uuid: string;
  img: string;
}
export type GameActor = Actor & Saved;
export type GameItem = Item & Saved;
export type ActorWith<Model> = GameActor & { system: Model };
export type ItemWith<Model> = GameItem & { system: Model };

/** A change to a model's stored shape. See docs/maintainers/stored-worlds.md for what it must and must not do. */
export interface Migration {
  /** The world format that it leads to. */
  format: number;
  migrate(system: Record<string, unknown>): void;
}

declare class Model<Parent, Data> {
  /** Oldest first. */
  static migrations: Migration[];
  /** A player's character has linked, friendly tokens. Every other actor's tokens are numbered copies. */
  static isCharacter: boolean;
  /** An actor that is only a record, such as a threat: it has no token, and is in no list of targets or fighters. */
  static isOffstage: boolean;
  /** On an item: the fields that are its holder's to set, which an update from its source leaves alone. `*` is any key. */
  static playerFields: string[];
  readonly parent: Parent;
  /** The stored data, or with `false` the data as Active Effects have changed it. */
  toObject(isStored?: boolean): Data;
  prepareBaseData(): void;
  prepareDerivedData(): void;
  /** May add to the changes before they are sent. */
  _preUpdate(changes: object): Promise<void>;
}

export type DataModelClass<Parent = unknown, Data = object> = Pick<
  typeof Model,
  "isCharacter" | "isOffstage" | "migrations" | "playerFields"
> &
  (new (data?: object) => Model<Parent, Data> & Data);

/** The base class for a data model of the given schema: `class Move extends itemModel(schema) {}`. */
export const dataModel =
  <Parent>() =>
  <S extends Schema>(schema: () => S) => {
    class SchemaModel extends foundry.abstract.TypeDataModel<foundry.data.fields.DataSchema, Actor> {
      static isCharacter = false;
      static isOffstage = false;
      static playerFields: string[] = [];
      static migrations: Migration[] = [];
      static override migrateData(system: Record<string, unknown>) {
        for (const migration of this.migrations) migration.migrate(system);
        return system;
      }
      override toObject(isStored?: boolean) {
        return dropRemovedRows(this.parent ?? {}, super.toObject(isStored));
      }
      static override defineSchema() {
        return foundrySchema(schema());
      }
    }
    return fromFoundry<DataModelClass<Parent, Stored<S>>>(SchemaModel);
  };

export const actorModel = dataModel<GameActor>();
export const itemModel = dataModel<GameItem>();

/** It is of a type that players play, whether or not one does. */
export const isCharacter = ({ system }: { system: object }): boolean =>
  (system.constructor as Partial<DataModelClass>).isCharacter ?? false;

export const isOffstage = ({ system }: { system: object }): boolean =>
  (system.constructor as Partial<DataModelClass>).isOffstage ?? false;

export type ClassOf<Instance> = abstract new (...args: never) => Instance;

/** Narrows a document by its data model, which keeps sub-type names out of the code. */
export function has<Document extends { system?: unknown }, Instance>(
  document: Document | null | undefined,
  model: ClassOf<Instance>,
): document is Document & { system: Instance } {
  return document?.system instanceof model;
}

/** An actor's items of one model, in the order that the user sorted them. */
export function itemsOf<Instance>(actor: GameActor, model: ClassOf<Instance>): ItemWith<Instance>[] {
  const find = () =>
    (actor.items.contents as GameItem[]).filter((item) => has(item, model)).sort((a, b) => a.sort - b.sort);
  return [...rememberedFor(actor, model, find)];
}

export const itemById = (actor: GameActor, id: string | undefined) =>
  actor.items.get(id ?? "") as GameItem | undefined;
