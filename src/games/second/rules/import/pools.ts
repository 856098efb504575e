/** Makes up traits for a foe that is written only as dice pools, so that each of its rolls has the pool that was meant. */
import { ATTRIBUTE_GROUPS, MAX_RATING, MORTAL_ABILITY_CAP, type Attribute } from "../traits.ts";
import type { Character } from "./character.ts";

export type Pools = Record<"combat" | "social" | "physical", number>;

const USUAL = 2;

export function rateFromPools(character: Character, { combat, social, physical }: Pools): void {
  const { attributes, abilities, printed, kind } = character;
  const most = kind === "mortal" ? MORTAL_ABILITY_CAP : 5;
  const attributeFor = (pool: number) =>
    Math.min(MAX_RATING, Math.max(1, Math.ceil(pool / 2), Math.min(5, pool - most)));
  const pair = (attribute: Attribute, pool: number, keys: string[]) => {
    const rating = (attributes[attribute] ??= attributeFor(pool));
    for (const key of keys) abilities[key] = Math.min(MAX_RATING, Math.max(0, pool - rating));
  };
  pair("dexterity", combat, ["martialArts", "melee", "archery", "thrown"]);
  pair("dexterity", physical, ["athletics", "stealth"]);
  pair("strength", physical, []);
  // Soak beyond Stamina is made up with armour, which cannot take any away.
  attributes.stamina = Math.max(
    1,
    Math.min(attributeFor(physical), printed.bashing ?? Infinity, 2 * (printed.lethal ?? Infinity) + 1),
  );
  pair("stamina", physical, ["resistance", "survival"]);
  for (const attribute of ATTRIBUTE_GROUPS.social)
    pair(attribute, social, ["presence", "performance", "socialize"]);
  pair("wits", printed.joinBattle ?? 2 * USUAL, ["awareness"]);
  attributes.perception = attributes.wits;
  attributes.intelligence = USUAL;
}
