import { has, type GameActor } from "../../documents/models.ts";
import { turnKind, waitKind, type Keeper } from "./keeper.ts";
import { Threat, type ThreatData } from "./models/threat.ts";
import type { Clock } from "./rules/clock.ts";

/** A threat has one clock. */
export const COUNTDOWN = "countdown";

export const countdownOf = ({ steps, days, clock }: ThreatData, { name }: GameActor): Clock => ({
  ...clock,
  name,
  size: steps.length,
  filled: Math.min(clock.filled, steps.length),
  steps,
  days,
});

const keeper: Keeper<ThreatData> = {
  accepts: (actor) => has(actor, Threat),
  clocksIn: (data, actor) => ({ [COUNTDOWN]: countdownOf(data, actor) }),
  pathOf: () => "clock",
};

export const turnThreat = turnKind("clocks.turnThreat", keeper);
export const waitOnThreat = waitKind("clocks.waitOnThreat", keeper);

export default [turnThreat, waitOnThreat];
