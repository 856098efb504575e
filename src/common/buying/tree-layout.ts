/** Places a tree of prerequisites from left to right. It loads, with dagre, when a tree is first shown. */
import { Graph, layout, type EdgeLabel, type GraphLabel, type NodeLabel } from "@dagrejs/dagre";
import type { Linked } from "./rules/family.ts";

const NODE = { width: 164, height: 42 };
/** Dagre's height leaves out a link that passes below the lowest node. */
const DETOUR_ROOM = 12;

/** Each node names its neighbour for every arrow key. Up and down go through all the nodes, column by column. */
export function layOut(entries: Linked[]) {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>();
  graph.setGraph({ rankdir: "LR", nodesep: 7, ranksep: 44, edgesep: 6, marginx: 8, marginy: 8 });
  for (const { id } of entries) graph.setNode(id, { ...NODE });
  for (const { id, prerequisites = [] } of entries)
    for (const earlier of prerequisites)
      if (earlier !== id && graph.hasNode(earlier)) graph.setEdge(earlier, id, {});
  layout(graph);

  const placeOf = (id: string) => {
    const { x = 0, y = 0 } = graph.node(id);
    return { id, x: Math.round(x - NODE.width / 2), y: Math.round(y - NODE.height / 2) };
  };
  const places = entries.map(({ id }) => placeOf(id)).sort((a, b) => a.x - b.x || a.y - b.y);
  const nearest = (ids: string[] | void, y: number) =>
    (ids ?? []).map(placeOf).sort((a, b) => Math.abs(a.y - y) - Math.abs(b.y - y))[0]?.id;
  const { width = 0, height = 0 } = graph.graph();
  return {
    width: Math.ceil(width),
    height: Math.ceil(height) + DETOUR_ROOM,
    nodes: places.map((place, index) => ({
      ...place,
      ...NODE,
      up: places[index - 1]?.id,
      down: places[index + 1]?.id,
      left: nearest(graph.predecessors(place.id), place.y),
      right: nearest(graph.successors(place.id), place.y),
    })),
    links: graph.edges().map((edge) => {
      const [from, to] = [placeOf(edge.v), placeOf(edge.w)];
      // The ends are at the middle of a side. Between them, a link that passes a column follows dagre's detour.
      const detour = (graph.edge(edge).points ?? [])
        .slice(2, -2)
        .flatMap(({ x, y }, index) =>
          index % 2 ? [] : [-1, 1].map((side) => ({ x: x + (side * NODE.width) / 2, y })),
        );
      const start = { x: from.x + NODE.width, y: from.y + NODE.height / 2 };
      const points = [...detour, { x: to.x, y: to.y + NODE.height / 2 }];
      const curves = points.map(({ x, y }, index) => {
        const last = points[index - 1] ?? start;
        const middle = (last.x + x) / 2;
        return `C${middle} ${last.y} ${middle} ${y} ${x} ${y}`;
      });
      return { from: edge.v, path: `M${start.x} ${start.y}${curves.join("")}` };
    }),
  };
}

export type TreeLayout = ReturnType<typeof layOut>;
