/** Schemas for the arguments of changes and amendments. Arguments come from other clients, so each is checked. */

export type Args = Record<string, string | number | boolean | string[]>;
type Value = Args[string];

/** One argument: its default, and a test of the values that it takes. */
export interface Arg<V extends Value = Value> {
  initial: V;
  accepts(value: unknown): boolean;
}

/** A plain default is short for any value of its type: text, a whole number, a flag, or a list of texts. */
export type ArgSchema = Record<string, Arg | Value>;

type ValueOf<Entry> =
  Entry extends Arg<infer V>
    ? V
    : Entry extends boolean
      ? boolean
      : Entry extends string[]
        ? string[]
        : Entry;

export type ArgsOf<Schema> = { [Name in keyof Schema]: ValueOf<Schema[Name]> };

/** One of a list of texts. The default is the first, unless given. */
export const oneOfArg = <const Id extends string>(
  ids: readonly [Id, ...Id[]],
  initial: Id = ids[0],
): Arg<Id> => ({
  initial,
  accepts: (value) => ids.some((id) => id === value),
});

/** A whole number that is not negative. */
export const countArg = (initial = 0): Arg<number> => ({
  initial,
  accepts: (value) => fits(value, 0) && Number(value) >= 0,
});

function fits(value: unknown, example: Value): boolean {
  if (Array.isArray(example)) return Array.isArray(value) && value.every((entry) => fits(entry, ""));
  if (typeof example === "number") return Number.isSafeInteger(value);
  // A text may be used as the key of an object, where this one would change its prototype.
  return typeof value === typeof example && value !== "__proto__";
}

export const argOf = (entry: Arg | Value): Arg =>
  typeof entry === "object" && !Array.isArray(entry)
    ? entry
    : { initial: entry, accepts: (value) => fits(value, entry) };

/** The given arguments, with defaults for the missing ones. Undefined if any does not fit the schema. */
export function readArgs<Schema extends ArgSchema>(
  schema: Schema,
  given: Record<string, unknown>,
): ArgsOf<Schema> | undefined {
  const args: Record<string, unknown> = {};
  for (const [name, entry] of Object.entries(schema)) {
    const arg = argOf(entry);
    args[name] = given[name] ?? arg.initial;
    if (!arg.accepts(args[name])) return undefined;
  }
  return args as ArgsOf<Schema>;
}
