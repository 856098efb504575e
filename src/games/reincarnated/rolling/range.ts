import { yardsTo } from "../../../common/map/distance.ts";
import { say } from "../../../documents/language.ts";
import type { GameActor } from "../../../documents/models.ts";
import { YARDS_PER_METRE } from "../../../documents/units.ts";
import type { Chip } from "../../../rolls/roller.ts";
import { bandAt, isOutOfReach } from "../rules/range.ts";
import { poolsOf } from "./pools.ts";

const metresTo = (being: GameActor, targets: GameActor[]): number[] =>
  yardsTo(being, targets).map((yards) => Math.round((10 * yards) / YARDS_PER_METRE) / 10);

/** An attack's dice and damage owe nothing to its target but the band of range. */
export const rangeKeyOf = (being: GameActor, target: GameActor): string =>
  metresTo(being, [target]).map(bandAt).join();

/** On a map, the nearest target arms Close range, and the farthest may be out of reach. */
export function rangeChips(
  being: GameActor,
  targets: GameActor[],
  pointBlank: Chip & { value: boolean },
): Chip[] {
  const metres = metresTo(being, targets);
  const [nearest, farthest] = [metres[0], metres.at(-1)];
  if (nearest === undefined || farthest === undefined) return [pointBlank];
  if (!poolsOf(being).some(({ weapon }) => weapon?.isRanged)) return [pointBlank];
  const tooFar: Chip = {
    id: "tooFar",
    label: say("EH.Map.Reincarnated.TooFar"),
    group: "attack",
    serves: ["attack"],
    does: say("EH.Map.Reincarnated.TooFarHint", { metres: Math.ceil(farthest) }),
    value: true,
  };
  return [
    { ...pointBlank, value: bandAt(nearest) === "close" },
    ...(isOutOfReach(bandAt(farthest)) ? [tooFar] : []),
  ];
}
