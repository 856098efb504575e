/** Deletes the copies that nobody has made their own. */
import { inform, listed, say } from "../../documents/language.ts";
import type { GameActor } from "../../documents/models.ts";
import { removeCombatantsOf } from "../../documents/writes.ts";
import { enqueue } from "../../rolls/queue.ts";
import { confirm } from "../../ui/dialogs.ts";
import { spareCopies } from "../gm-screen/roster.ts";

async function remove(copies: GameActor[]): Promise<void> {
  const ids = copies.map(({ id }) => id).filter((id) => game.actors.has(id));
  if (!ids.length) return;
  await removeCombatantsOf(ids);
  await Actor.implementation.deleteDocuments(ids);
  inform(say("EH.Bestiary.Cleared", { names: listed(copies.map(({ name }) => name)) }));
}

/** It waits its turn with the writer, which may still be ending the fight for them. */
const clear = (copies: GameActor[]): Promise<void> => enqueue(() => remove(copies));

/** Clears away the spare copies that fought in a combat that has ended, unless they are in another. */
export function clearAfter(ended: Combat): Promise<void> {
  const isIn = (combat: Combat, { id }: GameActor) => combat.combatants.some(({ actorId }) => actorId === id);
  return clear(
    spareCopies().filter((copy) => isIn(ended, copy) && !game.combats.some((combat) => isIn(combat, copy))),
  );
}

export async function clearSpareCopies(): Promise<void> {
  const copies = spareCopies();
  const names = copies.map(({ name }) => name);
  if (await confirm(say("EH.Bestiary.Clear"), say("EH.Bestiary.ClearQuestion"), names)) await clear(copies);
}
