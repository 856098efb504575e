/** The pools that each kind of being can roll. */
import { Demon, type DemonActor } from "../../../common/demons/models/demon.ts";
import { figureOf, poolsOf as demonPools, weaponsOf } from "../../../common/demons/rules/values.ts";
import { ratingsOf } from "../../../common/demons/standing.ts";
import { armLabel, poolId, poolLabel } from "../../../common/demons/written-roller.ts";
import { FIELDS } from "../../../common/pools/rules/effects.ts";
import { say, signed } from "../../../documents/language.ts";
import { has, itemById, type GameActor } from "../../../documents/models.ts";
import { rememberedList } from "../../../documents/prepared.ts";
import { iconPath } from "../../../documents/system-id.ts";
import type { Modifier } from "../../../rolls/roller.ts";
import { isExalt } from "../models/beings.ts";
import { characterOf, traitName } from "../models/character.ts";
import type { Exalt } from "../models/exalt.ts";
import { Foe } from "../models/foe.ts";
import { GearItem } from "../models/items.ts";
import { naturalWeapon, wornShape } from "../models/shapes.ts";
import { abilitiesOf } from "../rules/character.ts";
import { QUALITIES, type Attribute } from "../rules/constants.ts";
import { groupOf } from "../rules/groups.ts";
import type { Trait } from "../rules/traits.ts";
import { abilityOf, weaponFigures, type ExaltWeapon } from "../rules/weapons.ts";
import { factPools } from "./facts.ts";
import { conjuredWeapons, statedFacts } from "./power-pools.ts";

export interface Pool {
  id: string;
  name: string;
  img?: string;
  /** The sources of its dice. If `attribute` is set, an Attribute is added when it is rolled. */
  parts: { label: string; dice: number }[];
  attribute?: Attribute;
  ability?: Trait;
  /** That of the Fact or merit which stands in for an Ability. */
  rating?: number;
  isFact?: boolean;
  /** It is the kind of pool that influence is usually rolled with. */
  isSocial?: boolean;
  weapon?: {
    damage: number;
    isRanged: boolean;
    /** Nobody can be disarmed of it. */
    isUnarmed?: boolean;
    qualities: string[];
    accuracy?: number;
    why?: Record<string, string[]>;
  };
}

export const diceIn = (parts: Pool["parts"]): number => parts.reduce((sum, { dice }) => sum + dice, 0);

export const partText = ({ label, dice }: Pool["parts"][number]): Modifier => ({
  label,
  value: `${dice}`.replace("-", "−"),
});

function weaponPool(exalt: Exalt, weapon: ExaltWeapon, ability: Trait, essence: number): Pool {
  const { attributes } = exalt.system;
  const rating = attributes[weapon.attribute];
  const figures = weaponFigures(weapon, rating, ability, essence);
  const { weaponAccuracy, weaponDamage, effectiveAbility, accuracy, baseDamage } = figures;
  const attribute = traitName(weapon.attribute);
  const outside = { label: say("EH.Reincarnated.Chip.outside"), dice: effectiveAbility - ability.rating };
  const terms = {
    attribute,
    rating,
    ability: ability.name,
    dots: effectiveAbility,
    bonus: signed(weaponAccuracy),
  };
  return {
    id: `weapon-${weapon.id}`,
    name: weapon.name,
    img: weapon.conjured?.img ?? itemById(exalt, weapon.id)?.img ?? iconPath("fist", "silver"),
    ability,
    parts: [
      { label: attribute, dice: rating },
      { label: ability.name, dice: ability.rating },
      ...[outside, { label: weapon.name, dice: weaponAccuracy }].filter(({ dice }) => dice),
    ],
    weapon: {
      accuracy,
      damage: baseDamage,
      isRanged: weapon.isRanged,
      isUnarmed: weapon.weight === "none" || Boolean(weapon.conjured) || weapon.isNatural,
      qualities: QUALITIES.filter((quality) => quality === weapon.bonus),
      why: {
        accuracy: [
          say("EH.Reincarnated.Why.accuracy", terms),
          ...(outside.dice ? [`${signed(outside.dice)} ${outside.label}`] : []),
        ],
        damage: [say("EH.Reincarnated.Why.damage", { damage: weaponDamage, essence })],
      },
    },
  };
}

/** Anyone without a weapon of the unarmed class still has fists. */
function bareHands({ system: { attributes } }: Exalt): ExaltWeapon {
  const name = say("EH.Reincarnated.Gear.Unarmed");
  const attribute = attributes.dexterity > attributes.strength ? "dexterity" : "strength";
  return { id: "bare", name, weight: "none", attribute, isRanged: false, specialty: name, bonus: "" };
}

function exaltPools(exalt: Exalt): Pool[] {
  const character = characterOf(exalt, exalt.system);
  const abilities = abilitiesOf(character);
  const isReady = ({ id }: ExaltWeapon) => {
    const item = itemById(exalt, id);
    return has(item, GearItem) && item.system.isEquipped;
  };
  const shape = wornShape(exalt);
  const ready = shape
    ? [naturalWeapon(exalt, shape)]
    : [...conjuredWeapons(exalt), ...character.weapons.filter(isReady)];
  if (!shape && !ready.some(({ weight }) => weight === "none")) ready.push(bareHands(exalt));
  return [
    ...ready.flatMap((weapon) =>
      abilities
        .filter(({ id }) => id === abilityOf(weapon))
        .map((ability) => weaponPool(exalt, weapon, ability, character.essence)),
    ),
    ...abilities
      .filter(({ kind, rating, isOpen }) => kind !== "supernatural" || (isOpen && rating))
      .map((ability) => {
        const { id, name, attribute, rating } = ability;
        return {
          id,
          name,
          attribute,
          ability,
          isSocial: attribute === "charisma",
          parts: [{ label: name, dice: rating }],
        };
      }),
    ...factPools(exalt),
    ...exalt.system.heldMerits
      .filter(({ isExhausted }) => !isExhausted)
      .map(({ item: { id, name }, rating }): Pool => ({
        id: `merit-${id}`,
        name,
        rating,
        attribute: "charisma",
        parts: [{ label: name, dice: rating }],
      })),
  ];
}

const plainPool = (id: string, name: string, dice: number, weapon?: Pool["weapon"]): Pool => ({
  id,
  name,
  weapon,
  parts: [{ label: name, dice }],
});

function writtenPools(demon: DemonActor): Pool[] {
  const ratings = ratingsOf(demon);
  return [
    ...weaponsOf(ratings).map((arm, index) =>
      plainPool(`weapon-${index}`, armLabel(arm), figureOf(ratings, "accuracy", arm.accuracy).value, {
        damage: ratings.enlightenment,
        isRanged: Boolean(arm.range),
        qualities: [],
      }),
    ),
    ...FIELDS.flatMap((field) =>
      demonPools(ratings, field).map((pool, index) => ({
        ...plainPool(poolId(pool, index), poolLabel(pool), pool.dice),
        isSocial: field === "social",
      })),
    ),
  ];
}

const poolsOfExalt = rememberedList((exalt: Exalt) => [...exaltPools(exalt), ...statedFacts(exalt)]);

export function poolsOf(being: GameActor): Pool[] {
  if (isExalt(being)) return poolsOfExalt(being);
  if (has(being, Demon)) return writtenPools(being);
  if (!has(being, Foe)) return [];
  return being.system.pools.map((pool, index) => {
    const { name, dice: own, isSocial, isWeapon, quality, ...weapon } = pool;
    const dice = own + (isWeapon ? groupOf(being.system.people).dice : 0);
    const qualities = quality ? [quality] : [];
    return {
      ...plainPool(`${index}`, name, dice, isWeapon ? { ...weapon, qualities } : undefined),
      isSocial,
    };
  });
}

/** For `games/reincarnated/rolling/pool-list`: the pool that was `chosen`, or else the largest of those that suit. */
export function choiceOfPool(
  pools: Pool[],
  local: string,
  chosen: string | undefined,
  suits: (pool: Pool) => boolean,
) {
  const plain = pools.filter(({ weapon }) => !weapon);
  const [best] = plain.toSorted(
    (a, b) => Number(suits(b)) - Number(suits(a)) || diceIn(b.parts) - diceIn(a.parts),
  );
  const pool = plain.find(({ id }) => id === chosen) ?? best;
  const options = plain.map(({ id, name }) => ({ id, label: name }));
  return pool && { pool, list: { local, value: pool.id, options } };
}
