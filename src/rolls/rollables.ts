/** The rolls that an actor offers, as macros, commands and the GM's requests name them. */
import { requireOwned } from "../documents/lookup.ts";
import type { GameActor } from "../documents/models.ts";
import type { Rollable } from "../ui/drags.ts";
import { rollers } from "./registries.ts";
import { rollerOf, trayOf } from "./tray.ts";

const ACTION_ID = /^[a-z]\w*:\S/;

const plain = (name: string): string => name.trim().toLowerCase().replace(/\s+/g, " ").replaceAll("’", "'");

export async function rollablesOf(actor: GameActor): Promise<Rollable[]> {
  requireOwned(actor);
  if (!rollers.has(actor.type)) return [];
  const listed = await (await rollerOf(actor)).rolls(actor, await trayOf(actor));
  return listed.map(({ action, label, img = actor.img }) => ({ action, label, img }));
}

/** By its action, or by its name on the sheet in any case. */
export const findRollable = (rollables: Rollable[], name: string): Rollable | undefined =>
  rollables.find(({ action }) => action === name) ??
  rollables.find(({ label }) => plain(label) === plain(name));

/** A name that is not listed is passed on, for the actor's roller to take or refuse. */
export const actionNamed = async (actor: GameActor, name: string): Promise<string> =>
  ACTION_ID.test(name) ? name : (findRollable(await rollablesOf(actor), name)?.action ?? name);

/** The first of several names that is listed, or else the last. */
export async function firstActionOf(actor: GameActor, names: string[]): Promise<string> {
  const rollables = names.length > 1 ? await rollablesOf(actor) : [];
  const found = names.map((name) => findRollable(rollables, name)).find(Boolean);
  return found?.action ?? actionNamed(actor, names.at(-1) ?? "");
}
