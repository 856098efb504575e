/** Foundry prepares an actor anew whenever it or one of its items changes. Until then, what follows from them stands. */

const answers = new WeakMap<object, Map<unknown, unknown>>();

/** Runs an actor's preparation. Nothing is remembered meanwhile, since its data is then half made. */
export function preparing(actor: object, prepare: () => void): void {
  answers.delete(actor);
  prepare();
  answers.set(actor, new Map());
}

/** What `work` gave for this key since the actor was last prepared. It may read only the actor and its items. */
export function rememberedFor<Result>(actor: object, key: unknown, work: () => Result): Result {
  const known = answers.get(actor);
  if (!known) return work();
  if (!known.has(key)) known.set(key, work());
  return known.get(key) as Result;
}

/** Makes a list about an actor that is worked out once for each preparation. Each caller gets an array of their own. */
export const rememberedList =
  <Subject extends object, Entry>(list: (actor: Subject) => Entry[]) =>
  (actor: Subject): Entry[] => [...rememberedFor(actor, list, () => list(actor))];
