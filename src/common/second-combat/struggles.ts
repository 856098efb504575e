/** Opposed rolls: for control of a clinch, and to disengage. */
import { refusal, say } from "../../documents/language.ts";
import { nameOf } from "../../documents/lookup.ts";
import type { GameActor } from "../../documents/models.ts";
import type { Tray } from "../../rolls/roller.ts";
import { maySeeNumbers } from "../../rolls/targets.ts";
import { traitOf } from "../gear/models/carried.ts";
import { typicalOdds } from "../pools/typical-odds.ts";
import { defenderOf } from "./defenders.ts";
import { movingFault } from "./handling.ts";
import { houseRule } from "./house-rules.ts";
import { resistingPool } from "./inflicting.ts";
import { holderOf, isFighter } from "./models/stance.ts";
import { captiveOf, isIn } from "./plights.ts";
import {
  DISENGAGING,
  INTENTS,
  MAKESHIFT,
  opposedChance,
  type Intent,
  type Side,
} from "./rules/manoeuvres.ts";
import { timedAttack, type ActionSlot, type TimedAction } from "./slots.ts";

export interface Struggle {
  readonly intent: Intent;
  readonly rivals: GameActor[];
  readonly fault?: Error;
}

export const effortOf = (intent: Intent) => (intent === "disengage" ? "flight" : "clinch");

/** The opposed rolls that are open to a fighter now. */
export function intentsOf(actor: GameActor): Intent[] {
  if (isIn(actor, "clinched")) return holderOf(actor) ? ["escape", "reverse"] : ["escape"];
  return captiveOf(actor) ? ["hold", "crush", "throw"] : ["disengage"];
}

function faultOf(actor: GameActor, intent: Intent, rivals: GameActor[]): Error | undefined {
  if (intent === "disengage")
    return movingFault(actor) ?? (rivals.length ? undefined : refusal("EH.Fight.Error.NoPursuer"));
  return intentsOf(actor).includes(intent)
    ? undefined
    : refusal("EH.Fight.Error.NoClinch", { name: nameOf(actor) });
}

/** All but the dice of the roll "struggle:<intent>". */
export function struggleOf(actor: GameActor, name: string, tray: Tray) {
  const intent = INTENTS.find((known) => known === name);
  if (!intent) return undefined;
  const isFlight = intent === "disengage";
  const partner = isIn(actor, "clinched") ? holderOf(actor) : captiveOf(actor);
  const rivals = isFlight
    ? tray.targets.filter((target) => target !== actor && isFighter(target))
    : partner
      ? [partner]
      : [];
  const title = say(`EH.Fight.Intent.${intent}`);
  const deed: TimedAction = isFlight ? DISENGAGING : timedAttack("clinch", title, MAKESHIFT.clinch);
  const bonds =
    intent === "escape" && !partner && isFighter(actor) ? actor.system.plights.clinched : undefined;
  const struggle: Struggle = { intent, rivals, fault: faultOf(actor, intent, rivals) };
  return { title, deed, struggle, difficulty: Math.max(1, bonds?.difficulty ?? 1) };
}

/** The pools of a soldier, an Exalt and a champion. */
const TYPICAL_POOLS = [5, 7, 10];

/** Against rivals whose pools this user may not see, `typical` odds stand in. */
export async function struggleOdds({ intent, rivals, fault }: Struggle, own: Side, margin: number) {
  if (fault) return { hasChance: false, chance: undefined, typical: undefined };
  if (!rivals.every(maySeeNumbers)) {
    const against = (dice: number) =>
      opposedChance(
        own,
        rivals.map(() => ({ dice, automatic: 0 })),
        margin,
      );
    return {
      hasChance: false,
      chance: undefined,
      typical: typicalOdds(say("EH.Fight.RivalPool"), TYPICAL_POOLS, against),
    };
  }
  const pools = await Promise.all(rivals.map((rival) => resistingPool(rival, effortOf(intent))));
  return { hasChance: true, chance: opposedChance(own, pools, margin), typical: undefined };
}

/** The fields that a struggle's card has beyond those of any roll. */
export async function struggleFields(actor: GameActor, { intent }: Struggle, step: ActionSlot | undefined) {
  return {
    intent,
    action: step?.changes.length ? step.flurry : "",
    strength: (await defenderOf(actor))?.physique(actor).strength ?? 0,
    essence: traitOf(actor, "essence"),
    isCore: !houseRule("potentialHardness"),
  };
}
