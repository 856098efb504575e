/** The exact outcomes of a Strike and a Maneuver, and how a fighter's turns divide between them. */
import { addLoss, blankLosses, mixed, type Outcome } from "../../../common/forecast/rules/outcome.ts";
import { successChances } from "../../../common/forecast/rules/successes.ts";
import { STRIKE_IMPULSE } from "./acts.ts";

export interface Swing {
  dice: number;
  automatic: number;
  baseDamage: number;
}

export interface Mark {
  health: number;
  defence: number;
  isLesser: boolean;
}

/** The Impulse at which a fighter is taken to stop building it, and Strike. */
export const READY_IMPULSE = 5;

function eachScore({ dice, automatic }: Swing, visit: (successes: number, chance: number) => void): void {
  successChances(dice, true).forEach((chance, rolled) => visit(Math.max(0, rolled + automatic), chance));
}

function chanceToReach(swing: Swing, defence: number): number {
  let hit = 0;
  eachScore(swing, (successes, chance) => (hit += successes >= defence ? chance : 0));
  return hit;
}

export function strikeOutcome(swing: Swing, impulse: number, { health, defence }: Mark): Outcome {
  const hit = chanceToReach(swing, defence);
  const losses = blankLosses(health);
  addLoss(losses, 0, Math.max(0, 1 - hit));
  successChances(impulse, true).forEach((chance, rolled) =>
    addLoss(losses, rolled + swing.baseDamage, hit * chance),
  );
  return { hit, losses };
}

/** A Maneuver cannot miss, so its `hit` is the chance that it wounds. It wounds only a Lesser Foe. */
export function maneuverOutcome(swing: Swing, { health, defence, isLesser }: Mark): Outcome {
  const losses = blankLosses(health);
  eachScore(swing, (successes, chance) => addLoss(losses, isLesser ? successes - defence : 0, chance));
  return { hit: isLesser ? chanceToReach(swing, defence + 1) : 0, losses };
}

export interface Rhythm {
  strike: Swing;
  maneuver: Swing;
  /** What it starts with. */
  impulse: number;
}

/** The chance of holding each amount of Impulse one turn later. */
function afterTurn(held: number[], { maneuver }: Rhythm, hit: number): number[] {
  const next: number[] = [];
  const add = (impulse: number, chance: number) => (next[impulse] = (next[impulse] ?? 0) + chance);
  held.forEach((chance, impulse) => {
    if (impulse < READY_IMPULSE)
      return eachScore(maneuver, (gain, share) => add(impulse + gain, chance * share));
    add(0, chance * hit);
    add(impulse - STRIKE_IMPULSE, chance * (1 - hit));
  });
  return next;
}

/** An average one of the turns from `first` to `last`, counted from 0, of a fighter who Strikes whenever it is ready. */
export function turnOutcome(rhythm: Rhythm, mark: Mark, first: number, last: number): Outcome {
  const hit = chanceToReach(rhythm.strike, mark.defence);
  const mean: number[] = [];
  let held = Object.assign(Array<number>(), { [rhythm.impulse]: 1 });
  for (let turn = 0; turn <= last; turn++) {
    if (turn > 0) held = afterTurn(held, rhythm, hit);
    if (turn >= first)
      held.forEach((chance, at) => (mean[at] = (mean[at] ?? 0) + chance / (last - first + 1)));
  }
  const maneuver = maneuverOutcome(rhythm.maneuver, mark);
  const parts = mean.flatMap((chance, impulse) => [
    [chance, impulse < READY_IMPULSE ? maneuver : strikeOutcome(rhythm.strike, impulse, mark)] as const,
  ]);
  return mixed(mark.health, parts);
}
