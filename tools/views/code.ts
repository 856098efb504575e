/** The top-level declarations of `src/`: what each one names, and which others it uses. */
import path from "node:path";
import type { Project } from "../build/project.ts";
import type { Control } from "./reading.ts";
import { annotationOf, keysOf, parse, partsOf, textOf, walk, type Node } from "./syntax.ts";
import { UNKNOWN } from "./values.ts";

export const VIEW_TYPES = ["View", "CardKind", "FaceView"] as const;
export type ViewType = (typeof VIEW_TYPES)[number];

const TEMPLATE = /^#templates\/(.+)\.hbs$/;

/** Members of a context through which code names a control for its template. */
const CONTROL_MEMBERS = new Map<string, Control["kind"]>([
  ["dotAction", "action"],
  ["amendment", "amendment"],
  ["field", "field"],
  ["path", "field"],
  ["root", "field"],
]);

export interface Declaration {
  readonly file: string;
  readonly name: string;
  readonly sort: "class" | "alias" | "other";
  /** Set if it is or holds a view. `subject` lists the names in the view's type argument. */
  view?: { type: ViewType; subject: string[] };
  /** Every name that it mentions, as a value or as a type, and the address of a sheet's later tabs. */
  readonly mentions: Set<string>;
  readonly supplies: Record<"action" | "amendment", string[]>;
  readonly controls: Control[];
}

const SORTS: Record<string, Declaration["sort"]> = {
  ClassDeclaration: "class",
  TSTypeAliasDeclaration: "alias",
};

interface Module {
  readonly declarations: Map<string, Declaration>;
  /** By local name. */
  readonly imports: Map<string, { from: string; name: string }>;
}

/** A table of handlers is known by its type, `Actions`, or by a name that ends in "actions" or "amendments". */
function tableKind(node: Node, typeName: string): "action" | "amendment" | undefined {
  const name = textOf(node, "id") || textOf(node, "key");
  if (typeName === "Actions" || /(^a|A)ctions$/.test(name)) return "action";
  return /(^a|A)mendments$/.test(name) ? "amendment" : undefined;
}

/** A string's text, with `UNKNOWN` for each part that is computed. */
function patternOf(node: Node | undefined): string {
  if (node?.type === "Literal") return textOf(node);
  if (node?.type !== "TemplateLiteral") return "";
  return partsOf(node, "quasis")
    .map(({ value }) => (value as { raw: string }).raw)
    .join(UNKNOWN);
}

function namesIn(nodes: Node[]): string[] {
  const names: string[] = [];
  for (const node of nodes) walk(node, (part) => part.type === "Identifier" && names.push(textOf(part)));
  return names;
}

/** A file as far as it has been read. */
interface Source {
  file: string;
  text: string;
  /** The value of each top-level variable. */
  variables: Map<string, Node>;
}

function describe({ file, text, variables }: Source, name: string, root: Node): Declaration {
  const found: Declaration = {
    file,
    name,
    sort: SORTS[root.type] ?? "other",
    mentions: new Set(),
    supplies: { action: [], amendment: [] },
    controls: [],
  };
  const noteControl = (kind: Control["kind"] | undefined, value: Node | undefined) => {
    const name = kind && patternOf(value);
    if (!name || (kind === "field" && !name.startsWith("system."))) return;
    const at = `${file}:${text.slice(0, value?.start).split("\n").length}`;
    found.controls.push({ kind, name, at, mayBeOnItem: true });
  };
  walk(root, (node) => {
    if (node.type === "Identifier") return found.mentions.add(textOf(node));
    if (node.type === "CallExpression" && textOf(node, "callee") === "richField")
      noteControl("field", partsOf(node, "arguments")[1]);
    if (node.type === "CallExpression" && textOf(node, "callee") === "laterTabs")
      found.mentions.add(textOf(node, "arguments", "body", "source"));
    if (node.type === "Property")
      noteControl(CONTROL_MEMBERS.get(textOf(node, "key")), partsOf(node, "value")[0]);
    if (!/^(Property|VariableDeclarator|TSSatisfiesExpression|TSAsExpression)$/.test(node.type)) return;
    const annotation = annotationOf(node);
    const typeName = annotation ? textOf(annotation, "typeName") : "";
    const values = ["init", "value", "expression"].flatMap((part) => partsOf(node, part));
    const kind = tableKind(node, typeName);
    if (kind) found.supplies[kind].push(...values.flatMap((value) => keysOf(value, variables)));
    const type = VIEW_TYPES.find((viewType) => viewType === typeName);
    if (annotation && type && node.type !== "TSAsExpression")
      found.view = { type, subject: namesIn(partsOf(annotation, "typeArguments")) };
    if (node.type === "Property" && textOf(node, "key") === "view" && values[0]?.type === "ObjectExpression")
      found.view ??= { type: "View", subject: [] };
  });
  return found;
}

function readModule(file: string, text: string): Module {
  const module: Module = { declarations: new Map(), imports: new Map() };
  const source: Source = { file, text, variables: new Map() };
  for (const statement of parse(file, text)) {
    const address = textOf(statement, "source");
    if (address) {
      const from = address.startsWith(".") ? path.posix.join(file, "..", address) : address;
      for (const specifier of partsOf(statement, "specifiers")) {
        const local = textOf(specifier, "exported") || textOf(specifier, "local");
        const name = textOf(specifier, specifier.exported ? "local" : "imported") || "default";
        module.imports.set(local, { from, name });
      }
      continue;
    }
    const [declared = statement] = partsOf(statement, "declaration");
    for (const node of declared.declarations ? partsOf(declared, "declarations") : [declared]) {
      const name = statement.type === "ExportDefaultDeclaration" ? "default" : textOf(node, "id");
      const key = name && !module.declarations.has(name) ? name : `${name}@${node.start}`;
      module.declarations.set(key, describe(source, name, node));
      for (const value of partsOf(node, "init")) source.variables.set(name, value);
    }
  }
  return module;
}

export class Code {
  readonly #modules: Map<string, Module>;
  readonly declarations: Declaration[];

  constructor(project: Project) {
    const files = project.files("src", /(?<!\.d)\.ts$/);
    this.#modules = new Map(files.map((file) => [file, readModule(file, project.read(file))]));
    this.declarations = [...this.#modules.values()].flatMap(({ declarations }) => [...declarations.values()]);
  }

  /** What a name means at the top level of a file. */
  find(file: string, name: string): Declaration | undefined {
    if (name.startsWith(".")) return this.find(path.posix.join(file, "..", name), "default");
    const module = this.#modules.get(file);
    const imported = module?.imports.get(name);
    return imported ? this.find(imported.from, imported.name) : module?.declarations.get(name);
  }

  templatesOf({ file, mentions }: Declaration): string[] {
    const imports = this.#modules.get(file)?.imports;
    return [...mentions].flatMap((name) => TEMPLATE.exec(imports?.get(name)?.from ?? "")?.[1] ?? []);
  }

  /** The given declarations and all that they use, however indirectly, short of those that `stops` names. */
  reach(starts: Declaration[], stops: (used: Declaration, user: Declaration) => boolean): Declaration[] {
    const reached = new Set(starts);
    for (const user of reached) {
      for (const name of user.mentions) {
        const used = this.find(user.file, name);
        if (used && !stops(used, user)) reached.add(used);
      }
    }
    return [...reached];
  }
}
