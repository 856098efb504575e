/** The actions in a fighter's turn. Like an ambush, they belong to the order, and are kept on the Combatant. */
import { requireInteger } from "../../../dice/limits.ts";
import { refusal, say } from "../../../documents/language.ts";
import { SYSTEM_ID } from "../../../documents/system-id.ts";
import { write } from "../../../documents/writes.ts";
import { MOST_ACTIONS } from "../rules/turns.ts";

const ACTIONS = `flags.${SYSTEM_ID}.actions`;
const ACTED = `flags.${SYSTEM_ID}.acted`;
const ACTED_IN = `flags.${SYSTEM_ID}.actedIn`;

const numberAt = (combatant: Combatant, path: string) =>
  Number(foundry.utils.getProperty(combatant, path) ?? 0);

export const actionsPerTurn = (combatant: Combatant): number => numberAt(combatant, ACTIONS) || 1;

export const actionsTaken = (combatant: Combatant): number =>
  numberAt(combatant, ACTED_IN) === combatant.parent?.round ? numberAt(combatant, ACTED) : 0;

export const setActionsPerTurn = (combatant: Combatant, count: number): Promise<void> =>
  write(combatant, {
    [ACTIONS]: requireInteger(say("EH.Reincarnated.Battle.Actions"), count, 1, MOST_ACTIONS),
  });

/** Fights whose turn is being passed on. A second press would skip the next fighter. */
const passing = new Set<Combat>();

export async function endTurn(combat: Combat, combatant: Combatant): Promise<void> {
  if (passing.has(combat)) return;
  if (combat.combatant !== combatant)
    throw refusal("EH.Reincarnated.Battle.NotUp", { name: combatant.name ?? "" });
  passing.add(combat);
  await combat.nextTurn().finally(() => passing.delete(combat));
}

/** A foe's turn ends with its last action. A player's stays open, for a move and free actions. */
export async function countAction(combat: Combat, combatant: Combatant): Promise<void> {
  if (combat.combatant !== combatant) return;
  const acted = actionsTaken(combatant) + 1;
  await write(combatant, { [ACTED]: acted, [ACTED_IN]: combat.round });
  if (combatant.isNPC && acted >= actionsPerTurn(combatant)) await endTurn(combat, combatant);
}
