import { SYSTEM_ID } from "../../../documents/system-id.ts";

/** A combatant's place on the wheel, from 1. It is stored, because Foundry sorts before actors are ready. */
export const RANK = `flags.${SYSTEM_ID}.wheelRank`;

export const rankOf = (combatant: Combatant): number =>
  Number(foundry.utils.getProperty(combatant, RANK) ?? 0);
