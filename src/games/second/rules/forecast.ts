/** The exact outcome of an attack: every count of successes through `blowOf`, and every count of levels after it. */
import { addLoss, blankLosses, mixed, type Outcome } from "../../../common/forecast/rules/outcome.ts";
import { successChances } from "../../../common/forecast/rules/successes.ts";
import {
  blowOf,
  landsUnsoakable,
  type AttackPower,
  type Guard,
  type Perfection,
} from "../../../common/second-combat/rules/blows.ts";
import type { DamageKind } from "../../../common/second-combat/rules/damage.ts";
import { extraLevels } from "../../../common/second-combat/rules/manoeuvres.ts";

export interface Swing {
  readonly dice: number;
  readonly automatic: number;
  readonly singleTens?: boolean;
  readonly weapon: AttackPower & { kind: DamageKind; unsoakable: number; contests?: boolean };
}

export interface Victim {
  readonly health: number;
  readonly isExtra?: boolean;
  /** The health that so many levels of damage take. */
  readonly levelsTaken: (levels: number, kind: DamageKind) => number;
}

export function swingOutcome(
  swing: Swing,
  guard: Guard,
  victim: Victim,
  perfection: Perfection = "",
): Outcome {
  const { dice, automatic, weapon } = swing;
  const losses = blankLosses(victim.health);
  const unsoakable = victim.levelsTaken(weapon.unsoakable, "aggravated");
  // Many counts of successes come to the same damage dice.
  const byDice: number[] = [];
  let hit = 0;
  successChances(dice, !swing.singleTens).forEach((chance, rolled) => {
    const blow = blowOf(Math.max(0, rolled + automatic), weapon, guard, perfection);
    if (!blow.isHit) return addLoss(losses, 0, chance);
    hit += chance;
    // A blow that could not bring unsoakable levels has no damage dice either.
    if (!landsUnsoakable(blow, weapon, perfection)) return addLoss(losses, 0, chance);
    if (victim.isExtra)
      return addLoss(losses, victim.levelsTaken(extraLevels(blow.dice), weapon.kind) + unsoakable, chance);
    byDice[blow.dice] = (byDice[blow.dice] ?? 0) + chance;
  });
  byDice.forEach((chance, damageDice) =>
    successChances(damageDice, false).forEach((share, levels) =>
      addLoss(losses, victim.levelsTaken(levels, weapon.kind) + unsoakable, chance * share),
    ),
  );
  return { hit, losses };
}

/** The chance that a perfect defence holds against a perfect attack. The defender wins a tie. */
export const contestChance = (attacker: number, defender: number): number =>
  successChances(attacker, true).reduce(
    (sum, chance, theirs) =>
      sum +
      chance *
        successChances(defender, true).reduce((won, share, ours) => won + (ours >= theirs ? share : 0), 0),
    0,
  );

export interface Parry {
  /** The guard once so many points are added to its DV. */
  guardAt(raised: number): Guard;
  readonly rolled?: { dice: number; most: number };
  readonly perfection?: Perfection;
  /** The defender's, for a contest. */
  readonly essence: number;
}

/** Against a defence that may roll dice of its own, or be perfect. */
export function parriedOutcome(swing: Swing, parry: Parry, victim: Victim): Outcome {
  const { rolled = { dice: 0, most: 0 }, perfection, essence } = parry;
  const holds = perfection && swing.weapon.contests ? contestChance(swing.weapon.essence, essence) : 1;
  const parts = successChances(rolled.dice, true).flatMap((chance, successes) => {
    const guard = parry.guardAt(Math.min(rolled.most, successes));
    const held = [chance * holds, swingOutcome(swing, guard, victim, perfection)] as const;
    return holds < 1 ? [held, [chance * (1 - holds), swingOutcome(swing, guard, victim)] as const] : [held];
  });
  return mixed(victim.health, parts);
}
