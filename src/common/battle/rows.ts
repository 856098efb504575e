/** A fighter's row: who it is and how it fares, as far as this user may know. */
import { listed, say } from "../../documents/language.ts";
import { nameOf } from "../../documents/lookup.ts";
import type { GameActor } from "../../documents/models.ts";
import { imageOf } from "../../documents/secrecy.ts";
import { barsOf, statusesOf, type Bar } from "../../documents/vitals.ts";
import { maySeeNumbers } from "../../rolls/targets.ts";
import { accentOf } from "../../ui/context.ts";
import type { Order, Place } from "./order.ts";

export const identityOf = (actor: GameActor) => ({
  uuid: actor.uuid,
  name: nameOf(actor),
  img: imageOf(actor),
  accent: accentOf(actor) ?? "gold",
  mayOpen: actor.visible,
});

/** The prompt of a fight whose fighters take turns. */
export function upText(places: Place[]): string {
  const names = listed(places.filter(({ isUp }) => isUp).map(({ actor }) => nameOf(actor)));
  return names ? say("EH.Battle.Prompt.Up", { names }) : say("EH.Battle.Prompt.Unseen");
}

const gaugeOf = ({ value, max }: Bar) => ({
  value,
  max,
  share: Math.max(0, Math.min(1, value / Math.max(1, max))),
});

/** `order` is missing for a fighter of another game. */
export async function rowOf({ actor, isUp, isOut, cell }: Place, order: Order | undefined) {
  const isKnown = maySeeNumbers(actor);
  const health = isKnown ? barsOf(actor)?.health : undefined;
  const statuses = statusesOf(actor).map((status) => say(`EH.Status.${status}`));
  const conditions = (!isOut && order?.conditions(actor)) || [];
  return {
    ...identityOf(actor),
    isUp,
    isOut,
    cell,
    health: health && gaugeOf(health),
    defences: (isKnown && (await order?.defences(actor))) || [],
    statuses,
    conditions: conditions.filter((condition) => !statuses.includes(condition)),
  };
}
