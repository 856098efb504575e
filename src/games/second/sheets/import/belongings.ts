/** An imported character's other items: specialties as Styles, backgrounds, Principles, weapons and armour. */
import { Storeroom } from "../../../../common/demons/sheets/belongings.ts";
import { abilityOf } from "../../../../common/styles/rules/abilities.ts";
import { MAX_RANK } from "../../../../common/styles/rules/style.ts";
import { catalogue } from "../../../../documents/lookup.ts";
import { copyOf, type ItemData } from "../../../../documents/writes.ts";
import { Background } from "../../models/items.ts";
import type { Armour, Attack, Character } from "../../rules/import/character.ts";
import { finderOf } from "../../rules/import/matching.ts";
import { abilityRating, type Attribute, type Skilled } from "../../rules/traits.ts";
import { nameOrUnnamed, type Tell } from "./words.ts";

type Wielder = Skilled & { attributes: Record<Attribute, number> };

/** A stat block's totals count the wielder's traits, which the sheet will add again. */
function weaponOf(attack: Attack, wielder: Wielder): ItemData {
  const { name, isTotal, speed, rate, range, overwhelming, harm, tags } = attack;
  const rating = (ability: string) => abilityRating(wielder, ability);
  const close = tags.natural
    ? rating("martialArts")
    : Math.max(rating("melee"), tags.martial ? rating("martialArts") : 0);
  const pool = isTotal
    ? wielder.attributes.dexterity + (range ? rating(tags.thrown ? "thrown" : "archery") : close)
    : 0;
  const line = {
    ...{ speed, rate, range, overwhelming, accuracy: attack.accuracy - pool },
    damage: attack.damage - (isTotal ? wielder.attributes.strength : 0),
    defence: attack.defence === undefined ? 0 : attack.defence - pool,
  };
  return {
    name: nameOrUnnamed(name),
    type: "weapon",
    system: { equipped: !attack.isStowed, weapon: { ranged: range > 0, harm, tags, line } },
  };
}

export const armourOf = ({ name, line, isStowed }: Armour): ItemData => ({
  name: nameOrUnnamed(name),
  type: "armour",
  system: { equipped: !isStowed, armour: { line } },
});

/** Styles take the place of specialties in this game. One name under several Abilities is one Style. */
const stylesOf = ({ specialties }: Character): ItemData[] =>
  [
    ...Map.groupBy(
      specialties.filter(({ rating }) => rating > 0),
      ({ name }) => nameOrUnnamed(name),
    ),
  ].map(([name, same]) => ({
    name,
    type: "style",
    system: {
      abilities: [...new Set(same.map(({ ability }) => abilityOf(ability) ?? ability))],
      rank: Math.min(MAX_RANK, Math.max(...same.map(({ rating }) => rating))),
    },
  }));

export const isResources = ({ name }: { name: string }): boolean => /^resources$/i.test(name);

async function backgroundsOf({ backgrounds }: Character): Promise<ItemData[]> {
  const find = finderOf(await catalogue("background", Background));
  return backgrounds
    .filter((background) => !isResources(background))
    .map(({ name, ...own }) => {
      const match = find(name)?.thing;
      const data = match ? copyOf(match) : { name: nameOrUnnamed(name), type: "background", system: {} };
      return { ...data, system: { ...data.system, ...own } };
    });
}

/** Equipment that no item matches goes to the character's notes. */
async function gearOf(character: Character, tell: Tell): Promise<ItemData[]> {
  const storeroom = new Storeroom();
  const written = new Set([...character.attacks, ...character.armour].map(({ name }) => name.toLowerCase()));
  const names = character.gear.filter((name) => !written.has(name.toLowerCase()));
  const unknown = names.filter((name) => !storeroom.has(name)).join(", ");
  if (unknown) {
    character.notes.push(`Equipment: ${unknown}`);
    tell("gear", { names: unknown });
  }
  return storeroom.copiesOf(names.map((name) => ({ name, rank: null, bond: "none", isStowed: false })));
}

/** All but the armour that the source gives in figures, which depends on the soak that it prints. */
export async function belongingsOf(character: Character, wielder: Wielder, tell: Tell): Promise<ItemData[]> {
  const styles = stylesOf(character);
  if (styles.length) tell("styles", { names: styles.map(({ name }) => name).join(", ") });
  return [
    ...styles,
    ...(await backgroundsOf(character)),
    // Everyone here has Survive already.
    ...character.principles
      .filter(({ name }) => !/^survive$/i.test(name))
      .map(({ name, rating }) => ({ name: nameOrUnnamed(name), type: "principle", system: { rating } })),
    ...character.flaws.map(({ name, ...system }) => ({
      name: nameOrUnnamed(name),
      type: "virtue-flaw",
      system,
    })),
    ...character.shapes.map(({ name, ...system }) => ({
      name: nameOrUnnamed(name),
      type: "animal-shape",
      system,
    })),
    ...character.attacks.map((attack) => weaponOf(attack, wielder)),
    ...(await gearOf(character, tell)),
  ];
}
