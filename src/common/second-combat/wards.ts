import { say } from "../../documents/language.ts";
import type { GameActor } from "../../documents/models.ts";
import { maySeeNumbers } from "../../rolls/targets.ts";
import { traitOf } from "../gear/models/carried.ts";
import type { Peril } from "../gear/rules/powers.ts";
import { gearWard } from "../gear/wards.ts";
import type { Defender } from "./defenders.ts";

/** The name of whatever makes a target immune to any of these perils, or else blank. */
export function wardAgainst(
  target: GameActor,
  defender: Defender | undefined,
  perils: readonly Peril[],
  source: GameActor | undefined,
): string {
  const essence = source ? traitOf(source, "essence") : Infinity;
  return gearWard(target, perils) ?? defender?.ward?.(target, perils, essence) ?? "";
}

/** For a card's row. Only those who may see the target's sheet learn what shields it. */
export const wardedRow = (target: GameActor, ward: string) => ({
  text: say("EH.Pool.Ward.Untouched"),
  note: maySeeNumbers(target) ? say("EH.Pool.Ward.By", { ward }) : "",
});
