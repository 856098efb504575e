/** Sorts a Charm's effects into those that change its user's own rolls, and those that must be carried out. */
import type { RollKind } from "../../../common/pools/rules/effects.ts";
import {
  DEEDS,
  GIFTS,
  READINGS,
  type Amounts,
  type CharmEffect,
  type CharmEffectKind,
  type Moment,
} from "./charm-effects.ts";

/** An effect whose amount is worked out for one user. */
export type RatedEffect = Required<Omit<CharmEffect, "plus">>;

export const ratedEffects = (
  effects: readonly CharmEffect[],
  ratings: { essence: number; trait: number },
): RatedEffect[] =>
  effects.map(({ kind, amount, plus, who = "", when = "", detail = "" }) => ({
    kind,
    who,
    when,
    detail,
    amount: amount + (plus ? ratings[plus] : 0),
  }));

export const isAmong = <Kind extends CharmEffectKind>(
  kinds: readonly Kind[],
  kind: CharmEffectKind,
): kind is Kind => kinds.some((known) => known === kind);

const CARRIED_OUT = new Set<CharmEffectKind>([...DEEDS, ...GIFTS, ...READINGS, "trial"]);

/** Any other effect that is for someone else is laid on them as a boon, and so is carried out too. */
export const isCarriedOut = ({ kind, who }: Pick<CharmEffect, "kind" | "who">): boolean =>
  CARRIED_OUT.has(kind) || Boolean(who);

export function ownAmounts(effects: readonly RatedEffect[]): Amounts {
  const amounts: Amounts = {};
  for (const effect of effects)
    if (!isCarriedOut(effect)) amounts[effect.kind] = (amounts[effect.kind] ?? 0) + effect.amount;
  return amounts;
}

const MOMENT_OF: Record<RollKind, Moment> = { check: "success", attack: "hit", influence: "sway" };

export const followsRoll = (when: Moment, roll: RollKind): boolean =>
  when === "success" || when === MOMENT_OF[roll];

export const followsAnyRoll = (when: Moment): boolean => Object.values(MOMENT_OF).includes(when);

/** The steps of an attack that belong to the attacker. */
export const isAttackersStep = (step: number): boolean => step === 1 || step === 3 || step === 4;
