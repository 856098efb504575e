/** The rules that a character's data may break. The writer refuses any step that breaks one more. */
import type { GameActor, GameItem } from "../documents/models.ts";

export interface Violation {
  /** The same for the same breach before and after a step, such as "prerequisite:<item id>". */
  id: string;
  /** The language key of a sentence that names the breach, and its terms. */
  key: string;
  terms?: Record<string, string | number>;
  /** How far the rule is broken, such as the XP owed. A step may not make it greater. */
  size?: number;
}

/** A pure function of an actor's stored data and items. */
export type Violations<Data = never> = (data: Data, items: GameItem[]) => Violation[];

/** The rules of items that any actor can hold. `items` are those that the actor would have after a step. */
export type ItemViolations = (actor: GameActor, items: GameItem[]) => Violation[];

export function addedViolations(before: Violation[], after: Violation[]): Violation[] {
  const sizes = new Map(before.map(({ id, size = 1 }) => [id, size]));
  return after.filter(({ id, size = 1 }) => size > (sizes.get(id) ?? 0));
}
