/** The budgets of a new character. Whatever goes past one is paid in bonus points, at the lowest price allowed. */
import { sum, topSum } from "./motes.ts";
import { favours, type Learner } from "./prices.ts";
import { abilityKeys, ATTRIBUTE_GROUPS, isAttribute, type Attribute, type Kind } from "./traits.ts";

const SOLAR_BUDGET = {
  primary: 8,
  secondary: 6,
  tertiary: 4,
  abilities: 17,
  favoured: 3,
  classicAbilities: 28,
  classicFavoured: 5,
  styles: 16,
  backgrounds: 7,
  charms: 10,
  virtues: 5,
  essence: 2,
  bonus: 15,
};

export type Budget = typeof SOLAR_BUDGET;
export const BUDGET_KEYS = Object.keys(SOLAR_BUDGET) as (keyof Budget)[];

const MORTAL_BUDGET = { ...SOLAR_BUDGET, primary: 6, secondary: 4, tertiary: 3, charms: 0, essence: 1 };

const BUDGETS: Partial<Record<Kind, Budget>> = {
  mortal: MORTAL_BUDGET,
  enlightened: MORTAL_BUDGET,
  halfCaste: { ...MORTAL_BUDGET, charms: 4, essence: 2 },
};

export const usualBudget = (kind: Kind): Budget => BUDGETS[kind] ?? SOLAR_BUDGET;

export interface NewCharacter extends Learner {
  attributes: Record<Attribute, number>;
  abilities: Record<string, number>;
  keepsVirtues: boolean;
  virtues: Record<string, number>;
  essence: number;
  willpower: { rating: number };
  /** The rating of each background. */
  backgrounds: number[];
  /** The trait of each Charm and spell. */
  charms: string[];
}

export interface Account {
  allowed: number;
  /** What is left of the budget. */
  left: number;
  bonus: number;
}

const FREE_DOTS = 3;
const FAVOURED_SHARE = 10 / 28;
const PLAIN_WILLPOWER = 5;

const account = (allowed: number, taken: number, priceOfMore: number, bonus = 0): Account => ({
  allowed,
  left: Math.max(0, allowed - taken),
  bonus: bonus + Math.max(0, taken - allowed) * priceOfMore,
});

const lowDots = (ratings: number[]) => sum(ratings.map((rating) => Math.min(rating, FREE_DOTS)));
const highDots = (ratings: number[]) => sum(ratings) - lowDots(ratings);

/** Spends the budget on the dearer dots first, so that bonus points buy the cheaper. `reserved` is for the cheaper only. */
function twoPriced(allowed: number, cheap: [number, number], dear: [number, number], reserved = 0): Account {
  const dearer = account(allowed - reserved, ...dear);
  return { ...account(reserved + dearer.left, ...cheap, dearer.bonus), allowed };
}

/** The group with the most dots takes the largest budget. */
export function attributeAccounts({ attributes }: NewCharacter, { primary, secondary, tertiary }: Budget) {
  const budgets = [primary, secondary, tertiary].sort((a, b) => b - a);
  return Object.entries(ATTRIBUTE_GROUPS)
    .map(([group, keys]) => ({ group, dots: sum(keys.map((key) => Math.max(0, attributes[key] - 1))) }))
    .sort((a, b) => b.dots - a.dots)
    .map(({ group, dots }, place) => ({ group, ...account(budgets[place] ?? 0, dots, 4) }));
}

export function abilityAccount(character: NewCharacter, budget: Budget) {
  const allowed = character.isClassic ? budget.classicAbilities : budget.abilities;
  const ratings = (isFavoured: boolean) =>
    abilityKeys(character.isClassic).flatMap((key) =>
      favours(character, key) === isFavoured ? (character.abilities[key] ?? 0) : [],
    );
  const [favoured, others] = [ratings(true), ratings(false)];
  const hasCasteAbilities = character.casteTraits.some((trait) => !isAttribute(trait));
  const reserved = hasCasteAbilities ? Math.round(allowed * FAVOURED_SHARE) : 0;
  const low = twoPriced(allowed, [lowDots(favoured), 1], [lowDots(others), 2], reserved);
  return {
    ...low,
    bonus: low.bonus + highDots(favoured) + 2 * highDots(others),
    reserved,
    favouredShort: Math.max(0, reserved - lowDots(favoured)),
  };
}

export const startingWillpower = ({
  keepsVirtues,
  virtues,
}: Pick<NewCharacter, "keepsVirtues" | "virtues">) =>
  keepsVirtues ? topSum(Object.values(virtues), 2) : PLAIN_WILLPOWER;

export function accountsOf(character: NewCharacter, budget: Budget) {
  const { backgrounds, charms, keepsVirtues } = character;
  const groups = attributeAccounts(character, budget);
  const total = (field: keyof Account) => sum(groups.map((group) => group[field]));
  const favouredCharms = charms.filter((trait) => favours(character, trait)).length;
  const virtueDots = sum(Object.values(character.virtues).map((rating) => Math.max(0, rating - 1)));
  return {
    attributes: { allowed: total("allowed"), left: total("left"), bonus: total("bonus") },
    abilities: abilityAccount(character, budget),
    virtues: keepsVirtues ? account(budget.virtues, virtueDots, 3) : account(0, 0, 0),
    backgrounds: account(budget.backgrounds, lowDots(backgrounds), 1, 2 * highDots(backgrounds)),
    charms: twoPriced(budget.charms, [favouredCharms, 4], [charms.length - favouredCharms, 5]),
    willpower: account(startingWillpower(character), character.willpower.rating, 2),
    essence: account(budget.essence, character.essence, 7),
  } satisfies Record<string, Account>;
}

export const bonusSpent = (accounts: Record<string, Account>): number =>
  sum(Object.values(accounts).map(({ bonus }) => bonus));
