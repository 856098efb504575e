import { iconPath } from "../../../../documents/system-id.ts";
import type { Character } from "../../rules/character.ts";
import { plainWeapon, type WeaponDamage } from "../../rules/combat/attack.ts";
import type { Grant } from "../../rules/discipline.ts";
import type { Stat } from "../../rules/traits.ts";
import { grantsOf } from "../../rules/vitals.ts";
import type { Action } from "./fighter.ts";

const PIERCE = 2;
const AREA = 2;

export const conjuredDamage = ({ amount, options }: Pick<Grant, "amount" | "options">): WeaponDamage => ({
  ...plainWeapon(options.includes("shock") ? "shock" : "killing", Math.max(0, amount)),
  pierce: options.includes("piercing") ? PIERCE : 0,
  area: options.includes("area") ? AREA : 0,
});

/** The weapons that a character's ranks make. Nobody can be disarmed of one. */
export function conjuredWeapons(
  character: Character,
  fightWith: (stat?: Stat) => Omit<Action, "id" | "label">,
): Action[] {
  return grantsOf(character, "weapon").map(({ step, label, amount, options }): Action => {
    const isRanged = options.includes("ranged");
    const place = step.rank.grants.findIndex((grant) => grant.kind === "weapon" && grant.label === label);
    return {
      ...fightWith(isRanged ? "coordination" : undefined),
      id: `attack:${step.id}-${place}`,
      label: label || step.rank.name,
      img: iconPath("energy-sword"),
      role: "attack",
      weapon: conjuredDamage({ amount, options }),
      range: isRanged ? "medium" : undefined,
    };
  });
}
