/** The exact outcome of an attack: every count of successes through `blowOf`, and every count of levels after it. */
import { addLoss, blankLosses, type Outcome } from "../../../common/forecast/rules/outcome.ts";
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

/** One way in which an attack may be met, and its chance. */
interface Meeting {
  chance: number;
  guard: Guard;
  perfection?: Perfection;
}

function outcomeOver(meetings: Meeting[], swing: Swing, victim: Victim): Outcome {
  const { dice, automatic, weapon } = swing;
  const losses = blankLosses(victim.health);
  const unsoakable = victim.levelsTaken(weapon.unsoakable, "aggravated");
  // Many meetings and counts of successes come to the same damage dice, which are worked out once.
  const byDice: number[] = [];
  let hit = 0;
  for (const { chance: met, guard, perfection = "" } of meetings)
    successChances(dice, !swing.singleTens).forEach((share, rolled) => {
      const chance = met * share;
      const blow = blowOf(Math.max(0, rolled + automatic), weapon, guard, perfection);
      if (!blow.isHit) return addLoss(losses, 0, chance);
      hit += chance;
      // A blow that could not bring unsoakable levels has no damage dice either.
      if (!landsUnsoakable(blow, weapon, perfection)) return addLoss(losses, 0, chance);
      if (victim.isExtra)
        return addLoss(losses, victim.levelsTaken(extraLevels(blow.dice), weapon.kind) + unsoakable, chance);
      byDice[blow.dice] = (byDice[blow.dice] ?? 0) + chance;
    });
  const byLevels: number[] = [];
  byDice.forEach((chance, damageDice) =>
    successChances(damageDice, false).forEach(
      (share, levels) => (byLevels[levels] = (byLevels[levels] ?? 0) + chance * share),
    ),
  );
  byLevels.forEach((chance, levels) =>
    addLoss(losses, victim.levelsTaken(levels, weapon.kind) + unsoakable, chance),
  );
  return { hit, losses };
}

export const swingOutcome = (swing: Swing, guard: Guard, victim: Victim, perfection?: Perfection): Outcome =>
  outcomeOver([{ chance: 1, guard, perfection }], swing, victim);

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
  const byRaise: number[] = [];
  successChances(rolled.dice, true).forEach((chance, successes) => {
    const raised = Math.min(rolled.most, successes);
    byRaise[raised] = (byRaise[raised] ?? 0) + chance;
  });
  const meetings = byRaise.flatMap((chance, raised) => {
    const guard = parry.guardAt(raised);
    const held = { chance: chance * holds, guard, perfection };
    return holds < 1 ? [held, { chance: chance * (1 - holds), guard }] : [held];
  });
  return outcomeOver(meetings, swing, victim);
}
