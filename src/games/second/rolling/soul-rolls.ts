/** The actions of the Soul tab. Their plans load when one is first used. */
import { say } from "../../../documents/language.ts";
import type { ListedRoll, Plan, Tray } from "../../../rolls/roller.ts";
import { powerName } from "../changes/anima.ts";
import type { Exalt } from "../models/exalt.ts";
import { isKindled, OWN, powerOf } from "../rules/anima.ts";
import { touchHazard } from "./innate.ts";

const anima = () => import("./anima-plans.ts");
const curse = () => import("./curse-plans.ts");

export const SOUL_PLANS = new Map<string, (actor: Exalt, tray: Tray) => Promise<Plan>>([
  ["anima", async (actor, tray) => (await anima()).animaPlan(actor, tray)],
  ["animaTouch", async (actor, tray) => (await anima()).animaTouchPlan(actor, tray)],
  ["flaw", async (actor, tray) => (await curse()).provocationPlan(actor, false, tray)],
  ["fullMoon", async (actor, tray) => (await curse()).provocationPlan(actor, true, tray)],
  ["limitBreak", async (actor) => (await curse()).limitBreakPlan(actor)],
]);

/** Those that are open now. */
export function soulRolls(actor: Exalt): ListedRoll[] {
  const { system } = actor;
  const power = powerOf(system);
  const isLit = OWN in system.animas || isKindled(system);
  return [
    power &&
      !isLit && { action: "anima", label: say("EH.Second.Charm.UseName", { name: powerName(power.id) }) },
    touchHazard(actor) && { action: "animaTouch", label: say("EH.Second.Anima.Touch") },
    system.hasLimit && !system.curse.wasProvoked && { action: "flaw", label: say("EH.Second.Curse.Provoke") },
    system.hasLimit && system.kind === "lunar" && { action: "fullMoon", label: say("EH.Second.Curse.Moon") },
  ].flatMap((roll) => roll || []);
}
