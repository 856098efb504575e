import { requireInteger } from "../../../dice/limits.ts";
import { say } from "../../../documents/language.ts";
import type { GameActor } from "../../../documents/models.ts";
import { iconPath } from "../../../documents/system-id.ts";
import { noSuchRoll } from "../../../rolls/no-such-roll.ts";
import { noticePlan } from "../../../rolls/notice.ts";
import type { Plan, Roller, Tray } from "../../../rolls/roller.ts";
import { threatsOf } from "../models/beings.ts";
import { MAX_STEP } from "../models/move-fields.ts";

export const harmPlan = (amount: number, isGrievous: boolean, title = ""): Plan => ({
  type: "world-harm",
  title: title || say("EH.World.Harm.Label"),
  img: iconPath("bleeding-wound", "blood"),
  system: { amount, isGrievous },
});

function threatPlan(npc: GameActor, index: number, { targets }: Tray) {
  const threat = threatsOf(npc)[index];
  if (!threat) return undefined;
  const { label, harm, isGrievous } = threat;
  if (harm || isGrievous) return { ...harmPlan(harm, isGrievous, label), img: npc.img };
  return { ...noticePlan(npc, { title: label, img: npc.img }), targets: targets.map(({ uuid }) => uuid) };
}

/** The amounts of Harm that have a button. */
export const USUAL_HARM = [1, 2, 3];

/** NPCs never roll: their actions post a card that brings Harm. */
export default {
  rolls: (npc) => [
    ...threatsOf(npc).map(({ label }, index) => ({
      action: `threat:${index}`,
      label,
    })),
    ...USUAL_HARM.map((amount) => ({
      action: `harm:${amount}`,
      label: say("EH.World.Harm.Amount", { amount }),
    })),
    { action: "harm:grievous", label: say("EH.World.Harm.Grievous") },
  ],
  chips: () => [],
  plan(npc, action, tray) {
    const [kind, argument = ""] = action.toLowerCase().split(":");
    if (kind === "harm" && argument === "grievous") return harmPlan(0, true);
    if (kind === "harm") return harmPlan(requireInteger("harm", Number(argument), 1, MAX_STEP), false);
    const plan = kind === "threat" ? threatPlan(npc, Number(argument), tray) : undefined;
    if (!plan) throw noSuchRoll(npc, action);
    return plan;
  },
} satisfies Roller;
