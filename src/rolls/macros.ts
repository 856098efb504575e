/** What macros can do. Arguments come from users' scripts, so each is checked. */
import { requireBoolean, requireKeys, requireList, requireObject } from "../dice/limits.ts";
import { holdsId, listed, refusal } from "../documents/language.ts";
import { findActor, requireOwned, worldActors } from "../documents/lookup.ts";
import type { GameActor } from "../documents/models.ts";
import { commands } from "../ui/sidebar.ts";
import { fire } from "./fire.ts";
import { callForRoll } from "./roll-call/post.ts";
import { firstActionOf, rollablesOf } from "./rollables.ts";
import type { ChipValues } from "./roller.ts";
import { explained, trayOf } from "./tray.ts";
import { actorsToRoll, userActor } from "./user-actors.ts";

/** An actor, a token, a UUID or a name; nothing means the user's selected token or own character. */
export function requireActor(given: unknown): GameActor {
  if (typeof given === "string") {
    const found = findActor(given) ?? worldActors().find(({ name }) => name === given);
    if (!found && holdsId(given)) throw refusal("EH.Integration.ActorGone");
    if (!found) throw refusal("EH.Integration.NoSuchActor", { name: given });
    return found;
  }
  const token = given as { actor?: unknown } | null | undefined;
  const actor: unknown = token === null ? userActor() : (token?.actor ?? token);
  if (actor instanceof Actor) return actor as GameActor;
  throw refusal("EH.Error.NotAnActor");
}

/** For a call that changes nothing, and so can also take the UUID of a compendium's actor. */
export async function requireAnyActor(given: unknown): Promise<GameActor> {
  const isPacked = typeof given === "string" && given.startsWith("Compendium.");
  return requireActor((isPacked && (await foundry.utils.fromUuid(given))) || given);
}

/** Rolls as a click on the sheet would, with the same tray. Of a list of actions, it rolls the first that the actor has. */
export async function roll(given: unknown, action: unknown, chips: ChipValues = {}) {
  const names = (Array.isArray(action) ? requireList("action", action) : [action]).map(String);
  const [actor] = given === null ? await actorsToRoll(String(names.at(-1))) : [requireActor(given)];
  if (!actor) return undefined;
  return fire(actor, await firstActionOf(actor, names), { chips: requireObject("chips", chips) });
}

export const actions = (given: unknown) => rollablesOf(requireActor(given));

export async function chips(given: unknown) {
  const tray = await trayOf(requireOwned(requireActor(given)));
  return tray.chips.map((chip) => explained(chip, tray));
}

export function ask(given: unknown, name: unknown, options: { chips?: ChipValues; blind?: boolean } = {}) {
  const { chips = {}, blind = false } = requireKeys("ask", options, ["chips", "blind"]);
  const actors = requireList("actors", given).map(requireActor);
  return callForRoll(actors, String(name), requireObject("chips", chips), requireBoolean("blind", blind));
}

/** Runs one of the system's chat commands, such as "/pool 7". */
export function command(typed: unknown) {
  const [, name = "", text = ""] = /^\s*\/?(\w*)(.*)$/s.exec(String(typed)) ?? [];
  const run = commands.get(name.toLowerCase());
  if (run) return run(text);
  const known = listed(
    [...commands.keys()].map((each) => `/${each}`),
    "disjunction",
  );
  throw refusal("EH.Integration.NoSuchCommand", { typed: name, known });
}
