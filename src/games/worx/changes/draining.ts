/** What feeding on a mortal does to both sides. */
import { refusal, say } from "../../../documents/language.ts";
import { findActor, nameOf } from "../../../documents/lookup.ts";
import type { GameActor } from "../../../documents/models.ts";
import { countArg } from "../../../rolls/args.ts";
import { changeKind, type Change } from "../../../rolls/change.ts";
import { maySeeNumbers } from "../../../rolls/targets.ts";
import { isExaltActor, isMobActor, worthyStateOf, type Mob } from "../models/actors.ts";
import { healthOfActor, trackOf } from "../models/body.ts";
import { wounded } from "../rules/combat/health.ts";
import { yieldOf } from "../rules/draining.ts";
import { regainMotes } from "./paths.ts";

/** No armour or guard helps. In a mob, one member collapses. */
export const drained = changeKind({
  id: "worx.drained",
  args: { shock: countArg(2) },
  accepts: (actor) => isExaltActor(actor) || isMobActor(actor),
  describe: ({ shock }, actor) =>
    say(isMobActor(actor) ? "EH.Worx.Drain.Mob" : "EH.Worx.Drain.Victim", { shock }),
  apply(draft: object, { shock }, actor) {
    if (isMobActor(actor)) {
      const { members } = draft as Mob["system"];
      members.value = Math.max(0, members.value - 1);
      return;
    }
    const state = worthyStateOf(actor, draft);
    state.wounds = wounded(trackOf(actor, draft), state.wounds, { shock, killing: 0 });
  },
});

function yieldFrom(feeder: GameActor | undefined, victim: GameActor | undefined): number {
  if (!isExaltActor(feeder) || victim === feeder) return 0;
  if (isExaltActor(victim)) return yieldOf(feeder.system, victim.system);
  return !victim || isMobActor(victim) ? yieldOf(feeder.system) : 0;
}

const isLifeless = (victim: GameActor): boolean =>
  isMobActor(victim)
    ? victim.system.members.value <= 0
    : isExaltActor(victim) && healthOfActor(victim).condition === "dead";

/** Anyone can see that nobody is left. Otherwise, a user who may not read the victim's sheet finds out by trying. */
export function requirePrey(feeder: GameActor, victim: GameActor | undefined): void {
  if (victim && isLifeless(victim)) throw refusal("EH.Worx.Drain.Lifeless", { victim: nameOf(victim) });
  if (victim && maySeeNumbers(victim) && !yieldFrom(feeder, victim))
    throw refusal("EH.Worx.Drain.NoPrey", { name: nameOf(feeder), victim: nameOf(victim) });
}

/** With no target, the victim is some mortal who has no sheet. */
export function drainChanges(
  id: string,
  feeder: GameActor | undefined,
  target: string | undefined,
  width: number,
): Change[] {
  const amount = width * yieldFrom(feeder, findActor(target));
  if (!feeder || !amount) return [];
  return [
    regainMotes.on(feeder.uuid, { amount }, { id }),
    ...(target ? [drained.on(target, { shock: width }, { id: `${id}-victim` })] : []),
  ];
}
