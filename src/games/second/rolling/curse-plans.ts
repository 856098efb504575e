/** The roll that a Virtue Flaw's trigger calls for, and the Limit Break. */
import { composureOf } from "../../../common/holdings/degeneration.ts";
import { stored } from "../../../common/pools/cards/costs.ts";
import { refusal, say } from "../../../documents/language.ts";
import { nameOf } from "../../../documents/lookup.ts";
import { iconPath } from "../../../documents/system-id.ts";
import { PoolRoll } from "../../../rolls/roll-classes.ts";
import type { Plan, Tray } from "../../../rolls/roller.ts";
import { provoke } from "../changes/curse.ts";
import type { Exalt } from "../models/exalt.ts";
import { flawItemOf, flawOf } from "../models/flaw.ts";
import { regainable } from "../models/will.ts";

function requireLimit(actor: Exalt) {
  if (!actor.system.hasLimit) throw refusal("EH.Second.Curse.HasNone", { name: nameOf(actor) });
  return { ...flawOf(actor), img: flawItemOf(actor)?.img ?? iconPath("broken-heart", "blood") };
}

/** Fewer dice are better here, so a Style's bonus for keeping composure takes them away. */
export async function provocationPlan(actor: Exalt, isMoon: boolean, tray: Tray): Promise<Plan> {
  const { name, img, source, rating } = requireLimit(actor);
  if (!isMoon && actor.system.curse.wasProvoked)
    throw refusal("EH.Second.Curse.Once", { name: nameOf(actor) });
  const { dice, modifiers = [] } = await composureOf(actor, tray);
  return {
    type: "pool-check",
    title: isMoon ? say("EH.Second.Curse.Moon") : say("EH.Second.Curse.Provoked", { name }),
    img,
    targets: [],
    rolls: [PoolRoll.of(Math.max(0, rating - dice))],
    modifiers: [{ label: source, value: `${rating}` }, ...modifiers],
    system: { isCounted: true, cannotBotch: true, tallies: stored([provoke.on(actor.uuid, { isMoon })]) },
  };
}

export function limitBreakPlan(actor: Exalt): Plan {
  const { name: title, img, rating, behaviour, restraint, lasts } = requireLimit(actor);
  const willpower = Math.min(rating, regainable(actor.system));
  return {
    type: "second-limit-break",
    title,
    img,
    targets: [],
    system: { behaviour, restraint, lasts, willpower },
  };
}
