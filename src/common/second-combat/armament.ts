/** An attack's weapon as its card stores it, under the armed tray. */
import type { Tray } from "../../rolls/roller.ts";
import type { Totals } from "../pools/rules/effects.ts";
import { defenderOf } from "./defenders.ts";
import { isGrab, shotOf, type Handling } from "./handling.ts";
import { houseRule } from "./house-rules.ts";
import type { AttackCard } from "./models/cards.ts";
import { isTooHard } from "./rules/damage.ts";
import { NO_HAZARD, type Hazard } from "./rules/hazards.ts";
import type { Plight } from "./rules/plights.ts";

/** The stunt rating that lets a touch ignore Hardness. */
const TOUCH_STUNT = 2;

export type Armament = Pick<
  AttackCard["weapon"],
  "damage" | "kind" | "essence" | "piercing" | "overwhelming"
> & {
  certain?: number;
  sunder?: number;
  contests?: boolean;
  isTouch?: boolean;
  /** The damage potential of a touch, if it is not `damage`. */
  touch?: number;
  inflicts?: Plight[];
  venom?: Hazard;
};

/** The part of a `PoolAction` that only an attack has. */
export interface Strike {
  weapon: Armament;
  /** Absent for a spell. */
  handling?: Handling;
  asksAll?: boolean;
  isUnexpected?: boolean;
  /** In yards, if distance counts against it. */
  range?: number;
  isRanged?: boolean;
}

export const isRanged = (strike: Strike): boolean => strike.isRanged ?? Boolean(strike.range);

/** A touch that Hardness would stop gets through on a stunt, which then gives neither dice nor reward. */
export async function spendsStunt(action: Strike, tray: Tray): Promise<boolean> {
  if (!houseRule("touchHardness") || tray.amount("stunt") < TOUCH_STUNT) return false;
  const { isTouch, damage, touch = damage, kind, piercing } = action.weapon;
  if (!isTouch && !tray.on("touch")) return false;
  const guards = await Promise.all(
    tray.targets.map(async (target) => (await defenderOf(target))?.guard(target, kind)),
  );
  return guards.some((guard) => guard && isTooHard(touch, guard.hardness, piercing));
}

export function weaponOf(
  strike: Strike,
  totals: Totals,
  tray: Tray,
  isStuntSpent: boolean,
): AttackCard["weapon"] {
  const { weapon: armament, handling } = strike;
  const { damage, touch = damage, certain = 0, contests = false, ...rest } = armament;
  const shot = shotOf(handling, tray);
  // A grab or a blow at a weapon need only land, whatever its victim wears.
  const isHarmless = isGrab(handling) || shot === "disarm";
  const isTouch = isHarmless || armament.isTouch || tray.on("touch");
  return {
    sunder: 0,
    ...rest,
    ...(shot === "blunt" && { kind: "bashing" }),
    isRanged: isRanged(strike),
    isGrab: isGrab(handling),
    ignoresCover: handling?.tags?.siege ?? false,
    inflicts: [...(armament.inflicts ?? []), ...(isGrab(handling) ? (["clinched"] as const) : [])],
    venom: (shot !== "disarm" && armament.venom) || NO_HAZARD,
    damage: Math.max(0, isTouch ? touch : damage + totals.damage),
    doubling: totals.doubling,
    unsoakable: isHarmless ? 0 : totals.unsoakable,
    certain,
    contests,
    isTouch,
    ignoresHardness: isTouch && (isHarmless || isStuntSpent || !houseRule("touchHardness")),
    isCore: !houseRule("potentialHardness"),
  };
}
