/** A demon's figures as they stand now, with its gear, its wounds and what Charms have done to it. */
import { signed, say } from "../../documents/language.ts";
import type { GameActor } from "../../documents/models.ts";
import { rememberedFor } from "../../documents/prepared.ts";
import { yardsIn } from "../../documents/units.ts";
import type { Tray } from "../../rolls/roller.ts";
import { armourOf, weaponsOf as heldWeapons } from "../gear/models/carried.ts";
import type { WeaponTag } from "../gear/rules/lines.ts";
import { standingBonuses } from "../holdings/standing-bonuses.ts";
import { burdensFrom } from "../second-combat/afflictions.ts";
import { dvPenaltyOf } from "../second-combat/battle.ts";
import type { PoolBonus } from "../pools/rules/effects.ts";
import { guardFacts } from "../second-combat/occasions.ts";
import { droppedBy, isIn, plightBurdens } from "../second-combat/plights.ts";
import { shiftBurdens, shiftsTo } from "../second-combat/shifts.ts";
import { writtenOf, type DemonActor } from "./models/demon.ts";
import type { Ratings, DemonWeapon } from "./rules/demon.ts";
import { figureOf, type Figure } from "./rules/values.ts";

export interface Arm extends DemonWeapon {
  itemId?: string;
  /** Its place among all the demon's arms, by which actions name it. Dropping one does not move the others. */
  number?: number;
  piercing?: boolean;
  overwhelming?: number;
  tags?: Partial<Record<WeaponTag, boolean>>;
  venom?: { damage: number; difficulty: number; penalty: number };
}

/** A demon's own arms have no item, and go by their names. */
export const armId = ({ itemId, name }: Arm): string => itemId ?? name;

export const attackId = ({ number = 0 }: Arm, mode: number): string => `attack:${number}:${mode}`;

export const damageOf = (ratings: Ratings, { tags }: Arm, damage: number): Figure => {
  const figure = figureOf(ratings, "damage", damage);
  return tags?.fixed ? { ...figure, value: damage } : figure;
};

/** The stat block, with weapons that it holds as items after its own arms. */
export function ratingsOf(demon: DemonActor): Ratings & { arms: Arm[] } {
  const held = heldWeapons(demon).map(({ id, name, line, harm, tags, charging, venom }): Arm => ({
    ...line,
    itemId: id,
    name,
    range: line.range ? say("EH.Demon.Yards", { yards: line.range }) : "",
    modes: [
      { label: "", damage: line.damage, kind: harm },
      ...(charging ? [{ label: say("EH.Demon.Charging"), damage: line.damage + charging, kind: harm }] : []),
    ],
    piercing: tags.piercing,
    tags,
    venom,
  }));
  const own = rememberedFor(demon, "ratings", () => demon.system.toObject(false));
  const dropped = droppedBy(demon);
  const arms = [...own.arms, ...held].map((arm, number) => ({ ...arm, number }));
  return { ...own, arms: arms.filter((arm) => !dropped.includes(armId(arm))) };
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

/** A shield parries in place of the weapon in hand, if it is the better at that. */
function shieldShift(arms: Arm[]): Shift[] {
  const [best] = arms.filter(({ tags }) => tags?.shield).sort((a, b) => b.defence - a.defence);
  return best ? [{ name: best.name, value: Math.max(0, best.defence - (arms[0]?.defence ?? 0)) }] : [];
}

export function defencesOf(
  demon: DemonActor,
  ratings = ratingsOf(demon),
  dvPenalty = dvPenaltyOf(demon),
  attacker?: GameActor,
) {
  const bonuses = standingBonuses(demon, guardFacts(demon, attacker));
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
  const dv = defence(
    "dv",
    [...of("defence"), ...shieldShift(ratings.arms)],
    [...of("cover"), ...armour("deflection"), wounds, acted, ...shiftsTo(demon, "dv")],
  );
  return {
    dv: isIn(demon, "clinched") ? { ...dv, value: 0, shifts: [say("EH.Fight.HeldDv")] } : dv,
    mdv: defence("mdv", of("mdv"), [...of("cover"), ...shiftsTo(demon, "mdv")]),
    soak: defence("soak", [], [...armour("lethal"), ...of("soak"), ...shiftsTo(demon, "soak")]),
    hardness: sum([...armour("hardness"), ...of("hardness")]),
  };
}

/** The penalties on the demon's rolls, by the id of their chip. */
export const burdensOf = (demon: DemonActor): Map<string, PoolBonus> =>
  new Map([
    ...burdensFrom(demon.system.writtenHealth.penalty, writtenOf(demon.system).conditions),
    ...plightBurdens(demon),
    ...shiftBurdens(demon),
  ]);

export function charmBonuses({ system }: DemonActor): Map<string, PoolBonus> {
  const helpful = [...system.charms.entries()].filter(([, { bonus, ease }]) => bonus || ease);
  return new Map(
    helpful.map(([index, { name, bonus, ease, bonusScope }]) => [
      `charm-${index}`,
      { label: name, effect: { dice: bonus, ease }, scope: bonus ? bonusScope : "all" },
    ]),
  );
}

export const armedBonuses = (demon: DemonActor, tray: Tray): PoolBonus[] =>
  [...burdensOf(demon), ...charmBonuses(demon)].flatMap(([id, bonus]) => (tray.on(id) ? bonus : []));
