import { battleOf } from "../../../common/second-combat/battle.ts";
import type { Exalt } from "../models/exalt.ts";

/** Names the period, from one of a character's actions to the next, that a tick falls in. Blank outside a battle. */
export function periodAt(actor: Exalt, tick?: number): string {
  const battle = battleOf(actor);
  if (!battle) return "";
  const { stance } = actor.system;
  const current = stance.action ? stance.tick : "start";
  return `${battle.id}-${battle.next <= (tick ?? battle.now) ? battle.next : current}`;
}
