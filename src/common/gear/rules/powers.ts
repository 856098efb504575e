import { VIRTUES } from "../../principles/rules/principles.ts";

/** Kinds that change one roll. `doubling` adds the raw damage again, so two doublings triple it. */
const ROLL_KINDS = [
  "dice",
  "accuracy",
  "damage",
  "difficulty",
  "success",
  "targetMdv",
  "doubling",
  "unsoakable",
] as const;
export type RollKind = (typeof ROLL_KINDS)[number];

/** Kinds that change a figure which others roll against. Cover adds to DV and MDV, and only the best counts. */
const STANDING_KINDS = ["defence", "mdv", "cover", "soak", "hardness"] as const;
export type StandingKind = (typeof STANDING_KINDS)[number];

/** What magic can do to someone besides wounding them: bend their mind, frighten them, or reshape them. */
export type Peril = "mind" | "fear" | "shaping";

/** Kinds that make someone immune. They have no amount. */
export const WARDS = { wardsMind: "mind", wardsFear: "fear", wardsShaping: "shaping" } as const;
const WARD_KINDS = Object.keys(WARDS) as (keyof typeof WARDS)[];

/** `motes` enlarges the bearer's own pool, and `respiration` is the motes that return to it each hour. */
const POOL_KINDS = ["motes", "respiration"] as const;
export type PoolKind = (typeof POOL_KINDS)[number];

export const EFFECT_KINDS = [
  ...ROLL_KINDS,
  ...STANDING_KINDS,
  "might",
  ...POOL_KINDS,
  ...WARD_KINDS,
] as const;
export const SUBJECTS = ["bearer", "allies", "foes"] as const;
export const ROLLS = ["any", "attack", "combat", "social", "valour", "fire"] as const;
export const TRAITS = ["", "essence", ...VIRTUES] as const;
export type Trait = Exclude<(typeof TRAITS)[number], "">;

/** "constant" is always in force, "switched" until switched off, and "situational" is a chip to arm for one roll. */
export const MODES = ["constant", "switched", "situational"] as const;

export const PERFECTS = ["parry", "hit"] as const;

export interface PowerEffect {
  kind: (typeof EFFECT_KINDS)[number];
  value: number;
  /** One of the bearer's traits that the value is multiplied by. */
  per: (typeof TRAITS)[number];
  who: (typeof SUBJECTS)[number];
  rolls: (typeof ROLLS)[number];
}

export interface Power {
  mode: (typeof MODES)[number];
  needsAttunement: boolean;
  on: boolean;
  /** The GM has switched this power off, whatever its bearer does. */
  withheld: boolean;
}

export const isRollKind = (kind: string): kind is RollKind => ROLL_KINDS.some((known) => known === kind);
export const isStandingKind = (kind: string): kind is StandingKind =>
  STANDING_KINDS.some((known) => known === kind);

export const isWardKind = (kind: string): kind is keyof typeof WARDS => Object.hasOwn(WARDS, kind);

/** Whether the bearer could call on a power. */
export const isUsable = (power: Power, attuned: boolean): boolean =>
  !power.withheld && (attuned || !power.needsAttunement);

export const inForce = (power: Power, attuned: boolean): boolean =>
  isUsable(power, attuned) && (power.mode === "constant" || (power.mode === "switched" && power.on));

export const amountOf = (
  { value, per }: Pick<PowerEffect, "value" | "per">,
  traitOf: (trait: Trait) => number,
): number => (per ? value * traitOf(per) : value);

export const MAX_SOCKETS = 20;
const MOTES_PER_STONE_DOT = 2;

/** The motes that hearthstones in an attuned artifact restore each hour. */
export const stoneRespiration = (stones: readonly { rating: number }[]): number =>
  stones.reduce((motes, { rating }) => motes + rating * MOTES_PER_STONE_DOT, 0);

export interface Reservoir {
  motes: number;
  perStoneDot: number;
}

/** How many motes an artifact's own pool holds. */
export const reservoirSize = (
  { motes, perStoneDot }: Reservoir,
  stones: readonly { rating: number }[],
): number => stones.reduce((size, { rating }) => size + rating * perStoneDot, motes);

/** What is known of a roll when its bonuses are gathered. */
export interface RollFacts {
  kind: "check" | "attack" | "influence";
  field?: string;
  virtue?: string;
  /** The item that an attack is made with. */
  weaponId?: string;
}

const BLOW_KINDS: readonly PowerEffect["kind"][] = ["accuracy", "damage", "doubling", "unsoakable"];

/** Whether an effect applies only to attacks. On a weapon, it then applies only to attacks with that weapon. */
export const isAttackOnly = ({ kind, rolls }: Pick<PowerEffect, "kind" | "rolls">): boolean =>
  rolls === "attack" || BLOW_KINDS.includes(kind);

/** Whether an effect applies to a roll. Every physical roll counts as "combat". A player arms one against fire. */
export function reaches(rolls: PowerEffect["rolls"], { kind, field, virtue }: RollFacts): boolean {
  return {
    any: true,
    attack: kind === "attack",
    combat: kind === "attack" || field === "physical",
    social: kind === "influence" || field === "social",
    valour: virtue === "valour",
    fire: kind === "check",
  }[rolls];
}
