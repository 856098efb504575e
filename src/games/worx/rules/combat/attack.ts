/** What a set does when it lands, before the victim's armour has a say. */
import type { OreSet } from "../../../../dice/sets.ts";
import type { Knacks } from "../roll-effect.ts";
import { locationAt } from "./locations.ts";
import { MANEUVERS, type ManeuverKey } from "./maneuvers.ts";

/** A fixed amount, plus the set's width if `byWidth`. */
export interface Measure {
  byWidth: boolean;
  plus: number;
}

export interface WeaponDamage {
  shock: Measure;
  killing: Measure;
  /** Points of armour ignored. */
  pierce: number;
  /** Area dice. Each deals one damage that no armour stops. */
  area: number;
  areaKills: boolean;
  morale: number;
}

export interface Hit extends OreSet {
  shock: number;
  killing: number;
  pierce: number;
  area: number;
  areaKills: boolean;
  morale: number;
  hinder: number;
  /** It touched the victim, who loses a die whatever the armour stops. */
  jars: boolean;
}

export function plainWeapon(kind: "shock" | "killing", plus = 0): WeaponDamage {
  const none = { byWidth: false, plus: 0 };
  const weapon = { shock: none, killing: none, pierce: 0, area: 0, areaKills: kind === "killing", morale: 0 };
  return { ...weapon, [kind]: { byWidth: true, plus } };
}

export type Extras = Partial<Record<"shock" | "killing" | "pierce" | "area" | "morale", number>>;

export const strengthened = (weapon: WeaponDamage, extras: Extras): WeaponDamage => ({
  shock: { ...weapon.shock, plus: weapon.shock.plus + (extras.shock ?? 0) },
  killing: { ...weapon.killing, plus: weapon.killing.plus + (extras.killing ?? 0) },
  pierce: weapon.pierce + (extras.pierce ?? 0),
  area: weapon.area + (extras.area ?? 0),
  areaKills: weapon.areaKills,
  morale: weapon.morale + (extras.morale ?? 0),
});

export const NO_HIT: Hit = {
  width: 0,
  height: 0,
  shock: 0,
  killing: 0,
  pierce: 0,
  area: 0,
  areaKills: false,
  morale: 0,
  hinder: 0,
  jars: false,
};

type Landing = OreSet & { knacks?: Knacks };

/** The height that says where a set lands. */
export const landingOf = ({ height, knacks }: Landing): number => knacks?.aim ?? height;

/** A called maneuver only does its work with a set at the place that it called. */
export function comesOff(key: ManeuverKey, set: Landing): boolean {
  const { calls } = MANEUVERS[key];
  return !calls || locationAt(calls) === locationAt(landingOf(set));
}

export function hitWith(weapon: WeaponDamage, key: ManeuverKey, set: Landing): Hit {
  const { blow } = MANEUVERS[key];
  const extras = comesOff(key, set) ? MANEUVERS[key] : undefined;
  const swings = blow === "weapon" || blow === "blunt";
  const amount = ({ byWidth, plus }: Measure) => (swings ? Math.max(0, plus + (byWidth ? set.width : 0)) : 0);
  const softened = blow === "blunt" ? amount(weapon.killing) : 0;
  return {
    width: set.width,
    height: landingOf(set),
    shock: amount(weapon.shock) + softened + (extras?.shock ?? 0),
    killing: amount(weapon.killing) - softened + (extras?.killing ?? 0),
    pierce: weapon.pierce,
    area: swings ? weapon.area : 0,
    areaKills: weapon.areaKills && blow !== "blunt",
    morale: weapon.morale + (extras?.morale === undefined ? 0 : set.width + extras.morale),
    hinder: extras?.hinder ?? 0,
    jars: blow !== undefined,
  };
}

/** The first target takes the hit, and so do `more` after it. Any others are only caught by its area dice and its Morale Attack. */
export function spread(hit: Hit, targets: readonly string[], more = 0): { target: string; hit: Hit }[] {
  const { area, areaKills, morale } = hit;
  const caught = area || morale ? targets : targets.slice(0, 1 + more);
  return caught.map((target, at) => ({
    target,
    hit: at > more ? { ...NO_HIT, area, areaKills, morale } : hit,
  }));
}
