/** Buying and refunding. The builder and the sheet both go through here, so their prices cannot differ. */
import { balanceOf, recordPurchase, removePurchase, setStart } from "../../../common/ledger/rules/ledger.ts";
import { isOpenTo } from "./access.ts";
import {
  NO_PROGRESS,
  progressIn,
  untrained,
  type Character,
  type CharacterData,
  type Progress,
} from "./character.ts";
import { WORX } from "./constants.ts";
import {
  floorOf,
  idOf,
  offerFor,
  openExcellencies,
  ratingOf,
  traitOf,
  traitsOf,
  type Trait,
} from "./prices.ts";
import { violationIf, type RuleViolation } from "./requirements.ts";
import { SKILL_KEYS, type CharacterKind } from "./traits.ts";
import { rememberingGrants } from "./vitals.ts";
import { grantsOf, vitalsOf } from "./vitals.ts";

export const startingXp = (kind: CharacterKind): number =>
  WORX.startingXp[kind === "mortal" ? "mortal" : "other"];

export const progressDraft = (draft: CharacterData, key: string): Progress =>
  (draft.paths[key] ??= structuredClone(NO_PROGRESS));

function store(draft: Character, trait: Trait, rating: number): void {
  if (trait.of === "essence") draft.essence = rating;
  else if (trait.of === "stat") draft.stats[trait.key] = rating;
  else if (trait.of === "path") progressDraft(draft, trait.key).ranks = rating;
  else {
    const skill = SKILL_KEYS.find((key) => key === trait.key);
    const held = draft.skills[trait.key] ?? (skill && untrained(skill));
    if (!held) return;
    if (trait.of === "skill") held.rating = rating;
    else if (rating) held.excellency[trait.type] = rating;
    else delete held.excellency[trait.type];
    draft.skills[trait.key] = held;
  }
}

/** The first virtue learned is the primary one until the player picks another. */
function settlePrimary(draft: Character): void {
  const ranks = (key: string) => progressIn(draft, key).ranks;
  if (ranks(draft.primaryVirtue)) return;
  const virtues = draft.disciplines.filter(({ group, key }) => group === "virtue" && ranks(key));
  draft.primaryVirtue = virtues.sort((a, b) => ranks(b.key) - ranks(a.key))[0]?.key ?? "";
}

/** Sets a rating without any charge. A pool that grows or shrinks keeps the number of motes spent. */
export function setRating(draft: Character, trait: Trait, rating: number): void {
  const before = vitalsOf(draft).maxMotes;
  store(draft, trait, rating);
  settlePrimary(draft);
  // Buying or refunding a retrofitted path, or losing the power to retrofit, ends every retrofit.
  if (trait.of === "path" && (progressIn(draft, trait.key).shift || !grantsOf(draft, "retrofit").length))
    for (const progress of Object.values(draft.paths)) progress.shift = 0;
  draft.motes.value = Math.max(0, draft.motes.value + vitalsOf(draft).maxMotes - before);
}

export interface TraitViolation {
  trait: Trait;
  rating: number;
  violation: RuleViolation;
}

/** For each trait that breaks a rule, the rules that its highest such point breaks. */
export function traitViolationsOf(character: Character): TraitViolation[] {
  const buyer = rememberingGrants(character);
  return traitsOf(character).flatMap((trait) => {
    for (let rating = ratingOf(character, trait); rating > floorOf(trait); rating--) {
      const { violations } = offerFor(buyer, trait, rating);
      if (violations.length) return violations.map((violation) => ({ trait, rating, violation }));
    }
    return [];
  });
}

export interface Order {
  trait: Trait;
  rating: number;
  /** What the ledger calls the trait. */
  name: string;
  at: number;
  isFree?: boolean;
}

/**
 * Buys or refunds a trait, point by point, up or down to a rating. It always goes through, and returns
 * the XP that it took, so that the caller can weigh the result before storing it.
 */
export function trade(draft: Character, { trait, rating, name, at, isFree }: Order): number {
  const before = balanceOf(draft.ledger);
  const id = idOf(trait);
  for (let next = ratingOf(draft, trait) + 1; next <= rating; next++) {
    const price = isFree ? "gift" : offerFor(draft, trait, next).price;
    recordPurchase(draft.ledger, { trait: id, rating: next, price, reason: name, at });
    setRating(draft, trait, next);
  }
  for (let held = ratingOf(draft, trait); held > Math.max(rating, floorOf(trait)); held--) {
    removePurchase(draft.ledger, id, held);
    setRating(draft, trait, held - 1);
  }
  return before - balanceOf(draft.ledger);
}

/** Charges every purchase its price as things now stand, so that the order of choices in the builder does not matter. */
export function reprice(draft: Character): void {
  for (const entry of Object.values(draft.ledger)) {
    const trait = entry.kind === "purchase" && traitOf(entry.trait);
    if (trait) entry.amount = 0 - offerFor(draft, trait, entry.rating).price;
  }
}

/** A character who is still being made also gets that kind's starting XP, and a refund of the paths and dice closed to it. */
export function setCharacterKind(draft: Character, kind: CharacterKind): void {
  if (kind !== draft.kind) draft.caste = "";
  draft.kind = kind;
  if (draft.built) return;
  setStart(draft.ledger, startingXp(kind));
  for (const { key, name } of draft.disciplines.filter(
    (path) => !isOpenTo(path, kind) && draft.paths[path.key],
  ))
    trade(draft, { trait: { of: "path", key }, rating: 0, name, at: 0 });
  const open = openExcellencies(draft);
  for (const trait of traitsOf(draft))
    if (trait.of === "excellency" && !open.includes(trait.type))
      trade(draft, { trait, rating: 0, name: "", at: 0 });
  draft.motes.value = vitalsOf(draft).maxMotes;
}

export const debtViolations = (character: CharacterData): RuleViolation[] =>
  violationIf(balanceOf(character.ledger) < 0, "EH.Worx.Lock.Xp", { amount: -balanceOf(character.ledger) });

/** Records the GM's leave for these ratings. Higher ratings are still checked. */
export function allow(draft: CharacterData, violations: Pick<TraitViolation, "trait" | "rating">[]): void {
  for (const { trait, rating } of violations)
    draft.allowed[idOf(trait)] = Math.max(rating, draft.allowed[idOf(trait)] ?? 0);
}

/** Whether a retrofit may move a path by one rank in a direction. */
export function canShift(character: Character, key: string, by: 1 | -1): boolean {
  const path = character.disciplines.find((other) => other.key === key);
  const { ranks, shift } = progressIn(character, key);
  if (!path || path.group === "advantage" || !ranks || shift === by) return false;
  return by < 0 || path.ranks[ranks + shift]?.unwritten === false;
}

/** Lowers one path by a rank to raise another. Returns false, changing nothing, if the rules forbid it. */
export function retrofit(draft: Character, lowered: string, raised: string): boolean {
  const isLegal = lowered !== raised && canShift(draft, lowered, -1) && canShift(draft, raised, 1);
  if (!isLegal || !grantsOf(draft, "retrofit").length) return false;
  progressDraft(draft, lowered).shift--;
  progressDraft(draft, raised).shift++;
  return true;
}
