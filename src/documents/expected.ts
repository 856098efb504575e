/** The edits that this user has requested and the writer has not yet confirmed. Their sheets show these at once. */
import { redo, type Edit } from "./edits.ts";
import type { GameActor } from "./models.ts";
import { hasTakenStep } from "./step-log.ts";

interface Expectation {
  key: string;
  actor: GameActor;
  edits: Edit[];
}

let expectations: Expectation[] = [];

/** Makes the expected edits on an actor's system data, stored or prepared. */
export function withExpected<Data extends object>(actor: { readonly uuid: string }, system: Data): Data {
  for (const { key, actor: subject, edits } of expectations) {
    if (subject === actor && !hasTakenStep(actor, key)) for (const edit of edits) redo(system, edit);
  }
  return system;
}

export function expectEdits(key: string, actor: GameActor, edits: Edit[]): void {
  expectations.push({ key, actor, edits });
  actor.reset();
}

/** Drops one request's expectations, or all. The result says whether any actor now looks different. */
export function forgetExpected(key?: string): boolean {
  const dropped = expectations.filter((each) => key === undefined || each.key === key);
  expectations = expectations.filter((each) => !dropped.includes(each));
  const unmet = dropped.filter((each) => !hasTakenStep(each.actor, each.key));
  for (const { actor } of unmet) actor.reset();
  return unmet.length > 0;
}
