import { requireStanding } from "../../../common/second-combat/battle.ts";
import { requireUnjoined } from "../../../common/second-combat/changes.ts";
import { deedPlan } from "../../../common/second-combat/deeds.ts";
import { poolPlan } from "../../../common/second-combat/plans.ts";
import type { Roller } from "../../../rolls/roller.ts";
import type { Exalt } from "../models/exalt.ts";
import { armCombo, charmPlan, fearAuraPlan } from "./activation.ts";
import { armTask } from "./arming.ts";
import { chipsOf } from "./chips.ts";
import { craftedPlan } from "./crafted.ts";
import { listedRolls } from "./listed-rolls.ts";
import { shapingFault } from "./shaping.ts";
import { SOUL_PLANS } from "./soul-rolls.ts";

const spells = () => import("./spells.ts");

/** Beside the rolls of `tasks.ts` there are "charm:<id>", "combo:<id>", "crafted:<id>", "spell:<id>", "reading:<id>", "unleash" and "dread:<id>". */
export default {
  rolls: listedRolls,
  chips: chipsOf,

  async plan(actor, name, tray) {
    const [verb, id = ""] = name.split(":");
    const distraction = verb === "deed" && shapingFault(actor);
    if (distraction) throw distraction;
    if (verb === "deed" || verb === "poison") return deedPlan(actor, name, tray);
    if (verb === "anima") requireStanding(actor);
    const soulPlan = SOUL_PLANS.get(name);
    if (soulPlan) return soulPlan(actor, tray);
    // The fallen may still roll a trait, as to survive, and wake in the morning.
    if (verb !== "roll" && verb !== "morning") requireStanding(actor);
    if (verb === "charm") return charmPlan(actor, id, tray);
    if (verb === "crafted") return craftedPlan(actor, id);
    if (verb === "combo") return armCombo(actor, id);
    if (verb === "spell") return (await spells()).spellPlan(actor, id, tray);
    if (verb === "unleash") return (await spells()).unleashPlan(actor, tray);
    if (verb === "dread") return fearAuraPlan(actor, id, tray);
    if (verb === "joinBattle") requireUnjoined(actor);
    if (verb === "reading") return (await import("./deed-plans.ts")).earnedReadingPlan(actor, id, tray);
    const { action, fault, doers } = armTask(actor, name, tray);
    if (fault) throw fault;
    if (doers.length || action.further)
      return (await import("./deed-plans.ts")).rollPlan(actor, action, tray, doers);
    return poolPlan(actor, action, tray);
  },
} satisfies Roller<Exalt>;
