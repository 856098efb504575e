/** The pools of a demon's manoeuvres: "attack:clinch", "attack:improvised" and "struggle:<intent>". */
import { say } from "../../documents/language.ts";
import { noSuchRoll } from "../../rolls/no-such-roll.ts";
import type { Tray } from "../../rolls/roller.ts";
import { poolPreview, type PoolAction } from "../second-combat/plans.ts";
import { MAKESHIFT } from "../second-combat/rules/manoeuvres.ts";
import { slotOf, timedAttack } from "../second-combat/slots.ts";
import { struggleOf } from "../second-combat/struggles.ts";
import type { DemonActor } from "./models/demon.ts";
import { feedingPool, figureOf } from "./rules/values.ts";
import { armedBonuses } from "./standing.ts";

export function manoeuvreOf(demon: DemonActor, action: string, tray: Tray): PoolAction {
  const [{ system }, [verb, id = ""]] = [demon, action.split(":")];
  const { style, dice } = feedingPool(system, "accuracy");
  const label = style?.name || say("EH.Pool.Field.physical");
  const pool = { field: "physical", label, dice, bonuses: armedBonuses(demon, tray) } as const;
  const terms = verb === "struggle" && struggleOf(demon, id, tray);
  if (terms) {
    const { deed, ...rest } = terms;
    return { ...pool, ...rest, kind: "check", step: slotOf(demon, tray, deed) };
  }
  if (verb !== "attack" || (id !== "clinch" && id !== "improvised")) throw noSuchRoll(demon, action);
  const title = say(`EH.Fight.Deed.${id}`);
  const damage = figureOf(system, "damage", MAKESHIFT[id].damage).value;
  return {
    ...pool,
    title,
    kind: "attack",
    step: slotOf(demon, tray, timedAttack(id, title, MAKESHIFT[id])),
    handling: { id, name: title, tags: { improvised: id === "improvised" } },
    weapon: { damage, kind: "bashing", essence: system.enlightenment, piercing: false, overwhelming: 0 },
  };
}

export const manoeuvrePreview = (demon: DemonActor, action: string, tray: Tray) =>
  poolPreview(demon, manoeuvreOf(demon, action, tray), tray);
