/** What an actor remembers of the writer's steps, besides their receipts, and what the writer does. */
import { isTree, valueAt } from "./edits.ts";
import { SYSTEM_ID } from "./system-id.ts";

export const STEP_LOG = `flags.${SYSTEM_ID}.stepLog`;

/** On the writer's User, as JSON: the step that it has begun to store. */
export const UNFINISHED = `flags.${SYSTEM_ID}.unfinished`;

export interface StepLog {
  /** An unlinked token also sees its base actor's flags; this tells whose log it is. */
  actor: string;
  /** The keys of the latest steps, so that a request that is sent again does nothing. */
  keys: string[];
  /** Cards posted up to this time have lost their receipts, and can no longer change this actor. */
  lockedUntil: number;
}

export function stepLogOf(actor: { readonly uuid: string }): StepLog {
  const stored = valueAt(actor, STEP_LOG);
  const { keys, lockedUntil }: Partial<StepLog> = isTree(stored) && stored.actor === actor.uuid ? stored : {};
  return { actor: actor.uuid, keys: Array.isArray(keys) ? keys : [], lockedUntil: Number(lockedUntil) || 0 };
}

export const hasTakenStep = (actor: { readonly uuid: string }, key: string): boolean =>
  stepLogOf(actor).keys.includes(key);
