/** The figures of one run. Each part adds to one file, from which `report.js` makes the tables. */
import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";

export const FOLDER = new URL("../../.table/bench/", import.meta.url);
const FILE = new URL("figures.jsonl", FOLDER);

/** Long texts are read at doubling sizes, which shows whether the time grows faster than the text. */
export const SHARES = { "A quarter": 0.25, Half: 0.5, Whole: 1 };

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export function clearFigures() {
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
}

/** A figure has a `table`, `row`, `column` and `value`. Those of one cell differ in `size`, and may have a `note`. */
export function record(figure) {
  mkdirSync(FOLDER, { recursive: true });
  appendFileSync(FILE, `${JSON.stringify(figure)}\n`);
}

export const readFigures = () =>
  existsSync(FILE)
    ? readFileSync(FILE, "utf8")
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line))
    : [];
