/** How gear protects its bearer and their allies: immunities, and dice against fire. */
import type { GameActor } from "../../documents/models.ts";
import { isWithin } from "../map/distance.ts";
import { actorsAround, radiusOf, relationOf } from "./auras.ts";
import { amountFor, gearHeldBy, powersInForce } from "./models/carried.ts";
import { isWardKind, WARDS, type Peril } from "./rules/powers.ts";

/** The name of a power that shields an actor from any of these perils. */
export function gearWard(actor: GameActor, perils: readonly Peril[]): string | undefined {
  if (!perils.length) return undefined;
  const others = actorsAround(actor).filter(({ uuid }) => uuid !== actor.uuid);
  const shielding = [actor, ...others].flatMap((bearer) => {
    const relation = bearer === actor ? "bearer" : relationOf(actor, bearer);
    return powersInForce(bearer).filter(
      ({ power }) =>
        power.effects.some(
          ({ kind, who }) => who === relation && isWardKind(kind) && perils.includes(WARDS[kind]),
        ) && isWithin(bearer !== actor && "test" in power ? radiusOf(bearer, power.test) : 0, bearer, actor),
    );
  });
  return shielding[0]?.power.name;
}

/** The dice that gear adds on a card of fire, which has no tray to arm them in. Two things of one material count once. */
export function diceAgainstFire(actor: GameActor): number {
  const worn = gearHeldBy(actor).filter(({ system }) => system.equipped);
  const quirks = new Map(worn.map(({ system: { material } }) => [material.name, material.quirk]));
  const powers = powersInForce(actor).map(({ power }) => power);
  return [...quirks.values(), ...powers]
    .flatMap(({ effects }) => effects)
    .filter(({ kind, who, rolls }) => kind === "dice" && who === "bearer" && rolls === "fire")
    .reduce((dice, effect) => dice + amountFor(actor, effect), 0);
}
