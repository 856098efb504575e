/**
 * A bundler puts a whole file in one script, so a sheet that needs one function of a file would load the builder's
 * too. This plugin shows it each top-level declaration as a module of its own: `file.ts?names=a` exports `a`.
 */
import { readFileSync } from "node:fs";
import path from "node:path";
import { normalizePath, transformWithOxc, type Plugin } from "vite";
import { parse, partsOf, textOf, walk, type Node } from "../views/syntax.ts";
import type { Project } from "./project.ts";

const NAMES = "?names=";

interface Statement {
  /** What it declares. A statement that declares nothing is there for its effect. */
  readonly names: string[];
  /** Without `export`, unless it is the default. */
  readonly code: string;
  readonly isMutable: boolean;
  /** Each name that it mentions, with the members read of it, or "" where it is used whole. */
  readonly mentions: Map<string, string[]>;
}

interface Source {
  readonly statements: Statement[];
  /** By local name. `name` is "*" for a namespace. */
  readonly imports: Map<string, { from: string; name: string }>;
  /** Files that are imported for their effect. */
  readonly effects: string[];
  /** The local name of each export. */
  readonly exports: Map<string, string>;
}

function mentionsIn(root: Node): Statement["mentions"] {
  const mentions = new Map<string, string[]>();
  const members = new Map<Node | undefined, string>();
  walk(root, (node) => {
    if (node.type === "MemberExpression" && !node.computed) {
      members.set(partsOf(node, "object")[0], textOf(node, "property"));
    }
    if (node.type !== "Identifier") return;
    mentions.set(textOf(node), [...(mentions.get(textOf(node)) ?? []), members.get(node) ?? ""]);
  });
  return mentions;
}

/** The names that a variable's pattern, a function or a class declares. */
function namesOf(node: Node): string[] {
  if (node.type === "Identifier") return [textOf(node)];
  const parts = ["declarations", "id", "properties", "elements", "value", "left", "argument"];
  return parts.flatMap((part) => partsOf(node, part)).flatMap(namesOf);
}

async function readSource(file: string): Promise<Source> {
  const { code } = await transformWithOxc(readFileSync(file, "utf8"), file, { target: "esnext" });
  const source: Source = { statements: [], imports: new Map(), effects: [], exports: new Map() };
  for (const node of parse(`${file}.js`, code)) {
    const address = textOf(node, "source");
    const from = address.startsWith(".") ? path.posix.join(file, "..", address) : address;
    const specifiers = partsOf(node, "specifiers");
    if (node.type === "ExportAllDeclaration") throw new Error(`${file}: name each export, not "export *"`);
    if (node.type === "ImportDeclaration" && !specifiers.length) source.effects.push(from);
    for (const specifier of specifiers) {
      const [local, exported] = [textOf(specifier, "local"), textOf(specifier, "exported")];
      const whole = specifier.type === "ImportNamespaceSpecifier" ? "*" : "default";
      const name = exported ? local : textOf(specifier, "imported") || whole;
      const alias = exported && from ? `${exported} passed on` : local;
      if (from) source.imports.set(alias, { from, name });
      if (exported) source.exports.set(exported, alias);
    }
    if (node.specifiers && !node.declaration) continue;
    const isDefault = node.type === "ExportDefaultDeclaration";
    const own = isDefault ? node : (partsOf(node, "declaration")[0] ?? node);
    const declared = partsOf(node, "declaration")[0] ?? node;
    const names = declared.type.endsWith("Declaration") ? namesOf(declared) : [];
    if (node.declaration) for (const name of isDefault ? ["default"] : names) source.exports.set(name, name);
    source.statements.push({
      names: isDefault ? ["default", ...names] : names,
      code: code.slice(own.start, own.end as number),
      isMutable: own.kind === "let",
      mentions: mentionsIn(own),
    });
  }
  return source;
}

/**
 * The statements that must stay in one module with this one: those in a circle with it, where order matters, and the
 * users of a `let`, since an import cannot be assigned. A file with effects stays whole.
 */
function groupOf(statement: Statement, { statements }: Source): Statement[] {
  if (statements.some(({ names }) => !names.length)) return statements;
  const uses = (user: Statement, used: Statement) => used.names.some((name) => user.mentions.has(name));
  const isTied = (from: Statement, to: Statement) => uses(from, to) || (from.isMutable && uses(to, from));
  const reach = (isLinked: typeof isTied) => {
    const reached = new Set([statement]);
    for (const from of reached) for (const to of statements) if (isLinked(from, to)) reached.add(to);
    return reached;
  };
  const [below, above] = [reach(isTied), reach((from, to) => isTied(to, from))];
  return statements.filter((other) => below.has(other) && above.has(other));
}

/** The address from which some exports of a file come. */
const addressOf = (file: string, names: string[]): string =>
  JSON.stringify(file.endsWith(".ts") && !names.includes("") ? file + NAMES + names.join() : file);

const firstNameIn = (group: Statement[]) => group.flatMap(({ names }) => names)[0] ?? "effects";

function groupCode(file: string, source: Source, group: Statement[]): string {
  const own = group.flatMap(({ names }) => names);
  const elsewhere = new Set(
    source.statements.flatMap(({ names }) => names).filter((name) => !own.includes(name)),
  );
  const mentioned = new Set(group.flatMap(({ mentions }) => [...mentions.keys()]));
  const imports = [...mentioned].flatMap((local) => {
    const { from, name } = source.imports.get(local) ?? { from: elsewhere.has(local) && file, name: local };
    if (!from) return [];
    if (name !== "*") return `import { ${name} as ${local} } from ${addressOf(from, [name])};`;
    const members = new Set(group.flatMap(({ mentions }) => mentions.get(local) ?? []));
    return `import * as ${local} from ${addressOf(from, [...members])};`;
  });
  return [
    ...source.effects.map((from) => `import ${JSON.stringify(from)};`),
    ...imports,
    ...group.map(({ code }) => code),
    `export { ${own.filter((name) => name !== "default").join()} };`,
  ].join("\n");
}

/** The module that holds a name, if it is the first of its group. Otherwise one that passes the name on. */
function nameCode(file: string, source: Source, name: string): string {
  const local = source.exports.get(name) ?? name;
  const passOn = (from: string, as: string, at = as) =>
    `export { ${as} as ${name} } from ${addressOf(from, [at])};`;
  const imported = source.imports.get(local);
  if (imported) return passOn(imported.from, imported.name);
  const statement = source.statements.find(({ names }) =>
    names.length ? names.includes(local) : name === "effects",
  );
  if (!statement) throw new Error(`${file} does not export ${name}`);
  const group = groupOf(statement, source);
  const first = firstNameIn(group);
  return name === first ? groupCode(file, source, group) : passOn(file, local, first);
}

const exportsCode = (file: string, names: string[]) =>
  names.map((name) => `export { ${name} } from ${addressOf(file, [name])};`).join("\n");

export function splitModules(project: Project): Plugin {
  const folder = normalizePath(path.join(project.root, "src", "/"));
  const sources = new Map<string, Promise<Source>>();
  return {
    name: "split-modules",
    enforce: "pre",
    resolveId: { filter: { id: /\.ts\?names=/ }, handler: (id) => id },
    load: {
      filter: { id: /\.ts(\?names=|$)/ },
      async handler(id) {
        const [file = "", list] = id.split(NAMES);
        if (!file.startsWith(folder)) return undefined;
        if (!sources.has(file)) sources.set(file, readSource(file));
        const source = await sources.get(file)!;
        const hasEffects = source.statements.some(({ names }) => !names.length);
        const [name = "", ...more] = list?.split(",") ?? [];
        let code = exportsCode(file, list ? [name, ...more] : [...source.exports.keys()]);
        if (list && !more.length) code = nameCode(file, source, name);
        if (!list && hasEffects) code += `\nimport ${addressOf(file, [firstNameIn(source.statements)])};`;
        if (!list) code += source.effects.map((from) => `\nimport ${JSON.stringify(from)};`).join("");
        return { code, moduleType: "js", moduleSideEffects: hasEffects || source.effects.length > 0 };
      },
    },
  };
}
