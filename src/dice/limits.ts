/** The most dice in one pool, well above any pool that these games build. */
export const MAX_DICE = 100;

/** The largest modifier, rating or cost that a rule accepts. */
export const MAX_VALUE = 1000;

/** A rule's refusal. The interface shows `key`, localised with `data`; a macro sees the English message. */
export class RuleError extends Error {
  override readonly name = "RuleError";
  readonly key: string;
  readonly data: Record<string, string | number>;

  constructor(key: string, data: Record<string, string | number>, message: string) {
    super(message);
    this.key = key;
    this.data = data;
  }
}

const SHOWN_LENGTH = 40;

// Quotes tell the text "3" from the number 3, which is the usual slip in a macro.
function describe(value: unknown): string {
  if (typeof value === "string") return `"${value.slice(0, SHOWN_LENGTH)}"`;
  if (Array.isArray(value)) return "[…]";
  return typeof value === "object" && value !== null ? "{…}" : String(value).slice(0, SHOWN_LENGTH);
}

/** Returns `value` if it is a whole number from `min` to `max`; `name` says which input was refused. */
export function requireInteger(name: string, value: unknown, min = -MAX_VALUE, max = MAX_VALUE): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= min && value <= max) return value;
  const shown = describe(value);
  throw new RuleError(
    "EH.Dice.Error.Integer",
    { name, min, max, value: shown },
    `${name} must be a whole number from ${min} to ${max}, not ${shown}.`,
  );
}

/** A whole number that cannot be negative. */
export function requireCount(name: string, value: unknown, max = MAX_VALUE): number {
  return requireInteger(name, value, 0, max);
}

/** The size of a pool. */
export function requireDice(name: string, value: unknown): number {
  return requireCount(name, value, MAX_DICE);
}

export function requireBoolean(name: string, value: unknown): boolean {
  if (typeof value === "boolean") return value;
  const shown = describe(value);
  throw new RuleError(
    "EH.Dice.Error.Boolean",
    { name, value: shown },
    `${name} must be true or false, not ${shown}.`,
  );
}

export function requireChoice<Choice extends string>(
  name: string,
  value: unknown,
  allowed: readonly Choice[],
): Choice {
  const choice = allowed.find((candidate) => candidate === value);
  if (choice !== undefined) return choice;
  const data = { name, choices: allowed.join(", "), value: describe(value) };
  throw new RuleError(
    "EH.Dice.Error.Choice",
    data,
    `${name} must be one of ${data.choices}, not ${data.value}.`,
  );
}

/** Guards an argument of named values, so that a bare number is not read as "all defaults". */
export function requireObject<Value>(name: string, value: Value): Value & object {
  if (typeof value === "object" && value !== null && !Array.isArray(value)) return value;
  const shown = describe(value);
  throw new RuleError(
    "EH.Dice.Error.Object",
    { name, value: shown },
    `${name} must be an object of named values, not ${shown}.`,
  );
}

/** Refuses a key that is not listed, since a misspelt option would otherwise be ignored in silence. */
export function requireKeys<Value>(name: string, value: Value, keys: readonly string[]): Value & object {
  const given = requireObject(name, value);
  const unknown = Object.keys(given).find((key) => !keys.includes(key));
  if (unknown === undefined) return given;
  const data = { name, key: describe(unknown), keys: keys.join(", ") };
  throw new RuleError("EH.Dice.Error.Key", data, `${name} has no ${data.key}. It takes ${data.keys}.`);
}

export function requireList(name: string, value: unknown, maxLength = MAX_DICE): readonly unknown[] {
  if (!Array.isArray(value)) {
    const shown = describe(value);
    throw new RuleError(
      "EH.Dice.Error.List",
      { name, value: shown },
      `${name} must be a list, not ${shown}.`,
    );
  }
  if (value.length > maxLength) {
    throw new RuleError(
      "EH.Dice.Error.ListLength",
      { name, max: maxLength, length: value.length },
      `${name} may hold at most ${maxLength} entries, not ${value.length}.`,
    );
  }
  return value;
}

/** Returns a copy of the faces of at most `MAX_DICE` ten-sided dice. */
export function requireFaces(name: string, value: unknown): number[] {
  return Array.from(requireList(name, value), (face, index) =>
    requireInteger(`${name}[${index}]`, face, 1, 10),
  );
}
