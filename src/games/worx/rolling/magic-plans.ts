/** The plans of spells, castings and bindings, which load with the first of them. */
import { summoningPlan } from "../../../common/summoning/calling.ts";
import { requireCount } from "../../../dice/limits.ts";
import type { Plan, Tray } from "../../../rolls/roller.ts";
import { requireAble } from "../changes/costs.ts";
import { isExaltActor } from "../models/actors.ts";
import { castingPlan, requireRote } from "./casting.ts";
import type { Fighter } from "./fighters/fighter.ts";
import { castingOfRite, ritesOf } from "./rites.ts";

export function magicPlan(fighter: Fighter, action: string, tray: Tray): Plan | undefined {
  const { actor } = fighter;
  const [list, id = "", intervals = "0"] = action.split(":");
  if (!isExaltActor(actor)) return undefined;
  requireAble(actor, actor.system);
  const rite = (list === "spell" || list === "cast") && ritesOf(actor).find((each) => each.id === id);
  if (rite) return summoningPlan(actor, rite);
  if (list === "spell") return castingPlan(fighter, requireRote(actor, id), tray);
  // "bind:<rite>:<more intervals>" is the roll of a summoning.
  if (list === "bind") {
    const channelled = castingOfRite(actor, id, requireCount("intervals", Number(intervals)));
    return castingPlan(fighter, channelled, tray, id in actor.system.castings ? id : "");
  }
  const casting = list === "cast" ? actor.system.castings[id] : undefined;
  return casting && castingPlan(fighter, casting, tray, id);
}
