import { hardMovesField } from "../../../common/demons/models/hard-moves.ts";
import { count, flag, group, richText, rows, text, whole, type Stored } from "../../../documents/fields.ts";
import { actorModel } from "../../../documents/models.ts";
import type { Bar, Bars, Status } from "../../../documents/vitals.ts";
import { isLethal } from "../rules/harm.ts";
import { MAX_STEP } from "./move-fields.ts";

/** The fields shared by an NPC and by a demon's statistics for this game. */
export const npcStateFields = () => ({
  harm: count(),
  /** Advantages and Disadvantages. Spent ones stay, marked as spent. */
  edges: rows(group({ isAdvantage: flag(), cause: text(), isKnown: flag(), isSpent: flag() })),
});

export type NpcState = Stored<typeof npcStateFields>;

/** The part of an actor's data, or of a draft of it, that holds its Harm and, on an NPC, its edges. */
export const stateIn = (data: object): NpcState =>
  "faces" in data ? (data.faces as { world: NpcState }).world : (data as NpcState);

export const harmBar = (harm: number, capacity: number): Bar<object> => ({
  value: Math.max(0, capacity - harm),
  max: capacity,
  set: (draft, left) => void (stateIn(draft).harm = capacity - left),
  shift: (draft, by) => void (stateIn(draft).harm = Math.max(0, stateIn(draft).harm - by)),
});

export function npcVitals(data: object, capacity: number): { bars: Bars; statuses: Status[] } {
  const { harm } = stateIn(data);
  return { bars: { health: harmBar(harm, capacity) }, statuses: isLethal(harm, capacity) ? ["dead"] : [] };
}

export class WorldNpc extends actorModel(() => ({
  ...npcStateFields(),
  concept: text(),
  description: richText(),
  isAwakened: flag(),
  capacity: whole(2, { min: 0, max: MAX_STEP }),
  wants: text(),
  threats: hardMovesField(),
})) {
  get accent(): string {
    return this.isAwakened ? "violet" : "silver";
  }

  get bars(): Bars {
    return npcVitals(this, this.capacity).bars;
  }

  get statuses(): Status[] {
    return npcVitals(this, this.capacity).statuses;
  }
}
