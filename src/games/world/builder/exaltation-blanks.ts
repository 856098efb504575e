import { accentOptions } from "../../../common/accents.ts";
import { say } from "../../../documents/language.ts";
import type { Exalt } from "../models/exalt.ts";

/** For `games/world/exaltation-blanks`. */
export function blanksContext({ system }: Exalt) {
  const exaltation = system.exaltation?.system;
  if (!exaltation) return undefined;
  const accents = accentOptions().filter(({ id }) => exaltation.accents.includes(id));
  return {
    blanks: (["gift", "flaw"] as const).map((key) => ({
      key,
      label: exaltation[key].label,
      value: system[key],
      role: key === "gift" ? say("EH.World.Blank.OpensExcellency") : say("EH.World.Blank.RulesCurse"),
      ideas: exaltation[key].suggestions.map((idea) => ({
        idea,
        json: JSON.stringify(idea),
        isPicked: idea === system[key],
      })),
    })),
    colours:
      accents.length > 1 &&
      accents.map(({ id, label }) => ({
        id,
        json: JSON.stringify(id),
        label,
        isPicked: id === system.accent,
      })),
  };
}
