/** Reads values out of another program's JSON, whose shape nothing guarantees. */
import { fromHtml } from "../../../../common/text/rules/prose.ts";
import type { Problems } from "./character.ts";

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const MOST_DEPTH = 6;

/** Whether a value says anything: it is not blank, zero or off, and nor is all that it holds. */
function isSet(value: unknown, depth = 0): boolean {
  if (typeof value !== "object" || value === null) return Boolean(value);
  return depth > MOST_DEPTH || Object.values(value).some((part) => isSet(part, depth + 1));
}

export class Fields {
  readonly #read = new Set<string>();

  constructor(
    readonly data: unknown,
    readonly problems: Problems,
  ) {}

  at(path: string): unknown {
    const keys = path.split(".");
    this.#read.add(keys[0] ?? "");
    return keys.reduce((value, key) => (isRecord(value) ? value[key] : undefined), this.data);
  }

  text(path: string): string {
    const value = this.at(path);
    return typeof value === "string" || typeof value === "number" ? String(value).trim() : "";
  }

  /** The words of a rich-text field, a paragraph to a line. */
  prose(path: string): string {
    return fromHtml(this.text(path));
  }

  /** A value that is there and is no number is reported. */
  number(path: string): number | undefined {
    const value = this.at(path) ?? "";
    const text = this.text(path);
    if (text && Number.isFinite(Number(text))) return Math.round(Number(text));
    if (value !== "") this.problems.add("number", { label: path, text: text || "…" });
    return undefined;
  }

  count(path: string): number {
    return Math.max(0, this.number(path) ?? 0);
  }

  rating(path: string): number | undefined {
    const written = this.number(path);
    return written === undefined ? undefined : this.problems.rating(path, written);
  }

  list(path: string): unknown[] {
    const value = this.at(path);
    return Array.isArray(value) ? value : [];
  }

  texts(path: string): string[] {
    return this.list(path).flatMap((value) => (typeof value === "string" && value ? value : []));
  }

  rows(path: string): Fields[] {
    return this.list(path).map((row) => new Fields(row, this.problems));
  }

  /** The members of an object, by key. */
  members(path: string): [string, Fields][] {
    const value = this.at(path);
    return Object.entries(isRecord(value) ? value : {}).map(([key, row]) => [
      key,
      new Fields(row, this.problems),
    ]);
  }

  /** The keys that hold something and were never asked for. */
  get unread(): string[] {
    const data = isRecord(this.data) ? this.data : {};
    return Object.keys(data).filter((key) => !this.#read.has(key) && isSet(data[key]));
  }
}
