import { parseDocument } from "yaml";
import { isData, messageOf, type Data, type Project, type Report } from "./project.ts";

// A key in quotes. A tail that is computed, in a template literal or by `concat`, ends the match early.
const KEY_IN_SOURCE = /["'`]((?:EH|TYPES)\.[\w.-]*)(\$\{)?/g;

function* entriesOf(branch: Data, prefix = ""): Generator<[key: string, value: unknown]> {
  for (const [name, value] of Object.entries(branch)) {
    if (isData(value)) yield* entriesOf(value, `${prefix}${name}.`);
    else yield [prefix + name, value];
  }
}

function parseLanguage(text: string, report: Report): Data {
  try {
    const strings = JSON.parse(text) as Data;
    // JSON.parse lets the last of two equal keys win in silence. JSON is YAML, whose parser objects.
    for (const { code, linePos } of parseDocument(text).errors) {
      if (code === "DUPLICATE_KEY") report(`the key on line ${linePos?.[0].line} is defined twice`);
    }
    return strings;
  } catch (error) {
    report(messageOf(error));
    return {};
  }
}

const FILE = /\/en\.json$/;

/** The keys alone, without the checks that `Language` makes. */
export const languageKeys = (project: Project): string[] =>
  project.files("lang", FILE).flatMap((file) => {
    try {
      return [...entriesOf(JSON.parse(project.read(file)) as Data)].map(([key]) => key);
    } catch (cause) {
      throw new Error(`${file}: ${messageOf(cause)}`, { cause });
    }
  });

/** Every `en.json` under `lang/`, merged. */
export class Language {
  readonly #strings = new Map<string, { text: string; file: string }>();
  /** Each parent key, with a file that puts keys under it. */
  readonly #parents = new Map<string, string>();

  constructor(readonly project: Project) {
    for (const file of project.files("lang", FILE)) {
      const report = project.reporter(file);
      for (const [key, text] of entriesOf(parseLanguage(project.read(file), report))) {
        if (typeof text === "string") this.#add(key, text, file);
        else report(`${key} must be a string`);
      }
    }
  }

  #add(key: string, text: string, file: string): void {
    const report = this.project.reporter(file);
    const parents = [...key.matchAll(/\./g)].map(({ index }) => key.slice(0, index));
    const earlier = this.#strings.get(key);
    if (earlier) return report(`${key} is defined twice, also in ${earlier.file}`);
    const clash = this.#parents.has(key) ? key : parents.find((parent) => this.#strings.has(parent));
    if (clash) {
      const other = this.#parents.get(clash) ?? this.#strings.get(clash)?.file;
      return report(`${clash} is both a string and a parent of other keys; see also ${other}`);
    }
    this.#strings.set(key, { text, file });
    for (const parent of parents) this.#parents.set(parent, file);
  }

  require(key: string, report: Report): void {
    if (!this.#strings.has(key)) report(`missing language key ${key}`);
  }

  /** The texts whose keys are under a parent key. */
  under(parent: string): Map<string, string> {
    const found = [...this.#strings].filter(([key]) => key.startsWith(`${parent}.`));
    return new Map(found.map(([key, { text }]) => [key, text]));
  }

  checkSources(): void {
    const keys = [...this.#strings.keys()];
    for (const [[, key = "", computed], report] of this.project.search(KEY_IN_SOURCE)) {
      if (computed || key.endsWith(".")) {
        if (!keys.some((known) => known.startsWith(key))) report(`no language key starts with ${key}`);
      } else if (!this.#parents.has(key)) this.require(key, report);
    }
  }

  write(): void {
    const merged: Data = {};
    for (const [key, { text }] of this.#strings) {
      const names = key.split(".");
      const leaf = names.pop() ?? key;
      names.reduce((branch, name) => (branch[name] ??= {}) as Data, merged)[leaf] = text;
    }
    this.project.write("lang/en.json", JSON.stringify(merged, null, 2));
  }
}
