/** The shape that an Exalt is wearing, as the rules see it. */
import { has, itemById, type GameActor, type ItemWith } from "../../../documents/models.ts";
import type { Character } from "../rules/character.ts";
import { formIn, priceOfShape, type Form } from "../rules/shapes.ts";
import { isExaltActor } from "./actors.ts";
import { WorxShape } from "./shape.ts";

export type ShapeItem = ItemWith<WorxShape>;

export interface WornForm extends Form {
  item: ShapeItem;
}

/** Undefined in one's own body, and once the shape, or the rank that allowed it, is gone. */
export function wornForm(actor: GameActor, draft?: Character): WornForm | undefined {
  if (!isExaltActor(actor)) return undefined;
  const character = draft ?? actor.system;
  const { id, isHybrid } = character.shape;
  const item = id ? itemById(actor, id) : undefined;
  if (!has(item, WorxShape) || priceOfShape(character, item.system.kind, isHybrid) === undefined)
    return undefined;
  return { ...formIn(character, item.system, isHybrid), item };
}
