/**
 * The order of a fight. Foundry sorts again only when a Combatant changes, so each one carries a copy of what its
 * actor's state says of its place. `copyPlaces` in `tracker.ts` keeps that copy true.
 */
import { SYSTEM_ID } from "../../../documents/system-id.ts";
import { fighterOf } from "../models/beings.ts";

export const AMBUSHED = `flags.${SYSTEM_ID}.isAmbushed`;
export const SHIFT = `flags.${SYSTEM_ID}.orderShift`;

export const copiedPlace = (combatant: Combatant) => ({
  isLast: foundry.utils.getProperty(combatant, AMBUSHED) === true,
  shift: Number(foundry.utils.getProperty(combatant, SHIFT) ?? 0),
});

/** The ambushed go last, and a tie goes to a player's character. */
export function compareFighters(a: Combatant, b: Combatant): number | undefined {
  if (!fighterOf(a) || !fighterOf(b)) return undefined;
  const [first, second] = [copiedPlace(a), copiedPlace(b)];
  const byAmbush = Number(first.isLast) - Number(second.isLast);
  if (byAmbush || (a.initiative === null) !== (b.initiative === null)) return byAmbush || undefined;
  const lead = (b.initiative ?? 0) + second.shift - (a.initiative ?? 0) - first.shift;
  return lead || Number(a.isNPC) - Number(b.isNPC) || undefined;
}
