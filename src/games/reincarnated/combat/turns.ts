/** The actions in a fighter's turn, and its end. */
import { refusal } from "../../../documents/language.ts";
import type { GameActor } from "../../../documents/models.ts";
import { stateIn } from "../models/state.ts";
import { actionsTakenIn } from "../rules/turns.ts";

export function actionsLeft(being: GameActor, { round }: Combat): number {
  const { actions, acted } = stateIn(being.system);
  return Math.max(0, actions - actionsTakenIn(acted, round));
}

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
export async function endIfSpent(being: GameActor, combat: Combat): Promise<void> {
  const { combatant } = combat;
  if (combatant?.isNPC && combatant.actor?.uuid === being.uuid && !actionsLeft(being, combat))
    await endTurn(combat, combatant);
}
