/** What an actor would be like with other system data. Nothing here is stored. */
import { same } from "./edits.ts";
import type { DataModelClass, GameActor } from "./models.ts";
import { GRAVE_STATUSES, statusesOf, type GraveStatus, type Status } from "./vitals.ts";
import { draftOf } from "./writes.ts";

/** A temporary actor, with its items and Active Effects. */
export function actorWith(actor: GameActor, system: object): Actor {
  if (same(system, draftOf(actor))) return actor;
  const data = { ...actor.toObject(), system: structuredClone(system) };
  return new Actor.implementation(data, { parent: actor.parent });
}

/** Far quicker than a whole actor, but blind to Active Effects. */
function bareStatuses(actor: GameActor, data: object): Status[] {
  const Model = actor.system.constructor as DataModelClass;
  const model: { statuses?: Status[]; prepareBaseData?(): void; prepareDerivedData?(): void } =
    Reflect.construct(Model, [structuredClone(data), { parent: actor }]) as object;
  model.prepareBaseData?.();
  model.prepareDerivedData?.();
  return model.statuses ?? [];
}

function statusesWith(actor: GameActor, data: object): Status[] {
  const isAltered = [...actor.allApplicableEffects()].some(({ statuses }) => !statuses.size);
  return isAltered ? statusesOf(actorWith(actor, data)) : bareStatuses(actor, data);
}

/** The gravest fall, and the Curse, that an actor has with the later data and not with the earlier. */
export function graveStatusesGained(actor: GameActor, before: object, after: object): GraveStatus[] {
  const now = statusesWith(actor, after);
  const held = GRAVE_STATUSES.filter((status) => now.includes(status));
  const earlier = held.length ? statusesWith(actor, before) : [];
  // Someone who rallies from dying to merely fallen has not fallen again.
  const worst = GRAVE_STATUSES.findIndex((status) => status !== "cursed" && earlier.includes(status));
  const gained = held.filter((status) => !earlier.includes(status));
  const fall = gained.find(
    (status) => status !== "cursed" && (worst < 0 || GRAVE_STATUSES.indexOf(status) < worst),
  );
  return gained.filter((status) => status === fall || status === "cursed");
}
