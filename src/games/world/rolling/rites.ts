import type { Rite } from "../../../common/summoning/summoners.ts";
import type { ItemWith } from "../../../documents/models.ts";
import type { Move } from "../models/items.ts";

/** This game does not limit the circle of spirit that a sorcerer may summon. */
const ANY_CIRCLE = 3;

export const riteOf = ({ id, name, img, system: { summons } }: ItemWith<Move>): Rite | undefined =>
  summons ? { id, name, img, summons, circle: ANY_CIRCLE } : undefined;
