import { HOURS_PER_DAY } from "../../../common/calendar/rules/days.ts";
import { virtueOf } from "../../../common/principles/models/held.ts";
import type { Change } from "../../../rolls/change.ts";
import type { Exalt } from "../models/exalt.ts";
import { reservoirsOf } from "../models/reservoirs.ts";
import { regainable } from "../models/will.ts";
import { willpowerFromRest } from "../rules/rest.ts";
import { restChanges } from "./character.ts";
import { refill, wake } from "./play.ts";
import { soulDayEndings } from "./soul.ts";

/** What days of leisure give back. An artifact spends half of them in the sun. */
export function downtimeChanges(actor: Exalt, days: number): Change[] {
  const { uuid, system } = actor;
  if (system.condition.state === "dead") return [];
  const hours = days * HOURS_PER_DAY;
  const successes = Math.min(regainable(system), willpowerFromRest(virtueOf(actor, "conviction"), days));
  const refills = reservoirsOf(actor).flatMap(({ id, name, size, left, sunlit, shaded }) => {
    const motes = Math.min(size - left, (hours / 2) * (sunlit + shaded));
    return motes ? refill.on(uuid, { id, name, motes }) : [];
  });
  return [
    ...restChanges(actor, hours, "resting"),
    ...(successes ? [wake.on(uuid, { successes })] : []),
    ...refills,
    ...soulDayEndings(actor),
  ];
}
