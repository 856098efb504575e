import { tokenPath } from "../../../documents/system-id.ts";
import type { CharacterKind } from "../rules/traits.ts";

/** In the order that the builder offers them. */
export const EMBLEMS: Record<CharacterKind, string> = {
  solar: tokenPath("heraldic-sun"),
  lunar: tokenPath("moon-claws", "silver"),
  sidereal: tokenPath("star-swirl", "violet"),
  terrestrial: tokenPath("dragon-spiral", "red"),
  abyssal: tokenPath("crowned-skull", "blood"),
  infernal: tokenPath("barbed-sun", "green"),
  alchemical: tokenPath("big-gear", "brass"),
  mortal: tokenPath("person", "brass"),
  dragonKing: tokenPath("dragon-head", "green"),
  jadeborn: tokenPath("stone-crafting", "white"),
  commonRaksha: tokenPath("carnival-mask", "violet"),
  nobleRaksha: tokenPath("jewel-crown", "violet"),
  god: tokenPath("shinto-shrine"),
  elemental: tokenPath("triple-yin", "blue"),
  godBlooded: tokenPath("family-tree"),
  ghost: tokenPath("floating-ghost", "silver"),
};
