/** The rules that a character's data may break. The writer refuses any step that breaks one more. */
import type { Violation } from "../dice/violation.ts";
import type { GameActor, GameItem } from "../documents/models.ts";

export type { Violation };

/** A pure function of an actor's stored data and items. */
export type Violations<Data = never> = (data: Data, items: GameItem[]) => Violation[];

/** The rules of items that any actor can hold. `items` are those that the actor would have after a step. */
export type ItemViolations = (actor: GameActor, items: GameItem[]) => Violation[];

export function addedViolations(before: Violation[], after: Violation[]): Violation[] {
  const sizes = new Map(before.map(({ id, size = 1 }) => [id, size]));
  return after.filter(({ id, size = 1 }) => size > (sizes.get(id) ?? 0));
}
