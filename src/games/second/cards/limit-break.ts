import template from "#templates/games/second/cards/limit-break.hbs";
import { say } from "../../../documents/language.ts";
import type { CardKind } from "../../../rolls/card.ts";
import { breakLimit } from "../changes/character.ts";
import { beginBreak, restrainBreak } from "../changes/curse.ts";
import { wake } from "../changes/play.ts";
import type { LimitBreakCard } from "../models/limit-break-card.ts";

const holdsBack = ({ answers }: LimitBreakCard) => answers.control?.includes("restrain");

export default {
  // The frame's headline announces the break.
  outcome: ({ data }) => template({ behaviour: (holdsBack(data) && data.restraint) || data.behaviour }),

  questions({ data: { actor: chooser, answers, willpower } }) {
    const options = [
      {
        id: "yield",
        label: say(willpower ? "EH.Second.Curse.YieldFor" : "EH.Second.Curse.Yield", { willpower }),
      },
      { id: "restrain", label: say("EH.Second.Curse.Restrain") },
    ];
    return [
      {
        id: "control",
        prompt: say("EH.Second.Curse.Prompt"),
        chooser,
        count: 1,
        options,
        picked: answers.control ?? [],
      },
    ];
  },

  changes({ data }) {
    const { actor, answers, lasts, willpower: successes } = data;
    return [
      breakLimit.on(actor, {}, { timing: "cost" }),
      beginBreak.on(actor, { lasts }, { timing: "cost" }),
      ...(holdsBack(data) ? [restrainBreak.on(actor)] : []),
      ...(successes && answers.control?.includes("yield") ? [wake.on(actor, { successes })] : []),
    ];
  },
} satisfies CardKind<LimitBreakCard>;
