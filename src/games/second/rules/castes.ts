import { ABILITY_KEYS } from "../../../common/styles/rules/abilities.ts";
import { ATTRIBUTE_GROUPS, CLASSIC_ABILITIES, type Kind } from "./traits.ts";

/** A caste's traits among the fifteen Abilities, and among the classic 25. */
type Caste = readonly [fifteen: readonly string[], classic: readonly string[]];

const caste = (fifteen: string, classic: string): Caste => [fifteen.split(" "), classic.split(" ")];
const ofAttributes = (attributes: readonly string[]): Caste => [attributes, attributes];

/** Both lists run in the order of the Solar castes, which the Abyssals and Infernals mirror. */
const inListOrder = (names: string[]): Record<string, Caste> =>
  Object.fromEntries(
    names.map((name, place) => [
      name,
      [ABILITY_KEYS.slice(place * 3, place * 3 + 3), CLASSIC_ABILITIES.slice(place * 5, place * 5 + 5)],
    ]),
  );

const CASTES: Partial<Record<Kind, Record<string, Caste>>> = {
  solar: inListOrder(["dawn", "zenith", "twilight", "night", "eclipse"]),
  abyssal: inListOrder(["dusk", "midnight", "daybreak", "day", "moonshadow"]),
  infernal: inListOrder(["slayer", "malefactor", "defiler", "scourge", "fiend"]),
  lunar: {
    fullMoon: ofAttributes(ATTRIBUTE_GROUPS.physical),
    changingMoon: ofAttributes(ATTRIBUTE_GROUPS.social),
    noMoon: ofAttributes(ATTRIBUTE_GROUPS.mental),
    casteless: ofAttributes([]),
  },
  // In place of a caste, a Half-Caste has the kind of Exalt whose Essence they share.
  halfCaste: Object.fromEntries(
    ["solar", "lunar", "sidereal", "abyssal", "infernal"].map((kind) => [kind, ofAttributes([])]),
  ),
  terrestrial: {
    air: caste("lore occult subterfuge", "linguistics lore occult stealth thrown"),
    earth: caste("awareness command survival", "awareness craft integrity resistance war"),
    fire: caste("athletics melee presence", "athletics dodge melee presence socialize"),
    water: caste("bureaucracy investigation politics", "bureaucracy investigation larceny martialArts sail"),
    wood: caste("expression ranged travel", "archery medicine performance ride survival"),
  },
  sidereal: {
    journeys: caste("ranged survival travel", "resistance ride sail survival thrown"),
    serenity: caste("athletics expression politics", "craft dodge linguistics performance socialize"),
    battles: caste("command melee presence", "archery athletics melee presence war"),
    secrets: caste("investigation lore subterfuge", "investigation larceny lore occult stealth"),
    endings: caste("awareness bureaucracy occult", "awareness bureaucracy integrity martialArts medicine"),
  },
};

export const castesOf = (kind: Kind): string[] => Object.keys(CASTES[kind] ?? {});

/** Undefined for a caste of the group's own, whose traits are ticked on the sheet. */
export const traitsOfCaste = (kind: Kind, name: string, isClassic: boolean): string[] | undefined =>
  castesOf(kind).includes(name) ? CASTES[kind]?.[name]?.[isClassic ? 1 : 0].slice() : undefined;
