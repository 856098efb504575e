/**
 * An exported entry is written for people to read. Whatever its reader would not get back from those words, such
 * as a Charm's automation, follows on one last line, as JSON.
 */
import { RuleError } from "../../../dice/limits.ts";

const LABEL = "Exalted Hacks: ";
const LINE_BREAK = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/;

type Values = Record<string, unknown>;

export interface ExactLine {
  line: number;
  values: Values;
}

const isValues = (value: unknown): value is Values =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const damaged = (line: number) =>
  new RuleError("EH.Export.Damaged", { line }, `Line ${line} has been changed since it was exported.`);

function valuesIn(json: string, line: number): Values {
  try {
    return JSON.parse(json) as Values;
  } catch {
    throw damaged(line);
  }
}

/** Takes the exact lines out of a paste. The other lines keep their numbers. */
export function takeExactLines(pasted: string): { rest: string; exact: ExactLine[] } {
  if (typeof pasted !== "string" || !pasted.includes(`${LABEL}{`)) return { rest: pasted, exact: [] };
  const exact: ExactLine[] = [];
  const rows = pasted.split(LINE_BREAK).map((row, index) => {
    if (!row.trimStart().startsWith(`${LABEL}{`)) return row;
    exact.push({ line: index + 1, values: valuesIn(row.trim().slice(LABEL.length), index + 1) });
    // Spaces keep the text as long as it was, for the limit on its size.
    return " ".repeat(row.length);
  });
  return { rest: rows.join("\n"), exact };
}

/** Whether a value has the shape of what the reader made. An empty list holds words, or rows of data. */
function fits(read: unknown, value: unknown, optional: string[] = []): boolean {
  if (Array.isArray(read))
    return (
      Array.isArray(value) &&
      value.every((row) => (read.length ? fits(read[0], row) : typeof row === "string" || isValues(row)))
    );
  if (isValues(read))
    return (
      isValues(value) &&
      Object.keys(read).every((key) => (key in value ? fits(read[key], value[key]) : optional.includes(key)))
    );
  const isNumber = (each: unknown) => each === null || typeof each === "number";
  return isNumber(read) ? isNumber(value) : typeof value === typeof read;
}

/**
 * Corrects each entry by the exact line that follows it. `starts` has the first line of each entry, and `optional` the
 * keys that a group of values may lack.
 */
export function corrected<Entry extends object>(
  entries: Entry[],
  starts: number[],
  exact: ExactLine[],
  optional: string[] = [],
): Entry[] {
  const result = [...entries];
  let index = -1;
  for (const { line, values } of exact) {
    while ((starts[index + 1] ?? Infinity) < line) index++;
    const entry: unknown = result[index];
    const isSound =
      isValues(entry) &&
      Object.entries(values).every(([key, value]) => !(key in entry) || fits(entry[key], value, optional));
    if (!isSound) throw damaged(line);
    result[index] = { ...entry, ...values } as Entry;
  }
  return result;
}

/** The same for equal data, in whatever order its keys are. */
const canonical = (value: unknown): string =>
  JSON.stringify(value, (_key, part: unknown) =>
    isValues(part) ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))) : part,
  );

/** The keys of `wanted` whose values differ in `other`. */
export const differences = (wanted: object, other: object): Values =>
  Object.fromEntries(
    Object.entries(wanted).filter(([key, value]) => canonical(value) !== canonical((other as Values)[key])),
  );

/**
 * The first of some wordings that `read` takes for one entry, with an exact line if that entry is not `wanted`.
 * The last wording must be plain enough never to be misread.
 */
export function exactly(wanted: object, wordings: string[], read: (text: string) => object[]): string {
  const entriesIn = (text: string) => {
    try {
      return read(text);
    } catch (error) {
      if (error instanceof RuleError) return [];
      throw error;
    }
  };
  const words = wordings.find((text) => !text.includes(LABEL) && entriesIn(text).length === 1) ?? "";
  const missing = differences(wanted, entriesIn(words)[0] ?? {});
  if (!Object.keys(missing).length) return `${words}\n`;
  const json = JSON.stringify(missing).replace(
    /[\u0085\u2028\u2029<]/g,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  return `${words}\n\n${LABEL}${json}\n`;
}

/** "martialArts" as "Martial Arts". Exported text is in English, as the readers are. */
export const spelledOut = (key: string): string =>
  key.replace(/(?<=[a-z])[A-Z]/g, " $&").replace(/^[a-z]/, (letter) => letter.toUpperCase());
