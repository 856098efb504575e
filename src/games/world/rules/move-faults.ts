/** The parts of a move that could never happen. The editor refuses an entry that would add one. */
import {
  altered,
  completed,
  effectsIn,
  hasContent,
  lacksAmount,
  type Alteration,
  type MoveRules,
  type Pick,
} from "./moves.ts";
import { traitKey, type Trait } from "./traits.ts";

const MOVE_FAULTS = [
  "needsRoll",
  "nothingToPick",
  "choiceReplaced",
  "noAmount",
  "altersNothing",
  "twinTraits",
] as const;
export type MoveFault = (typeof MOVE_FAULTS)[number];

export interface Written extends MoveRules {
  stat: string;
  alters: Alteration[];
  traits: Trait[];
}

function runsOut(picks: Pick[], options: number): boolean {
  let left = options;
  return picks.some(({ mode, count }) => {
    if (left <= 0) return true;
    left = mode === "offer" ? Math.min(left, count) : left - count;
    return false;
  });
}

/** The results in which a step of choosing finds no option left. */
function starvedIn(rules: MoveRules): number {
  const { outcomes, options } = completed(rules);
  return Object.values(outcomes).filter(({ picks }) => runsOut(picks, options.length)).length;
}

/** A tier's own choices replace those of "any hit". Without a roll, the only tier is the strong one. */
const isReplaced = ({ outcomes: { hit, strong, weak } }: MoveRules, isRolled: boolean): boolean =>
  [hit, strong, ...(isRolled ? [weak] : [])].every(({ picks }) => picks.length);

/**
 * A fault is listed once for each part that has it. `find` gives the move of a key; the choices of a change to a move
 * that it does not know are not judged.
 */
export function faultsOf(move: Written, find: (key: string) => MoveRules | undefined): MoveFault[] {
  const { stat, outcomes, alters, traits } = move;
  const addedStarved = alters.map((added) => {
    const base = find(added.move);
    return base ? Math.max(0, starvedIn(altered(base, [added])) - starvedIn(base)) : 0;
  });
  const counts: Record<MoveFault, number> = {
    needsRoll: stat ? 0 : [outcomes.weak, outcomes.miss].filter(hasContent).length,
    nothingToPick: addedStarved.reduce((sum, count) => sum + count, starvedIn(move)),
    choiceReplaced:
      Number(isReplaced(move, Boolean(stat))) + alters.filter((added) => isReplaced(added, true)).length,
    noAmount: [move, ...alters].flatMap(effectsIn).filter(lacksAmount).length,
    altersNothing: alters.filter((alteration) => !alteration.move).length,
    twinTraits: traits.length - new Set(traits.map((trait) => traitKey({ name: "" }, trait))).size,
  };
  return MOVE_FAULTS.flatMap((fault) => Array<MoveFault>(counts[fault]).fill(fault));
}

/** A fault that is listed more often than it was. */
export function addedFault(before: MoveFault[], after: MoveFault[]): MoveFault | undefined {
  const timesIn = (faults: MoveFault[], fault: MoveFault) => faults.filter((each) => each === fault).length;
  return after.find((fault) => timesIn(after, fault) > timesIn(before, fault));
}
