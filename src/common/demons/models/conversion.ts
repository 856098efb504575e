/** Converts between a demon actor and the plain data of a stat block. */
import { itemsOf } from "../../../documents/models.ts";
import type { ItemData } from "../../../documents/writes.ts";
import { Principle } from "../../principles/models/principle.ts";
import { SURVIVE, VIRTUES } from "../../principles/rules/principles.ts";
import { fromHtml, toHtml } from "../../text/rules/prose.ts";
import type { Demon, HeldItem, DemonPrinciple } from "../rules/demon.ts";
import type { DemonActor } from "./demon.ts";

const principleItem = ({ name, rating, virtue }: DemonPrinciple, index: number) => ({
  name,
  type: "principle",
  sort: (index + 1) * CONST.SORT_INTEGER_DENSITY,
  system: {
    rating,
    virtue: VIRTUES.find((known) => known === virtue) ?? "",
    survival: rating === SURVIVE.rating && /^surviv(?:e|al)$/i.test(name),
  },
});

/** The data for a new demon actor. `belongings` are the Style and gear items that its stat block lists. */
export function actorDataOf(
  { name: title, principles, description, held, ...system }: Demon,
  belongings: ItemData[],
) {
  const [, name = title, epithet = ""] = /^([^,]*[^, ]), (.+)$/.exec(title) ?? [];
  return {
    name,
    type: "demon",
    system: { ...system, epithet, description: toHtml(description) },
    items: [...principles.map(principleItem), ...belongings],
  };
}

export const demonOf = (actor: DemonActor, held: HeldItem[]): Demon => ({
  ...actor.system.toObject(),
  held,
  name: [actor.name, actor.system.epithet].filter(Boolean).join(", "),
  description: fromHtml(actor.system.description),
  principles: itemsOf(actor, Principle).map(({ name, system: { rating, virtue } }) => ({
    name,
    rating,
    virtue,
  })),
});
