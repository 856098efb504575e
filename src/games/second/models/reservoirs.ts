/** Artifacts with motes of their own to lend. */
import { reservoirSize, stoneRespiration } from "../../../common/gear/rules/powers.ts";
import type { Exalt } from "./exalt.ts";
import { artifactsOf } from "./items.ts";

export const reservoirsOf = (actor: Exalt) =>
  artifactsOf(actor).flatMap(({ id, name, system: { reservoir, stones } }) => {
    if (!reservoir.motes || reservoir.withheld) return [];
    const size = reservoirSize(reservoir, Object.values(stones));
    return {
      id,
      name,
      size,
      left: Math.max(0, size - (actor.system.drawn[id] ?? 0)),
      exchange: Math.max(1, reservoir.exchange),
      sunlit: reservoir.sunlit + stoneRespiration(Object.values(stones)),
      shaded: reservoir.shaded,
    };
  });

/** The artifact that the character has chosen to pay for Charms. */
export const lenderOf = (actor: Exalt) => reservoirsOf(actor).find(({ id }) => id === actor.system.lender);
