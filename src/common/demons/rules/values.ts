/** The derived values of a Fast Demon. Every division rounds down. */
import {
  BARE_ATTRIBUTE,
  blankMode,
  blankWeapon,
  FED_BY,
  keyed,
  VALUES,
  type Attribute,
  type DamageMode,
  type FastStyle,
  type FedValue,
  type Ratings,
  type Value,
  type DemonWeapon,
} from "./demon.ts";

export interface Pool {
  readonly attribute: Attribute;
  /** Absent when the bare Attribute is rolled. */
  readonly style?: FastStyle;
  readonly dice: number;
}

/** A derived value with the working that explains it. */
export interface Figure {
  readonly value: number;
  /** What the formula gives, which differs from `value` under an override. */
  readonly formula: number;
  readonly pool: Pool;
  /** The weapon's or armour's part. */
  readonly gear: number;
}

export const half = (value: number): number => Math.floor(value / 2);

export const stylesOf = (demon: Ratings, attribute: Attribute): FastStyle[] =>
  demon.styles.filter((style) => style.attribute === attribute);

/** The bare Attribute, then each of its Styles. */
export const poolsOf = (demon: Ratings, attribute: Attribute): Pool[] => [
  { attribute, dice: demon[attribute] },
  ...stylesOf(demon, attribute).map((style) => ({ attribute, style, dice: style.rating })),
];

export const bestPool = (demon: Ratings, attribute: Attribute): Pool =>
  poolsOf(demon, attribute).reduce((best, pool) => (pool.dice > best.dice ? pool : best));

export const feedOf = (pool: Pool): string => pool.style?.id ?? BARE_ATTRIBUTE;

/**
 * The pool that a value is worked out from. If the chosen Style is gone or of another Attribute, it is the best pool.
 */
export function feedingPool(demon: Ratings, value: FedValue): Pool {
  const feed = demon.feeds[value];
  const chosen = feed ? poolsOf(demon, FED_BY[value]).find((pool) => feedOf(pool) === feed) : undefined;
  return chosen ?? bestPool(demon, FED_BY[value]);
}

/** A demon that lists no weapons attacks unarmed. */
export const weaponsOf = (demon: Ratings): DemonWeapon[] =>
  demon.arms.length ? demon.arms : [blankWeapon()];

export const modesOf = (weapon: DemonWeapon): DamageMode[] =>
  weapon.modes.length ? weapon.modes : [blankMode()];

const inHand = (demon: Ratings) => demon.arms[0] ?? blankWeapon();

export const modesInHand = (demon: Ratings): DamageMode[] => modesOf(inHand(demon));

function gearOf(demon: Ratings, value: Value): number {
  const { defence, accuracy, modes } = inHand(demon);
  const parts: Partial<Record<Value, number>> = {
    dv: defence,
    accuracy,
    damage: modes[0]?.damage,
    soak: demon.armour.soak,
  };
  return parts[value] ?? 0;
}

const FORMULAS: Record<Value, (dice: number, gear: number) => number> = {
  joinBattle: half,
  dv: (dice, defence) => half(dice + defence),
  accuracy: (dice, accuracy) => dice + accuracy,
  damage: (dice, damage) => half(dice) + damage,
  soak: (dice, armour) => half(dice) + armour,
  healthLevels: (dice) => dice,
  mdv: (dice, bonus) => half(dice + bonus),
};

export const isFed = (value: Value): value is FedValue => value in FED_BY;

/** What the formula for a value gives with a pool of that size. */
export const formulaWith = (
  demon: Ratings,
  value: Value,
  dice: number,
  gear = gearOf(demon, value),
): number => Math.max(0, FORMULAS[value](dice, gear));

/** A GM's override sets the figure of the weapon in hand. Other weapons and modes shift by the same amount. */
export function figureOf(demon: Ratings, value: Value, gear = gearOf(demon, value)): Figure {
  const pool: Pool = isFed(value)
    ? feedingPool(demon, value)
    : { attribute: "physical", dice: demon.physical };
  const formula = formulaWith(demon, value, pool.dice, gear);
  const override = demon.overrides[value];
  const shift = override === null ? 0 : override - formulaWith(demon, value, pool.dice);
  return { value: Math.max(0, formula + shift), formula, pool, gear };
}

export type Stats = Record<Exclude<Value, "damage">, number> & { damage: number[] };

/** The stat block's figures, with one Damage for each mode of the weapon in hand. */
export const statsOf = (demon: Ratings): Stats => ({
  ...keyed(VALUES, (value) => figureOf(demon, value).value),
  damage: modesInHand(demon).map((mode) => figureOf(demon, "damage", mode.damage).value),
});
