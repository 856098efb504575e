/** Schema fields that are never missing, each typed by the plain JSON that it stores. */
import { fromFoundry } from "./foundry-casts.ts";

const { fields } = foundry.data;

declare const stores: unique symbol;
export interface Field<Value> {
  readonly [stores]: Value;
}
export type Schema = Record<string, Field<unknown>>;

/** The data of a schema, or of a function that returns one. */
export type Stored<S> = S extends () => infer Returned
  ? Stored<Returned>
  : { -readonly [Key in keyof S]: S[Key] extends Field<infer Value> ? Value : never };

type FoundryField = foundry.data.fields.DataField.Any;
const typed = <Value>(field: FoundryField): Field<Value> => field as FoundryField & Field<Value>;
const untyped = (field: Field<unknown>): FoundryField => field as Field<unknown> & FoundryField;
export const foundrySchema = (schema: Schema) => fromFoundry<foundry.data.fields.DataSchema>(schema);

const present = { required: true, nullable: false } as const;

/** The default limit of a stored number, far above any real use. Foundry clamps what lies beyond it. */
export const MOST = 1_000_000;

export const whole = (initial = 0, range: { min?: number; max?: number } = {}): Field<number> =>
  typed(new fields.NumberField({ ...present, integer: true, initial, min: -MOST, max: MOST, ...range }));

export const count = (initial = 0): Field<number> => whole(initial, { min: 0 });

/** The last moment that a Date can hold, in milliseconds. */
const LATEST_DATE = 8.64e15;

/** For times, and for sums of wealth that are counted in powers of ten. */
export const largeCount = (): Field<number> => whole(0, { min: 0, max: LATEST_DATE });

/** A whole number, or null where "not set" differs from 0. */
export const optionalWhole = (most = MOST): Field<number | null> =>
  typed(
    new fields.NumberField({
      required: true,
      nullable: true,
      integer: true,
      initial: null,
      min: -most,
      max: most,
    }),
  );

export const text = (initial = ""): Field<string> =>
  typed(new fields.StringField({ ...present, blank: true, initial }));

/** The first choice is the default. Only for lists that the rules close: stored values must stay valid. */
export const oneOf = <const Choice extends string>(choices: readonly Choice[]): Field<Choice> => {
  const allowed: string[] = [...choices];
  return typed(
    new fields.StringField({
      ...present,
      blank: allowed.includes(""),
      choices: allowed,
      initial: allowed[0],
    }),
  );
};

export const richText = (): Field<string> =>
  typed(new fields.HTMLField({ ...present, blank: true, initial: "" }));

export const flag = (initial = false): Field<boolean> =>
  typed(new fields.BooleanField({ ...present, initial }));

export const group = <S extends Schema>(schema: S): Field<Stored<S>> =>
  typed(new fields.SchemaField(foundrySchema(schema)));

/** Ordered content. A list is written whole, so play state belongs in `rows`. */
export const list = <Value>(element: Field<Value>): Field<Value[]> =>
  typed(new fields.ArrayField(untyped(element)));

/** Entries under dot-free keys, each written on its own, so that two users' edits both survive. */
export const rows = <Value>(element: Field<Value>): Field<Record<string, Value>> =>
  typed(new fields.TypedObjectField(untyped(element)));

/** Free-form JSON. Nothing checks its shape, so whoever reads it must. */
export const record = (): Field<Record<string, unknown>> => typed(new fields.ObjectField(present));

export const keyedBy = <Key extends string, Value>(
  keys: readonly Key[],
  element: (key: Key) => Field<Value>,
): Field<Record<Key, Value>> =>
  typed(new fields.SchemaField(foundrySchema(Object.fromEntries(keys.map((key) => [key, element(key)])))));
