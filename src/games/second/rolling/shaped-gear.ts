/** What a character can still fight with in an animal's body. */
import { armourOf } from "../../../common/gear/models/carried.ts";
import { isGear } from "../../../common/gear/models/held.ts";
import { itemById } from "../../../documents/models.ts";
import type { Exalt } from "../models/exalt.ts";
import { PUNCH } from "../rules/rolls.ts";

/** Only a material that is kin to Lunars changes shape with its wearer. */
export function armourInShape(actor: Exalt) {
  const armour = armourOf(actor);
  if (!armour || !actor.system.wornShape) return armour;
  const item = itemById(actor, armour.id);
  return isGear(item) && item.system.material.kin.includes("lunar") ? armour : undefined;
}

/** An animal has no hands for a sword, and fights with its own weapon. */
export function weaponsInShape<Held extends { tags: { natural?: boolean } }>(actor: Exalt, held: Held[]) {
  const shape = actor.system.wornShape;
  if (!shape) return held;
  const { name, harm, line } = shape.system.weapon;
  const own = {
    id: "shape",
    name,
    harm,
    line: { ...PUNCH, ...line },
    ranged: false,
    charging: 0,
    tags: { natural: true },
  };
  return [...(name ? [own] : []), ...held.filter(({ tags }) => tags.natural)];
}
