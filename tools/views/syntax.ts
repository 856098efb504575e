/** A light way to walk TypeScript's syntax tree, as the bundler's parser gives it. */
import { parseSync } from "vite";
import { isData } from "../build/project.ts";

export interface Node {
  readonly type: string;
  readonly start: number;
  readonly [part: string]: unknown;
}

const isNode = (value: unknown): value is Node => isData(value) && typeof value.type === "string";

export const parse = (file: string, text: string): Node[] =>
  (parseSync(file, text).program.body as unknown[]).filter(isNode);

/** The nodes at the end of a path of parts, through any lists on the way. */
export const partsOf = (node: Node, ...path: string[]): Node[] =>
  path.reduce((nodes, part) => nodes.flatMap((parent) => parent[part]).filter(isNode), [node]);

/** An identifier's name or a string's text, at the end of a path of parts. */
export function textOf(node: Node, ...path: string[]): string {
  const [found] = partsOf(node, ...path);
  const text = found?.name ?? found?.value;
  return typeof text === "string" ? text : "";
}

/** Visits a node and all below it, except the names of properties, which refer to nothing. */
export function walk(node: Node, visit: (node: Node) => void): void {
  visit(node);
  for (const part in node) {
    const value = node[part];
    if (typeof value !== "object" || ((part === "key" || part === "property") && !node.computed)) continue;
    if (isNode(value)) walk(value, visit);
    else if (Array.isArray(value)) for (const child of value) if (isNode(child)) walk(child, visit);
  }
}

/** The type that a variable is declared with, or that an expression satisfies or is cast to. */
export const annotationOf = (node: Node): Node | undefined =>
  partsOf(node, "id", "typeAnnotation", "typeAnnotation")[0] ??
  (node.expression ? partsOf(node, "typeAnnotation")[0] : undefined);

const OBJECT_SOURCES =
  "properties argument expression arguments callee object body consequent alternate".split(" ");

/** The keys of the objects that an expression is made of, through spreads, calls and the given variables. */
export function keysOf(node: Node, variables: Map<string, Node>): string[] {
  if (node.type === "Property") return node.computed ? [] : [textOf(node, "key")];
  const variable = node.type === "Identifier" && variables.get(textOf(node));
  if (variable) return keysOf(variable, new Map([...variables].filter(([, other]) => other !== variable)));
  return OBJECT_SOURCES.flatMap((part) => partsOf(node, part)).flatMap((part) => keysOf(part, variables));
}
