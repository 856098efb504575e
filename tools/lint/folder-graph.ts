import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

const STATIC_IMPORT = /\bfrom "(\.[^"]+)"/g;

/** For each folder directly inside `root`, the others that it imports. */
function readGraph(root: string): Map<string, Set<string>> {
  const graph = new Map<string, Set<string>>();
  for (const file of readdirSync(root, { recursive: true, encoding: "utf8" })) {
    const [folder = "", ...rest] = file.split(path.sep);
    if (!rest.length || !file.endsWith(".ts")) continue;
    const imported = graph.get(folder) ?? new Set();
    for (const [, specifier = ""] of readFileSync(path.join(root, file), "utf8").matchAll(STATIC_IMPORT)) {
      const [other = "", ...below] = path.join(path.dirname(file), specifier).split(path.sep);
      if (below.length && other !== "..") imported.add(other);
    }
    graph.set(folder, imported);
  }
  return graph;
}

/** An editor lints in one long-lived process, so the graph is read again when it is this old. */
const FRESH_MS = 10_000;
let known: { root: string; at: number; graph: Map<string, Set<string>> } | undefined;

/** The shortest chain of imports from one folder of `root` to another, with both ends, if there is one. */
export function importChain(root: string, from: string, to: string): string[] | undefined {
  if (known?.root !== root || Date.now() - known.at > FRESH_MS)
    known = { root, at: Date.now(), graph: readGraph(root) };
  const chains = new Map([[from, [from]]]);
  for (const [folder, chain] of chains) {
    for (const next of known.graph.get(folder) ?? [])
      if (!chains.has(next)) chains.set(next, [...chain, next]);
  }
  return chains.get(to);
}
