/** The range chip, and what it does to missiles. */
import { yardsTo } from "../../../common/map/distance.ts";
import { outOfRange, RANGE_CHIP, rangeChip } from "../../../common/map/range-chip.ts";
import { say } from "../../../documents/language.ts";
import type { GameActor } from "../../../documents/models.ts";
import type { Chip, Tray } from "../../../rolls/roller.ts";
import { optionsOf } from "../../../ui/context.ts";
import { bandAt, BANDS, rangeDifficulty } from "../rules/combat/range.ts";
import type { Action } from "./fighters/fighter.ts";
import { source, type Source } from "./sources.ts";

export function rangeChips(actor: GameActor, targets: GameActor[], actions: Action[]): Chip[] {
  if (!actions.some(({ range }) => range)) return [];
  const yards = yardsTo(actor, targets).at(-1);
  const measured = yards === undefined ? undefined : { band: bandAt(yards), yards };
  return [rangeChip(optionsOf(BANDS, "EH.Map.Worx"), measured)];
}

function difficultyFor({ range }: Action, tray: Tray): number | undefined {
  const band = BANDS.find((known) => known === tray.choice(RANGE_CHIP));
  return band && range ? rangeDifficulty(band, range) : 0;
}

/** Several actions share one roll, so the hardest shot counts. */
export function rangeSources(actions: Action[], tray: Tray): Source[] {
  const difficulty = Math.max(0, ...actions.map((action) => difficultyFor(action, tray) ?? 0));
  return difficulty ? [source(say("EH.Map.Range"), { difficulty }, "range")] : [];
}

export const reaches = (action: Action, tray: Tray): boolean => difficultyFor(action, tray) !== undefined;

export function requireRange(actions: Action[], tray: Tray): void {
  const short = actions.find((action) => !reaches(action, tray));
  if (short) throw outOfRange(short.label);
}
