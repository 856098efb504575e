/** The range chip of those who roll success pools. Each weapon has its own range, so the map's choice is a distance. */
import { say } from "../../documents/language.ts";
import type { GameActor } from "../../documents/models.ts";
import type { Chip, Tray } from "../../rolls/roller.ts";
import { yardsTo } from "../map/distance.ts";
import { RANGE_CHIP, rangeChip } from "../map/range-chip.ts";
import { rangePenalty } from "./rules/range.ts";

const MEASURED = "measured";
const PENALTIES: Record<string, number> = { double: 1, triple: 2 };

/** `ranges` are those of the actor's weapons, in yards; 0 for a weapon that has none. */
export function rangeChips(actor: GameActor, targets: GameActor[], ranges: number[]): Chip[] {
  if (!ranges.some(Boolean)) return [];
  const bands = Object.keys(PENALTIES).map((id) => ({ id, label: say(`EH.Map.Pool.${id}`) }));
  const yards = yardsTo(actor, targets).at(-1);
  if (yards === undefined) return [rangeChip(bands)];
  const measured = { id: MEASURED, label: say("EH.Map.Yards", { yards: Math.ceil(yards) }) };
  return [rangeChip([...bands, measured], { band: MEASURED, yards })];
}

/** The successes that the armed range takes from a weapon. Undefined if it cannot reach. */
export function lostToRange(actor: GameActor, tray: Tray, range = 0): number | undefined {
  if (!range) return 0;
  const band = tray.choice(RANGE_CHIP);
  if (band !== MEASURED) return PENALTIES[band] ?? 0;
  return rangePenalty(yardsTo(actor, tray.targets).at(-1) ?? 0, range);
}
