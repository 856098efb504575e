/** The browser's tree of prerequisites. */
import template from "#templates/common/buying/tree.hbs";
import { say } from "../../documents/language.ts";
import { familyOf } from "./rules/family.ts";
import type { Offer } from "./shop.ts";
import { stateOf, type Stock } from "./stock.ts";
import type { TreeLayout } from "./tree-layout.ts";

/** More would be slow to lay out, and too much to read. */
const MOST_NODES = 80;

let last: { links: string; layout: TreeLayout } | undefined;

async function layoutOf(family: Offer[]): Promise<TreeLayout> {
  const links = JSON.stringify(family.map(({ id, prerequisites }) => [id, prerequisites]));
  if (last?.links !== links) last = { links, layout: (await import("./tree-layout.ts")).layOut(family) };
  return last.layout;
}

interface Tree {
  /** The page's state for the chosen offer. */
  local: string;
  roots: Offer[];
  chosen: Offer | undefined;
  /** What the search and "available now" let through. The rest is dimmed. */
  found: Set<Offer>;
}

export async function renderTree({ byId }: Stock, { local, roots, chosen, found }: Tree): Promise<string> {
  let family = familyOf(roots, byId, MOST_NODES);
  if (chosen && roots.includes(chosen) && !family.includes(chosen))
    family = familyOf([chosen, ...roots], byId, MOST_NODES);
  const { nodes, links, width, height } = await layoutOf(family);
  const tabStop = chosen && family.includes(chosen) ? chosen.id : nodes[0]?.id;
  return template({
    local,
    width,
    height,
    unshown: roots.filter((root) => !family.includes(root)).length,
    links: links.map(({ from, path }) => ({ path, isMet: byId.get(from)?.isOwned })),
    nodes: nodes.flatMap((node) => {
      const offer = byId.get(node.id);
      if (!offer) return [];
      const state = stateOf(offer);
      return {
        ...node,
        label: offer.label,
        state,
        stateName: say(`EH.Buy.State.${state}`),
        isChosen: offer === chosen,
        isTabStop: offer.id === tabStop,
        isDimmed: !found.has(offer),
      };
    }),
  });
}
