/**
 * Applies Active Effects, which change prepared data only, and keeps that data valid whatever a user typed into one.
 */
import { setAt, valueAt } from "./edits.ts";
import { cleaned, draftOf } from "./writes.ts";

export interface EffectChange {
  key: string;
  type: string;
  value: unknown;
  phase: string;
}

/** v14 keeps an effect's changes in its system data. */
export type GameEffect = ActiveEffect & { readonly id: string; system: { changes: EffectChange[] } };

const SYSTEM = "system.";

/** The item that carries this effect is stowed or taken off. */
export function isPutAway({ parent }: ActiveEffect): boolean {
  const { equipped, worn } = (parent instanceof Item ? parent.system : {}) as Record<string, unknown>;
  return equipped === false || worn === false;
}

/** A value as the actor's schema would store it at that key; undefined if it would not. */
function fitted(actor: Actor, key: string, value: unknown): unknown {
  const draft = { system: draftOf(actor) };
  try {
    return setAt(draft, key, value) ? valueAt({ system: cleaned(actor, draft.system) }, key) : undefined;
  } catch {
    return undefined;
  }
}

/** What a change starts from, or undefined if its key names no single value. A rating not yet bought is 0. */
export function valueUnder(actor: Actor, key: string): unknown {
  const held = valueAt({ system: actor.system }, key);
  if (held === undefined) return fitted(actor, key, 0) === 0 ? 0 : undefined;
  return typeof held === "object" && held !== null ? undefined : held;
}

/** Has Foundry apply the changes that name something, then brings each result within its field's limits. */
export function applyWithinLimits(actor: Actor, apply: () => void): void {
  const effects = [...actor.allApplicableEffects()] as GameEffect[];
  const lists = effects.map(({ system }) => [system, system.changes] as const);
  const keys = lists.flatMap(([, changes]) => changes.map(({ key }) => key));
  const before = new Map(
    keys.filter((key) => key.startsWith(SYSTEM)).map((key) => [key, valueUnder(actor, key)]),
  );
  const isSound = ({ key }: EffectChange) => !before.has(key) || before.get(key) !== undefined;
  const sound = [...before].filter(([, value]) => value !== undefined);
  const prepared = { system: actor.system };

  for (const [key, value] of sound) setAt(prepared, key, value);
  for (const [system, changes] of lists) system.changes = changes.filter(isSound);
  try {
    apply();
  } finally {
    for (const [system, changes] of lists) system.changes = changes;
  }
  for (const [key, was] of sound) {
    const is = valueAt(prepared, key);
    const isStored = is !== was && fitted(actor, key, was) !== undefined;
    if (isStored) setAt(prepared, key, fitted(actor, key, is) ?? was);
  }
}

/** An actor's list leaves out the effects that are only status icons. */
export function effectsOn(subject: Actor | Item): GameEffect[] {
  if (!(subject instanceof Actor)) return subject.effects.contents as GameEffect[];
  return ([...subject.allApplicableEffects()] as GameEffect[]).filter(({ system }) => system.changes.length);
}
