/** Feeding on a mortal, as something to roll. */
import { say } from "../../../../documents/language.ts";
import type { Exalt } from "../../models/actors.ts";
import { hungersOf } from "../../rules/draining.ts";
import { diceOfAction, type Action } from "./fighter.ts";

/** It rolls the best of the skills that the rank names, since each feeder has a way of their own. */
export function drainActions(
  actor: Exalt,
  basisOf: (skill: string) => Omit<Action, "id" | "label">,
): Action[] {
  const hungers = hungersOf(actor.system);
  if (!hungers.length) return [];
  const [best = basisOf("dominion")] = hungers
    .flatMap(({ options }) => options.map((skill) => basisOf(skill)))
    .sort((a, b) => diceOfAction(b) - diceOfAction(a));
  return [{ ...best, id: "task:drain", label: say("EH.Worx.Drain.Name"), task: "drain" }];
}

export const drainNotes = ({ system }: Exalt): string[] =>
  hungersOf(system)
    .slice(0, 1)
    .map(({ kind, amount }) =>
      say(kind === "drain" ? "EH.Worx.Drain.Hint" : "EH.Worx.Drain.VirtueHint", { amount }),
    );
