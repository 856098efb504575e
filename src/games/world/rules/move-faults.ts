/** The parts of a move that, as it is written so far, can never happen. */
import { altered, type Alteration, type MoveEffect, type MoveRules, type Outcome } from "./moves.ts";

const MOVE_FAULTS = [
  "needsRoll",
  "summonsWithoutRoll",
  "optionsUnasked",
  "nothingToPick",
  "resistWithoutMove",
  "notOfferedOnHarm",
  "noEntryUsed",
  "noListToRoll",
  "altersNothing",
  "addedOptionsUnasked",
  "nothingAddedToPick",
  "alteredNotOfferedOnHarm",
  "alteredUsesNoEntry",
] as const;
export type MoveFault = (typeof MOVE_FAULTS)[number];

interface Written extends MoveRules {
  stat: string;
  summons: string;
  answersHarm: boolean;
  records: string;
  recordsRoll: boolean;
  alters: Alteration[];
}

export const hasContent = ({ text, effects, picks }: Outcome): boolean =>
  Boolean(text || effects.length || picks.length);

const effectsIn = ({ outcomes, options }: MoveRules): MoveEffect[] =>
  [...Object.values(outcomes), ...options].flatMap(({ effects }) => effects);

/** A move without a roll always comes off, so it has no use for these results. */
export const needsRoll = ({ outcomes: { weak, miss } }: MoveRules): boolean => [weak, miss].some(hasContent);

const does = (rules: MoveRules, ...kinds: MoveEffect["kind"][]): boolean =>
  effectsIn(rules).some(({ kind }) => kinds.includes(kind));

const picksIn = ({ outcomes }: MoveRules) => Object.values(outcomes).flatMap(({ picks }) => picks);

/** Ruling out and shortlisting only narrow the options: one happens when somebody takes it. */
const takesOptions = (rules: MoveRules): boolean => picksIn(rules).some(({ mode }) => mode === "take");

/** `find` gives the move of a key. A change to a move that it does not know is not judged. */
export function faultsOf(move: Written, find: (key: string) => Written | undefined): MoveFault[] {
  const changes = move.alters.flatMap((added) => {
    const base = find(added.move);
    return base ? { added, base, whole: altered(base, [added]) } : [];
  });
  const faults: Record<MoveFault, unknown> = {
    needsRoll: !move.stat && needsRoll(move),
    summonsWithoutRoll: !move.stat && move.summons,
    optionsUnasked: move.options.length && !takesOptions(move),
    nothingToPick: picksIn(move).length && !move.options.length,
    resistWithoutMove: [move, ...move.alters]
      .flatMap(effectsIn)
      .some((one) => one.kind === "resist" && !one.move),
    notOfferedOnHarm: does(move, "avert", "defer") && !move.answersHarm,
    noEntryUsed: does(move, "release") && !move.recordsRoll,
    noListToRoll: move.recordsRoll && !move.records && !does(move, "record"),
    altersNothing: move.alters.some((alteration) => !alteration.move),
    addedOptionsUnasked: changes.some(({ added, whole }) => added.options.length && !takesOptions(whole)),
    nothingAddedToPick: changes.some(({ added, whole }) => picksIn(added).length && !whole.options.length),
    alteredNotOfferedOnHarm: changes.some(
      ({ added, base }) => does(added, "avert", "defer") && !base.answersHarm,
    ),
    alteredUsesNoEntry: changes.some(({ added, base }) => does(added, "release") && !base.recordsRoll),
  };
  return MOVE_FAULTS.filter((fault) => faults[fault]);
}
