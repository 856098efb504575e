import { circleOf } from "../../demons/rules/service.ts";

/** What a spell or a move calls up. Blank for one that summons nothing. */
export const SUMMONS = ["", "demon", "elemental", "ghost", "any"] as const;
export type Summons = (typeof SUMMONS)[number];

/** Whether a rite can call a breed: one of its nature, and of its circle or a lower one. */
export const reaches = (
  { summons, circle }: { summons: Summons; circle: number },
  { nature, enlightenment }: { nature: string; enlightenment: number },
): boolean =>
  (summons === "any" ? nature !== "mortal" : nature === summons) && circleOf(enlightenment) <= circle;
