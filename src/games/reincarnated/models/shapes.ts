/** The shapes that an Exalt knows, and what the one that it wears does. */
import { say } from "../../../documents/language.ts";
import type { GameActor, ItemWith } from "../../../documents/models.ts";
import { blendOf, type ShapeFeature } from "../rules/shapes.ts";
import { WEAPON_CLASSES, type ExaltWeapon } from "../rules/weapons.ts";
import { isExalt } from "./beings.ts";
import { itemsAmong } from "./derived.ts";
import type { Exalt } from "./exalt.ts";
import { ShapeItem } from "./shape.ts";

export type Shape = ItemWith<ShapeItem>;

export const shapesOf = (being: GameActor): Shape[] =>
  isExalt(being) ? itemsAmong(being.system.items, ShapeItem) : [];

/** Undefined in the Exalt's own body. */
export const wornShape = (being: GameActor): Shape | undefined =>
  isExalt(being) && being.system.shape
    ? shapesOf(being).find(({ id }) => id === being.system.shape)
    : undefined;

/** The first shape stands in until one is chosen. */
export function spiritShapeOf(exalt: Exalt): Shape | undefined {
  const shapes = shapesOf(exalt);
  return shapes.find(({ id }) => id === exalt.system.spiritShape) ?? shapes[0];
}

/** The shape whose boons and banes count now: the one that is worn, or the spirit shape under a flaring anima. */
export function showingShape(being: GameActor) {
  if (!isExalt(being)) return undefined;
  const worn = wornShape(being);
  const shape = worn ?? (being.system.flare ? spiritShapeOf(being) : undefined);
  if (!shape) return undefined;
  const named: ShapeFeature[] = shape.system.features.filter(({ name }) => name);
  return { shape, isWorn: Boolean(worn), features: worn ? named : blendOf(named, being.system.isDeepBlend) };
}

/** Teeth and claws need no specialty, and use the best Attribute that their class allows. */
export function naturalWeapon({ system: { attributes } }: Exalt, { id, system }: Shape): ExaltWeapon {
  const { name, weight } = system.weapon;
  const [attribute = "strength"] = WEAPON_CLASSES[weight].attributes.toSorted(
    (a, b) => attributes[b] - attributes[a],
  );
  return {
    id,
    name: name || say("EH.Reincarnated.Gear.Unarmed"),
    weight,
    attribute,
    isRanged: false,
    isNatural: true,
    specialty: "",
    bonus: "",
  };
}
