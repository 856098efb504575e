import { say } from "../../documents/language.ts";
import type { GameActor } from "../../documents/models.ts";
import { imageOf, isConcealed } from "../../documents/secrecy.ts";
import { iconPath } from "../../documents/system-id.ts";
import type { Change } from "../../rolls/change.ts";
import { post } from "../../rolls/post.ts";
import type { Plan } from "../../rolls/roller.ts";
import { stored } from "../pools/cards/costs.ts";
import type { Hazard } from "./rules/hazards.ts";

const ICONS = {
  poison: iconPath("poison-bottle", "green"),
  fire: iconPath("flame", "red"),
  environment: iconPath("snowing", "blue"),
  fall: iconPath("falling", "brass"),
};

/** A card on which each victim resists a hazard. `source` is whoever brings it about, and pays the `costs`. */
export function hazardPlan(
  source: GameActor | undefined,
  hazard: Hazard,
  victims: GameActor[],
  costs: Change[] = [],
): Plan {
  const name = hazard.name || say(`EH.Fight.HazardKind.${hazard.kind}`);
  return {
    type: "pool-hazard",
    title: name,
    img: source ? imageOf(source) : ICONS[hazard.kind],
    targets: victims.map(({ uuid }) => uuid),
    isPublic: victims.some((victim) => victim.hasPlayerOwner),
    system: { hazard: { ...hazard, name }, costs: stored(costs) },
  };
}

/** The GM's hazard. Hidden victims get a card of their own, which would otherwise keep it from the players. */
export async function postHazard(hazard: Hazard, victims: GameActor[]): Promise<void> {
  for (const group of [victims.filter((victim) => !isConcealed(victim)), victims.filter(isConcealed)])
    if (group.length) await post(undefined, hazardPlan(undefined, hazard, group));
}
