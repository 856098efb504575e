/** Which shapes a shapeshifter may take, and what one does to them. The outline gives no figures, so these are ours. */
import { totalOf, type Character } from "./character.ts";
import type { WeaponDamage } from "./combat/attack.ts";
import type { GrantKind } from "./discipline.ts";
import type { ShapeKind, Stat } from "./traits.ts";
import { grantsOf } from "./vitals.ts";

/** In a grant's options, the form that is half one's own and half a shape's. */
export const HYBRID = "hybrid";

/** In a grant's options: its changes take half a minute, and so are no action in a fight. */
export const SLOW = "slow";

/** The kinds of shape that can be worn half-way. */
const BLENDING: readonly ShapeKind[] = ["beast", "giant", "marvel"];

export interface Shape {
  kind: ShapeKind;
  /** Null keeps the wearer's own rating. */
  body: number | null;
  coordination: number | null;
  armour: number;
  /** The name of its natural weapon. Blank if it has none. */
  arms: string;
  damage: WeaponDamage;
  /** The skills that gain `knack` bonus dice. */
  skills: string[];
  knack: number;
  /** It can speak, hold weapons and wear armour. */
  hasHands: boolean;
}

/** The motes that one kind of change costs, or undefined if no rank allows it. */
function lowestPrice(character: Character, option: string, isQuick: boolean): number | undefined {
  const prices = grantsOf(character, "shapes").flatMap(({ options, amount }) =>
    options.includes(option) && !(isQuick && options.includes(SLOW)) ? Math.max(0, amount) : [],
  );
  // A rank that makes a shapeshifter and names no shapes gives beasts, for its own motes.
  const implied = grantsOf(character, "shapeshifter").flatMap(({ step: { rank } }) =>
    option === "beast" && !rank.grants.some(({ kind }) => kind === "shapes") ? (rank.motes ?? 0) : [],
  );
  return [...prices, ...implied].sort((a, b) => a - b)[0];
}

/** The motes that it costs to take a shape of some kind, or undefined if the character cannot. `isQuick` is in one action. */
export function priceOfShape(
  character: Character,
  kind: ShapeKind,
  isHybrid = false,
  isQuick = false,
): number | undefined {
  const whole = lowestPrice(character, kind, isQuick);
  if (!isHybrid || whole === undefined) return whole;
  return BLENDING.includes(kind) ? lowestPrice(character, HYBRID, isQuick) : undefined;
}

export const isShapeshifter = (character: Character): boolean =>
  grantsOf(character, "shapeshifter").length + grantsOf(character, "shapes").length > 0;

/** A character in a shape, with all that their ranks add to it. */
export interface Form extends Pick<Shape, "armour" | "arms" | "damage" | "skills" | "knack" | "hasHands"> {
  stats: Record<Stat, number>;
}

export function formIn(character: Character, shape: Shape, isHybrid: boolean): Form {
  const gifts = (kind: GrantKind) =>
    grantsOf(character, kind).filter(({ options }) => isHybrid || !options.includes(HYBRID));

  const stats = { ...character.stats };
  for (const stat of ["body", "coordination"] as const)
    stats[stat] = Math.max(shape[stat] ?? stats[stat], isHybrid ? stats[stat] : 0);
  for (const stat of Object.keys(stats) as Stat[]) {
    const added = totalOf(gifts("shapeStats").filter(({ options }) => options.includes(stat)));
    stats[stat] = Math.max(0, stats[stat] + added);
  }

  const { damage, arms, skills, knack } = shape;
  const main = damage.killing.byWidth || !damage.shock.byWidth ? "killing" : "shock";
  const plus = Math.max(0, damage[main].plus + totalOf(gifts("shapeDamage")));
  return {
    ...{ stats, arms, skills, knack },
    damage: { ...damage, [main]: { ...damage[main], plus } },
    armour: Math.max(0, shape.armour + totalOf(gifts("shapeArmour"))),
    hasHands: shape.hasHands || isHybrid || gifts("shapeHands").length > 0,
  };
}
