import { isData, type Data, type Report } from "../project.ts";

const KINDS = {
  text: (value: unknown): value is string => typeof value === "string" && value.trim() !== "",
  "true or false": (value: unknown): value is boolean => typeof value === "boolean",
  "a whole number": (value: unknown): value is number => Number.isInteger(value),
  "a list": (value: unknown): value is unknown[] => Array.isArray(value),
  "a mapping": isData,
};

type Kind = keyof typeof KINDS;
type ValueOf<K extends Kind> = (typeof KINDS)[K] extends (value: unknown) => value is infer Value
  ? Value
  : never;
type Shape = Record<string, Kind>;
type Values<S extends Shape> = { [Key in keyof S]: ValueOf<S[Key]> };

/** Checks the keys of a YAML mapping. Returns nothing if a key is missing or of the wrong kind. */
export function readShape<const Required extends Shape, const Optional extends Shape>(
  value: unknown,
  required: Required,
  optional: Optional,
  report: Report,
): (Values<Required> & Partial<Values<Optional>>) | undefined {
  const shape: Shape = { ...required, ...optional };
  const keys = Object.keys(shape).join(", ");
  if (!isData(value)) return void report(`expected a mapping with the keys ${keys}`);
  for (const key of Object.keys(value)) {
    if (!Object.hasOwn(shape, key)) report(`unknown key "${key}"; the keys are ${keys}`);
  }
  const wrong = Object.entries(shape).filter(
    ([key, kind]) => (key in required || key in value) && !KINDS[kind](value[key]),
  );
  for (const [key, kind] of wrong) report(key in value ? `${key} must be ${kind}` : `${key} is missing`);
  return wrong.length > 0 ? undefined : (value as Values<Required> & Partial<Values<Optional>>);
}

/** Mappings merge key by key; anything else, lists included, is replaced. */
export function mergeOver(base: Data, changes: Data): Data {
  const merged = { ...base };
  for (const [key, change] of Object.entries(changes)) {
    const original = base[key];
    merged[key] = isData(original) && isData(change) ? mergeOver(original, change) : change;
  }
  return merged;
}
