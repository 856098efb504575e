/** A breed is an actor that stands for many. Its copies are its unlinked tokens, and numbered actors where there is no map. */
import { editsBetween, setAt, valueAt, type Edit } from "./edits.ts";
import type { GameActor } from "./models.ts";
import { SYSTEM_ID } from "./system-id.ts";
import { barsOf } from "./vitals.ts";
import { draftOf, write } from "./writes.ts";

/** On a copy that is an actor of its own: the name that it was given. */
export const COPY_NAME = `flags.${SYSTEM_ID}.copyName`;

/** A copy that the GM renames has become someone, and is a copy no longer. */
export const isCopy = (actor: GameActor): boolean => valueAt(actor, COPY_NAME) === actor.name;

/** The edits that would give an actor, with this data, all of its health. */
export function healingOf(actor: GameActor, data = draftOf(actor)): Edit[] {
  const whole = structuredClone(data);
  const bar = barsOf(actor)?.health;
  bar?.set(whole, bar.max);
  return editsBetween(data, whole, "system.");
}

/** Takes an actor's wounds out of a copy of its data, in place. */
export function healed<Data extends object>(actor: GameActor, copy: Data): Data {
  for (const { path, after } of healingOf(actor)) setAt(copy, path, after);
  return copy;
}

/** The update that gives a token these values of its own, where it has been taking its base actor's. */
export function ownValues(token: TokenDocument, values: [path: string, value: unknown][]) {
  const stored = token.toObject();
  const own = values.map(([path, value]) => [`delta.${path}`, value] as const);
  return Object.fromEntries(own.filter(([path]) => valueAt(stored, path) === undefined));
}

/**
 * An unlinked token inherits every value that it has not changed. So before its base actor is wounded, it stores its
 * present health as its own.
 */
export async function keepWoundsFromTokens(breed: GameActor, changes: object): Promise<void> {
  const [before, after] = [{ system: draftOf(breed) }, { system: draftOf(breed) }];
  for (const [path, value] of Object.entries(foundry.utils.flattenObject(changes)))
    if (typeof value === "number" || typeof value === "boolean") setAt(after, path, value);
  const wounds = [before, after].flatMap(({ system }) => healingOf(breed, system)).map(({ path }) => path);
  const kept = editsBetween(before, after).filter(({ path }) => wounds.includes(path));
  if (!kept.length) return;
  for (const token of breed.getDependentTokens().filter(({ actorLink }) => !actorLink))
    await write(
      token,
      ownValues(
        token,
        kept.map((edit) => [edit.path, edit.before]),
      ),
    );
}
