/** A character's Virtue Flaw, or what stands in for one. */
import { principlesOf } from "../../../common/principles/models/held.ts";
import { VIRTUES } from "../../../common/principles/rules/principles.ts";
import { say } from "../../../documents/language.ts";
import { itemsOf } from "../../../documents/models.ts";
import { PLAIN_BREAK, underControl, type BreakFigures } from "../rules/curse.ts";
import type { Exalt } from "./exalt.ts";
import { VirtueFlaw } from "./soul-items.ts";

export const flawItemOf = (actor: Exalt) => itemsOf(actor, VirtueFlaw)[0];

/** Without a Flaw, the Curse works on the Principle that earns Limit, or else on the highest Virtue. */
export function flawOf(actor: Exalt) {
  const item = flawItemOf(actor);
  if (item) {
    const { virtue, trigger, behaviour, restraint, lasts } = item.system;
    const source = say(`EH.Principle.Virtue.${virtue}`);
    return {
      name: item.name,
      source,
      rating: actor.system.virtue(virtue),
      trigger,
      behaviour,
      restraint,
      lasts,
    };
  }
  const virtues = VIRTUES.map((virtue) => ({
    name: say(`EH.Principle.Virtue.${virtue}`),
    rating: actor.system.virtue(virtue),
  }));
  const { name: source, rating } =
    principlesOf(actor).find(({ flaw }) => flaw) ??
    virtues.reduce((best, each) => (each.rating > best.rating ? each : best));
  const words = (part: "trigger" | "behaviour" | "restraint") =>
    say(`EH.Second.Curse.Plain.${part}`, { source });
  return {
    ...{ name: say("EH.Second.Curse.Name"), source, rating, lasts: "day" as const },
    ...{ trigger: words("trigger"), behaviour: words("behaviour"), restraint: words("restraint") },
  };
}

/** What a Limit Break that is under way does to one figure. */
export function breakShift(actor: Exalt, figure: keyof BreakFigures): number {
  const { curse, hasLimit } = actor.system;
  if (!curse.lasts || !hasLimit) return 0;
  const shift = (flawItemOf(actor)?.system.figures ?? PLAIN_BREAK)[figure];
  return curse.isRestrained ? underControl(shift) : shift;
}
