/** The Exalted Past ceilings on Abilities aboard a ship. */
import { abilityRating, type Skilled } from "./traits.ts";

export const WATERS = ["", "calm", "rough"] as const;
export type Waters = (typeof WATERS)[number];

const LEADING = ["war", "command"];
const FIGHTING = ["archery", "martialArts", "melee", "thrown", "dodge", "ranged"];

/** Sail caps War at sea. In rough water, the better of Sail and Athletics caps the fighting Abilities too. */
export function ceilingAtSea(sailor: Skilled, waters: Waters, ability: string): number {
  if (!waters) return Infinity;
  const sail = abilityRating(sailor, "sail");
  if (LEADING.includes(ability)) return sail;
  return waters === "rough" && FIGHTING.includes(ability)
    ? Math.max(sail, abilityRating(sailor, "athletics"))
    : Infinity;
}
