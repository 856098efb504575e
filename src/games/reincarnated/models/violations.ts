import type { Violations } from "../../../rolls/violations.ts";
import { shapeViolations } from "../rules/shapes.ts";
import { violationsInPlay } from "../rules/violations.ts";
import { characterFrom } from "./character.ts";
import { itemsAmong } from "./derived.ts";
import type { ExaltData } from "./exalt.ts";
import { ShapeItem } from "./shape.ts";

/** Until a character is finished, the builder names its other violations instead. */
const violations: Violations<ExaltData> = (data, items) => {
  const character = characterFrom(data, items);
  const shapes = shapeViolations(character.traits, itemsAmong(items, ShapeItem).length);
  return data.isBuilt ? [...violationsInPlay(character), ...shapes] : shapes;
};

export default violations;
