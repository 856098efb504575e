import { SYSTEM_ID } from "../../../documents/system-id.ts";
import { fighterOf } from "../models/beings.ts";

export const AMBUSHED = `flags.${SYSTEM_ID}.isAmbushed`;
export const isAmbushed = (combatant: Combatant) => foundry.utils.getProperty(combatant, AMBUSHED) === true;

/** The ambushed go last, and a tie goes to a player's character. */
export function compareFighters(a: Combatant, b: Combatant): number | undefined {
  if (!fighterOf(a) || !fighterOf(b)) return undefined;
  const byOwner = a.initiative === b.initiative ? Number(a.isNPC) - Number(b.isNPC) : 0;
  return Number(isAmbushed(a)) - Number(isAmbushed(b)) || byOwner || undefined;
}
