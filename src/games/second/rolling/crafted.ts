import { noticePlan } from "../../../rolls/notice.ts";
import type { Plan } from "../../../rolls/roller.ts";
import { finishCraft, productName } from "../changes/crafting.ts";
import { CRAFT_IMG, requireLabour } from "../changes/labours.ts";
import type { Exalt } from "../models/exalt.ts";

/** Turns finished work into its item. */
export function craftedPlan(actor: Exalt, id: string): Plan {
  const name = productName(requireLabour(actor.system, id, id));
  return noticePlan(actor, {
    title: name,
    img: CRAFT_IMG,
    changes: [finishCraft.on(actor.uuid, { id, name })],
  });
}
