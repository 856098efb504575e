/** Reads what follows "/act" and "/ask". */
import { requireCount, RuleError } from "../../../dice/limits.ts";

const MOST_LENGTH = 500;

/** A roll's name, then any number of "chip=value". */
export function readAct(typed: string): { name: string; settings: Record<string, string> } {
  requireCount("length", typed.length, MOST_LENGTH);
  const words = typed.replace(/\s+/g, " ").replaceAll("−", "-").trim().replace(/ ?= ?/g, "=").split(" ");
  const name = words
    .filter((word) => !word.includes("="))
    .join(" ")
    .replace(/,$/, "");
  if (!name) throw new RuleError("EH.Integration.Usage", {}, "The command names no roll.");
  const pairs = words
    .filter((word) => word.includes("="))
    .map((word) => word.replace(/,$/, "").split("=", 2));
  return { name, settings: Object.fromEntries(pairs) as Record<string, string> };
}

const TRUTHS = new Map([
  ...["true", "on", "yes"].map((word) => [word, true] as const),
  ...["false", "off", "no"].map((word) => [word, false] as const),
]);

type Value = string | number | boolean;

/** Gives each setting the id and the type of its chip. What fits none stays as typed, to be refused by name. */
export function chipValues(
  settings: Record<string, string>,
  chips: { id: string; value: Value; options?: { id: string }[] }[],
): Record<string, Value> {
  const entries = Object.entries(settings).map(([name, text]): [string, Value] => {
    const named = <Entry extends { id: string }>(list: Entry[] = [], wanted: string) =>
      list.find(({ id }) => id.toLowerCase() === wanted.toLowerCase());
    const { id = name, value, options } = named(chips, name) ?? {};
    if (typeof value === "boolean") return [id, TRUTHS.get(text.toLowerCase()) ?? text];
    if (typeof value === "number" && /^[+-]?\d+$/.test(text)) return [id, Number(text)];
    return [id, named(options, text)?.id ?? text];
  });
  return Object.fromEntries(entries);
}
