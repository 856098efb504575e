/** What stands between an attack and its target: cover, and those who defend them. */
import type { GameActor } from "../../documents/models.ts";
import { actorsAround } from "../gear/auras.ts";
import { standingBonuses } from "../holdings/standing-bonuses.ts";
import { isWithin } from "../map/distance.ts";
import { battleOf, dvPenaltyOf, isDown } from "./battle.ts";
import { defenderOf, type Assault } from "./defenders.ts";
import { hasStoodSince, isFighter } from "./models/stance.ts";
import { captiveOf, isIn } from "./plights.ts";
import { screenOf } from "./rules/manoeuvres.ts";
import { coverDv } from "./rules/plights.ts";

/** The UUID of whoever a fighter defends. In a battle that lasts until their next action. */
export function wardOf(guard: GameActor): string {
  if (!isFighter(guard) || !guard.system.shielding.ward) return "";
  const { shielding, stance } = guard.system;
  const holds = battleOf(guard)
    ? shielding.action === stance.action && shielding.action !== ""
    : !shielding.action;
  return holds && hasStoodSince(guard, "pools.shield") && !isIn(guard, "clinched") && !captiveOf(guard)
    ? shielding.ward
    : "";
}

async function parriesFor(ward: GameActor, assault: Assault, tick: number): Promise<number[]> {
  const parries: number[] = [];
  for (const guard of actorsAround(ward)) {
    if (!isFighter(guard) || wardOf(guard) !== ward.uuid || guard.uuid === assault.attacker?.uuid) continue;
    const defender = await defenderOf(guard);
    if (defender && isWithin(Math.max(1, defender.physique(guard).dexterity), guard, ward))
      parries.push(defender.parry(guard, dvPenaltyOf(guard, tick), assault) + guard.system.shielding.bonus);
  }
  return parries;
}

/** The cover from artifacts, which is part of a target's own DV. The helpless have neither. */
function ownCover(target: GameActor): number {
  if (isDown(target) || isIn(target, "clinched")) return 0;
  return standingBonuses(target).find(({ kind }) => kind === "cover")?.value ?? 0;
}

/** Only the best cover counts. No guard stops an attack that nobody saw coming, but cover still does. */
export async function shelterOf(
  target: GameActor,
  assault: Assault,
  { tick, isUnexpected, ignoresCover }: { tick: number; isUnexpected: boolean; ignoresCover: boolean },
) {
  const cover = isFighter(target) && !ignoresCover ? target.system.cover : "";
  const own = cover || isUnexpected ? ownCover(target) : 0;
  const best = Math.max(own, coverDv(cover, assault.isRanged ?? false));
  return isUnexpected
    ? { cover: best, coverInDv: own, screen: 0 }
    : { cover: best - own, coverInDv: 0, screen: screenOf(await parriesFor(target, assault, tick)) };
}
