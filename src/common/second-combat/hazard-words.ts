import { say } from "../../documents/language.ts";
import type { Hazard } from "./rules/hazards.ts";
import { shortDamage } from "./words.ts";

/** A hazard's figures on one line. */
export function hazardLine({ kind, damage, harm, difficulty, penalty, interval }: Hazard): string {
  if (kind === "fall") return say(`EH.Fight.Hazard.Fall.${harm}`, { yards: damage });
  const terms = {
    damage: shortDamage(damage, harm),
    interval: say(`EH.Fight.Interval.${interval}`),
    difficulty,
    penalty,
  };
  if (kind !== "poison") return say("EH.Fight.Hazard.Line", terms);
  return say(penalty ? "EH.Fight.Hazard.WeakeningPoison" : "EH.Fight.Hazard.Poison", terms);
}
