import type { GameActor } from "../../documents/models.ts";
import { amountFor, powersInForce } from "../gear/models/carried.ts";
import { isStandingKind, type StandingKind } from "../gear/rules/powers.ts";
import { bonusesOf, stylesOf } from "../styles/models/held.ts";
import { rankThatApplies, type Occasions } from "../styles/rules/occasions.ts";
import { guardBonuses } from "../styles/rules/style.ts";
import { isHolder } from "../holder/models/state.ts";

export interface StandingBonus {
  name: string;
  kind: StandingKind;
  value: number;
}

/** What powers in force and the Style in guard add to an actor's defences. */
export function standingBonuses(actor: GameActor, facts: Occasions = {}): StandingBonus[] {
  const fromPowers = powersInForce(actor).flatMap(({ power: { name, effects } }) =>
    effects.flatMap(({ who, kind, ...amount }) =>
      who === "bearer" && isStandingKind(kind) ? [{ name, kind, value: amountFor(actor, amount) }] : [],
    ),
  );
  const [bestCover] = fromPowers.filter(({ kind }) => kind === "cover").sort((a, b) => b.value - a.value);
  return [
    ...fromPowers.filter((bonus) => bonus.kind !== "cover" || bonus === bestCover),
    ...guardOf(actor, facts),
  ];
}

function guardOf(actor: GameActor, facts: Occasions): StandingBonus[] {
  if (!isHolder(actor)) return [];
  const { guard } = actor.system.holdings;
  const style = stylesOf(actor).find(({ id }) => id === guard.style);
  if (!style) return [];
  const { abilities, rank, bonusList } = style.system;
  const defensive = bonusesOf(style.system).filter(({ kind }) => isStandingKind(kind));
  const chosen = rankThatApplies(defensive, guard.bonus, facts);
  return guardBonuses({ abilities, rank, bonuses: bonusList }, chosen).map((bonus) => ({
    ...bonus,
    name: style.name,
  }));
}
