/** The picture of the Circle: a line for each pair that shares any Intimacy, with each one's count on its own side. */
import type { Exalt } from "../models/exalt.ts";
import { bondOf } from "../rules/intimacy.ts";
import { ringOf, toward } from "../rules/web.ts";

/** With more Exalts than this, only the chosen Exalt's Intimacy counts are shown. */
const MOST_AT_ONCE = 6;
const DISTANCE = { alone: 54, nearer: 35, further: 55 };

export function webOf(exalts: Exalt[], chosenId: string | undefined) {
  const { height, places } = ringOf(exalts.length);
  const isCrowded = exalts.length > MOST_AT_ONCE;
  const usual = isCrowded ? (exalts.find(({ isOwner }) => isOwner) ?? exalts[0]) : undefined;
  const chosen = exalts.find(({ id }) => id === chosenId) ?? usual;
  const nodes = exalts.map((exalt, index) => ({ exalt, x: 0, y: 0, ...places[index] }));
  const ordered = nodes.toSorted((a, b) => Number(b.exalt === chosen) - Number(a.exalt === chosen));

  const links = ordered.flatMap((from, index) =>
    ordered.slice(index + 1).flatMap((to) => {
      const { mine, theirs, isAtLimit } = bondOf(from.exalt.system.heart, to.exalt.system.heart);
      if (!mine && !theirs && !isAtLimit) return [];
      const isFaint = chosen && from.exalt !== chosen;
      // With many Exalts, the lines are too close together near the chosen one, so both counts go at the far end.
      const [own, other] = isCrowded
        ? [toward(to, from, DISTANCE.further, height), toward(to, from, DISTANCE.nearer, height)]
        : [toward(from, to, DISTANCE.alone, height), toward(to, from, DISTANCE.alone, height)];
      const counts = [
        { ...own, count: mine, accent: from.exalt.system.accent },
        { ...other, count: theirs, accent: to.exalt.system.accent },
      ];
      const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
      return {
        from,
        to,
        isFaint,
        isAtLimit,
        weight: 1 + mine + theirs,
        counts: isFaint ? [] : counts,
        limit: isAtLimit && !isFaint && !isCrowded && middle,
      };
    }),
  );

  return {
    height,
    links: links.toReversed(),
    nodes: nodes.map(({ exalt, x, y }) => ({
      x,
      y,
      id: exalt.id,
      name: exalt.name,
      img: exalt.img,
      accent: exalt.system.accent,
      isChosen: exalt === chosen,
      isHigh: y < 49,
    })),
  };
}
