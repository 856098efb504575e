import type { Weight } from "../../gear/rules/lines.ts";
import { isStandingKind, type StandingKind } from "../../gear/rules/powers.ts";
import { sharesAbility } from "./abilities.ts";

export const RANK_KEYS = ["first", "second", "third"] as const;
export const MAX_RANK = RANK_KEYS.length;
export const STARTING_DOTS = 16;

/** `defence` and `mdv` add to a pool before it is halved; `targetMdv` moves the other side's finished MDV. */
export const BONUS_KINDS = [
  "other",
  "dice",
  "accuracy",
  "defence",
  "damage",
  "soak",
  "difficulty",
  "success",
  "mdv",
  "targetMdv",
] as const;
export type BonusKind = (typeof BONUS_KINDS)[number];

export interface Bonus {
  kind: BonusKind;
  value: number;
  /** The condition, or the whole rule when the kind is "other". */
  when: string;
}

/** The heaviest armour that a Style allows. "unhindering" is any armour without a mobility penalty. */
export const ARMOUR_LIMITS = ["any", "medium", "light", "unhindering", "none"] as const;
export type ArmourLimit = (typeof ARMOUR_LIMITS)[number];

/** A Style as it is written down, before anyone has learnt it. */
export interface StyleText {
  name: string;
  otherNames: string[];
  abilities: string[];
  /** Plain text, a paragraph to a line. */
  description: string;
  /** One for each rank, in order. */
  bonuses: Bonus[];
}

/** What few pasted Styles mention. */
export interface StyleDetails {
  formWeapons: string;
  restrictions: string;
  armourLimit: ArmourLimit;
  peaceful: boolean;
  language: { tongue: string; close: string[]; distant: string[] };
}

export const NO_DETAILS: StyleDetails = {
  formWeapons: "",
  restrictions: "",
  armourLimit: "any",
  peaceful: false,
  language: { tongue: "", close: [], distant: [] },
};

export const NO_BONUS: Bonus = { kind: "other", value: 0, when: "" };

export function usualValue(kind: BonusKind): number {
  if (kind === "other") return 0;
  return kind === "difficulty" || kind === "targetMdv" ? -1 : 1;
}

export const isBlank = ({ kind, value, when }: Bonus): boolean => !when && (kind === "other" || !value);

/** The bonuses that a rank has unlocked, each with the rank that unlocks it. */
export const unlocked = (bonuses: readonly Bonus[], rank: number) =>
  bonuses
    .slice(0, rank)
    .map((bonus, index) => ({ ...bonus, rank: index + 1 }))
    .filter((bonus) => !isBlank(bonus));

export function allowsArmour(limit: ArmourLimit, worn: { weight: Weight; mobility: number }): boolean {
  if (limit === "unhindering") return worn.mobility === 0;
  if (limit === "medium") return worn.weight !== "heavy";
  return limit === "light" ? worn.weight === "light" : limit === "any";
}

const GUARDING_ABILITIES = {
  defence: ["melee", "athletics"],
  mdv: ["presence", "expression", "politics"],
} as const;

/**
 * What defending with a Style adds: its rank, as a specialty would, to each defence that one of its Abilities
 * feeds, and the bonus of the chosen rank if that is a defensive one.
 */
export function guardBonuses(
  style: { abilities: readonly string[]; rank: number; bonuses: readonly Bonus[] },
  chosenRank: number,
): { kind: StandingKind; value: number }[] {
  const pools = (["defence", "mdv"] as const)
    .filter((kind) => style.rank > 0 && sharesAbility(style.abilities, GUARDING_ABILITIES[kind]))
    .map((kind) => ({ kind, value: style.rank }));
  const chosen = unlocked(style.bonuses, style.rank).find(({ rank }) => rank === chosenRank);
  return chosen && isStandingKind(chosen.kind)
    ? [...pools, { kind: chosen.kind, value: chosen.value }]
    : pools;
}
