/**
 * Foundry prepares an actor anew whenever it or one of its items changes. Until then, or until a setting changes, what
 * follows from them stands.
 */

const answers = new WeakMap<object, { settings: number; known: Map<unknown, unknown> }>();

/** Counts the changes of settings. */
let settings = 0;

export const forgetAnswers = (): void => void settings++;

/** Allows answers about something to be remembered, from now on. */
export function settled<Subject extends object>(subject: Subject): Subject {
  answers.set(subject, { settings, known: new Map() });
  return subject;
}

/** Runs an actor's preparation. Nothing is remembered meanwhile, since its data is then half made. */
export function preparing(actor: object, prepare: () => void): void {
  answers.delete(actor);
  prepare();
  settled(actor);
}

/** What `work` gave for this key since the actor was last prepared. It may read the actor, its items and settings. */
export function rememberedFor<Result>(actor: object, key: unknown, work: () => Result): Result {
  if ((answers.get(actor)?.settings ?? settings) !== settings) settled(actor);
  const known = answers.get(actor)?.known;
  if (!known) return work();
  if (!known.has(key)) known.set(key, work());
  return known.get(key) as Result;
}

/** Stands for an actor as it is now. It is another object once the actor, one of its items or a setting has changed. */
export const versionOf = (actor: object): object =>
  answers.has(actor) ? rememberedFor(actor, versionOf, () => ({})) : actor;

/** Makes a list about an actor that is worked out once for each preparation. Each caller gets an array of their own. */
export const rememberedList =
  <Subject extends object, Entry>(list: (actor: Subject) => Entry[]) =>
  (actor: Subject): Entry[] => [...rememberedFor(actor, list, () => list(actor))];
