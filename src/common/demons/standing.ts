/** A demon's figures as they stand now, with its gear, its wounds and what Charms have done to it. */
import { signed, say } from "../../documents/language.ts";
import { yardsIn } from "../../documents/units.ts";
import { armourOf, weaponsOf as heldWeapons } from "../gear/models/carried.ts";
import { standingBonuses } from "../holdings/standing-bonuses.ts";
import { burdensFrom } from "../second-combat/afflictions.ts";
import { dvPenaltyOf } from "../second-combat/battle.ts";
import type { PoolBonus } from "../pools/rules/effects.ts";
import { plightBurdens } from "../second-combat/plights.ts";
import { writtenOf, type DemonActor } from "./models/demon.ts";
import type { Ratings, DemonWeapon } from "./rules/demon.ts";
import { figureOf, type Figure } from "./rules/values.ts";

export interface Arm extends DemonWeapon {
  itemId?: string;
  piercing?: boolean;
  overwhelming?: number;
}

/** The stat block, with weapons that it holds as items after its own arms. */
export function ratingsOf(demon: DemonActor): Ratings & { arms: Arm[] } {
  const held = heldWeapons(demon).map(({ id, name, line, harm, tags, charging }): Arm => ({
    ...line,
    itemId: id,
    name,
    range: line.range ? say("EH.Demon.Yards", { yards: line.range }) : "",
    modes: [
      { label: "", damage: line.damage, kind: harm },
      ...(charging ? [{ label: say("EH.Demon.Charging"), damage: line.damage + charging, kind: harm }] : []),
    ],
    piercing: tags.piercing,
  }));
  const own = demon.system.toObject(false);
  return { ...own, arms: [...own.arms, ...held] };
}

/** A stat block gives a range as text, such as "50" or "30 metres". 0 where that holds no number. */
export function yardsOf({ range }: Pick<DemonWeapon, "range">): number {
  const [, digits = "0", unit = ""] = /(\d[\d,]*)\s*([a-z]*)/i.exec(range) ?? [];
  return Number(digits.replaceAll(",", "")) * (yardsIn(unit) ?? 1);
}

export interface Defence {
  /** The stat block's own figure. */
  readonly figure: Figure;
  readonly value: number;
  /** What has moved it since, in words. */
  readonly shifts: string[];
}

type Shift = { name: string; value: number };
const sum = (shifts: Shift[]) => shifts.reduce((total, { value }) => total + value, 0);

export function defencesOf(demon: DemonActor, ratings = ratingsOf(demon), dvPenalty = dvPenaltyOf(demon)) {
  const bonuses = standingBonuses(demon);
  const of = (kind: string): Shift[] => bonuses.filter((bonus) => bonus.kind === kind);
  const worn = armourOf(demon);
  const armour = (figure: "lethal" | "hardness" | "deflection") =>
    worn ? [{ name: worn.name, value: worn.line[figure] }] : [];
  const wounds = { name: say("EH.Pool.Wounds"), value: -demon.system.writtenHealth.penalty };
  const acted = { name: say("EH.Pool.Tick.LastAction"), value: -dvPenalty };

  const defence = (value: "dv" | "mdv" | "soak", toPool: Shift[], after: Shift[]): Defence => {
    const figure = figureOf(ratings, value);
    const words = (key: string, shifts: Shift[]) =>
      shifts
        .filter((shift) => shift.value)
        .map(({ name, value }) => say(key, { name, value: signed(value) }));
    return {
      figure,
      value: Math.max(0, figureOf(ratings, value, figure.gear + sum(toPool)).value + sum(after)),
      shifts: [...words("EH.Demon.Why.ToPool", toPool), ...words("EH.Demon.Why.Shift", after)],
    };
  };
  return {
    dv: defence("dv", of("defence"), [...of("cover"), ...armour("deflection"), wounds, acted]),
    mdv: defence("mdv", of("mdv"), of("cover")),
    soak: defence("soak", [], [...armour("lethal"), ...of("soak")]),
    hardness: sum([...armour("hardness"), ...of("hardness")]),
  };
}

/** The penalties on the demon's rolls, by the id of their chip. */
export const burdensOf = (demon: DemonActor): Map<string, PoolBonus> =>
  new Map([
    ...burdensFrom(demon.system.writtenHealth.penalty, writtenOf(demon.system).conditions),
    ...plightBurdens(demon),
  ]);
