/** The immunities that artifacts give to their bearers, and to their bearers' allies. */
import type { GameActor } from "../../documents/models.ts";
import { isWithin } from "../map/distance.ts";
import { actorsAround, radiusOf, relationOf } from "./auras.ts";
import { powersOf } from "./models/carried.ts";
import { inForce, isWardKind, WARDS, type Peril } from "./rules/powers.ts";

/** The name of a power that shields an actor from any of these perils. */
export function gearWard(actor: GameActor, perils: readonly Peril[]): string | undefined {
  if (!perils.length) return undefined;
  const others = actorsAround(actor).filter(({ uuid }) => uuid !== actor.uuid);
  const shielding = [actor, ...others].flatMap((bearer) => {
    const relation = bearer === actor ? "bearer" : relationOf(actor, bearer);
    return powersOf(bearer).filter(
      ({ power, attuned }) =>
        inForce(power, attuned) &&
        power.effects.some(
          ({ kind, who }) => who === relation && isWardKind(kind) && perils.includes(WARDS[kind]),
        ) &&
        isWithin(bearer !== actor && "test" in power ? radiusOf(bearer, power.test) : 0, bearer, actor),
    );
  });
  return shielding[0]?.power.name;
}
