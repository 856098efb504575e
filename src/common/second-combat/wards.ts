import { say } from "../../documents/language.ts";
import type { GameActor } from "../../documents/models.ts";
import { maySeeNumbers } from "../../rolls/targets.ts";
import { traitOf } from "../gear/models/carried.ts";
import type { Peril } from "../gear/rules/powers.ts";
import { gearWard } from "../gear/wards.ts";
import type { Rider } from "../pools/cards/riders.ts";
import { defenderOf, type Defender } from "./defenders.ts";
import { perilsOf } from "./rules/perils.ts";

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

/** Has a draft's riders pass over those of its new targets who are immune to them. */
export async function spareWarded(
  riders: Rider[],
  targets: GameActor[],
  source: GameActor | undefined,
): Promise<void> {
  const defenders = await Promise.all(targets.map(defenderOf));
  for (const rider of riders) {
    const perils = perilsOf(rider.keywords, "");
    rider.spares = targets.flatMap((target, index) =>
      wardAgainst(target, defenders[index], perils, source) ? target.uuid : [],
    );
  }
}

/** For a card's row. Only those who may see the target's sheet learn what shields it. */
export const wardedRow = (target: GameActor, ward: string) => ({
  text: say("EH.Pool.Ward.Untouched"),
  note: maySeeNumbers(target) ? say("EH.Pool.Ward.By", { ward }) : "",
});
