/** The limits on a Lunar's shapes. */
import { say } from "../../../documents/language.ts";
import { has, type GameItem } from "../../../documents/models.ts";
import type { Violation } from "../../../rolls/violations.ts";
import type { Exalt, ExaltData } from "../models/exalt.ts";
import { Charm, charmsOf } from "../models/items.ts";
import { AnimalShape } from "../models/soul-items.ts";
import { isOpened } from "../rules/forms.ts";

/** A hunted shape that is worn needs the knack for its category. */
export function shapeViolations({ forms }: ExaltData, items: GameItem[]): Violation[] {
  const shape = forms.worn === "animal" ? items.find(({ id }) => id === forms.animal) : undefined;
  if (!has(shape, AnimalShape)) return [];
  const { category } = shape.system;
  const knacks = items.flatMap((item) => (has(item, Charm) && !item.system.isUnlearnt ? item.system : []));
  const terms = { name: shape.name, category: say(`EH.Second.Shape.Shapes.${category}`) };
  return isOpened(category, knacks)
    ? []
    : [{ id: `shape:${shape.id}`, key: "EH.Second.Shape.NeedsKnack", terms }];
}

/** The spirit shape must be one that the native Charms allow by themselves. */
export function totemProblems(actor: Exalt): string[] {
  const { name, category } = actor.system.shapes.spirit;
  const native = charmsOf(actor).flatMap(({ system }) => (system.origin === "native" ? system : []));
  const terms = { name, category: say(`EH.Second.Shape.Shapes.${category}`) };
  return isOpened(category, native) ? [] : [say("EH.Second.Shape.BeyondTotem", terms)];
}
