import type { CharacterKind } from "./traits.ts";

export const ELEMENTS = ["air", "earth", "fire", "water", "wood"] as const;

/** A caste has the same key as the element, astrological house or material that it grants. */
export const CASTES: Partial<Record<CharacterKind, readonly string[]>> = {
  solar: ["dawn", "zenith", "twilight", "night", "eclipse"],
  infernal: ["slayer", "malefactor", "defiler", "scourge", "fiend"],
  abyssal: ["dusk", "midnight", "daybreak", "day", "moonshadow"],
  lunar: ["fullMoon", "changingMoon", "noMoon", "casteless"],
  sidereal: ["journeys", "serenity", "battles", "secrets", "endings"],
  terrestrial: ELEMENTS,
  alchemical: ["orichalcum", "moonsilver", "jade", "starmetal", "soulsteel", "adamant"],
  jadeborn: ["worker", "warrior", "artisan"],
  elemental: ELEMENTS,
};
