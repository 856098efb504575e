/** A demon's numbers in WORX. The conversion is this project's ruling. */
import { PLAY } from "../constants.ts";
import { plainWeapon, type WeaponDamage } from "./attack.ts";
import type { Track } from "./health.ts";

export function demonTrack(physical: number): Track {
  const size = physical + PLAY.demonBoxesOverPhysical;
  const penalised = Math.floor(size * PLAY.penaltyBoxShare);
  return { boxes: [size - 2 * penalised, penalised, penalised], dyingBoxes: 0 };
}

export const demonArmour = (soak: number): number => Math.floor(soak / PLAY.demonScale);

export const demonWeapon = (damage: number, isLethal: boolean): WeaponDamage =>
  plainWeapon(isLethal ? "killing" : "shock", Math.floor(damage / PLAY.demonScale));
