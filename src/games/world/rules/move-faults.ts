/** The parts of a move that, as it is written so far, can never happen. */
import type { Alteration, MoveEffect, MoveRules, Outcome } from "./moves.ts";

export const MOVE_FAULTS = [
  "needsRoll",
  "summonsWithoutRoll",
  "optionsUnasked",
  "nothingToPick",
  "resistWithoutMove",
  "notOfferedOnHarm",
  "noEntryUsed",
  "altersNothing",
] as const;
export type MoveFault = (typeof MOVE_FAULTS)[number];

interface Written extends MoveRules {
  stat: string;
  summons: string;
  answersHarm: boolean;
  recordsRoll: boolean;
  alters: Alteration[];
}

export const hasContent = ({ text, effects, picks }: Outcome): boolean =>
  Boolean(text || effects.length || picks.length);

export const effectsIn = ({ outcomes, options }: MoveRules): MoveEffect[] =>
  [...Object.values(outcomes), ...options].flatMap(({ effects }) => effects);

/** A move without a roll always comes off, so it has no use for these results. */
export const needsRoll = ({ outcomes: { weak, miss } }: MoveRules): boolean => [weak, miss].some(hasContent);

export function faultsOf(move: Written): MoveFault[] {
  const does = (...kinds: MoveEffect["kind"][]) => effectsIn(move).some(({ kind }) => kinds.includes(kind));
  const asks = Object.values(move.outcomes).some(({ picks }) => picks.length);
  const faults: Record<MoveFault, unknown> = {
    needsRoll: !move.stat && needsRoll(move),
    summonsWithoutRoll: !move.stat && move.summons,
    optionsUnasked: move.options.length && !asks,
    nothingToPick: asks && !move.options.length,
    resistWithoutMove: [move, ...move.alters]
      .flatMap(effectsIn)
      .some((one) => one.kind === "resist" && !one.move),
    notOfferedOnHarm: does("avert", "defer") && !move.answersHarm,
    noEntryUsed: does("release") && !move.recordsRoll,
    altersNothing: move.alters.some((alteration) => !alteration.move),
  };
  return MOVE_FAULTS.filter((fault) => faults[fault]);
}
