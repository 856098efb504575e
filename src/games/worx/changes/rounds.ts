import { say } from "../../../documents/language.ts";
import { changeKind } from "../../../rolls/change.ts";
import { isFighter, isWorthy, stateOf, worthyStateOf } from "../models/actors.ts";
import { isImmune } from "../models/body.ts";
import { PLIGHTS } from "../rules/combat/maneuvers.ts";

export const declare = changeKind({
  id: "worx.declare",
  args: { round: "", action: "", summary: "", chips: "", targets: [] },
  accepts: isFighter,
  describe: ({ summary }) => say("EH.Worx.Change.Declares", { summary }),
  apply(draft: object, declared, actor) {
    stateOf(actor, draft).declared = { ...declared };
  },
});

export const setPlight = changeKind({
  id: "worx.plight",
  args: { plight: "", on: true },
  accepts: isWorthy,
  describe: ({ plight, on }) => say(on ? `EH.Worx.Plight.Begins.${plight}` : `EH.Worx.Plight.Ends.${plight}`),
  apply(draft: object, { plight, on }, actor) {
    const known = PLIGHTS.find((key) => key === plight);
    if (known && !(on && isImmune(actor, draft, known))) worthyStateOf(actor, draft).plights[known] = on;
  },
});

/** Ends the guards, plights and one-roll fortunes of a fight. */
export const standDown = changeKind({
  id: "worx.standDown",
  args: {},
  accepts: isFighter,
  describe: () => say("EH.Worx.Change.StandDown"),
  apply(draft: object, _args, actor) {
    const state = stateOf(actor, draft);
    state.fortunes = Object.fromEntries(
      Object.entries(state.fortunes).filter(([, { lasting, endsWithScene }]) => lasting && !endsWithScene),
    );
    if (!isWorthy(actor)) return;
    const worthy = worthyStateOf(actor, draft);
    worthy.guards = {};
    for (const plight of PLIGHTS) worthy.plights[plight] = false;
  },
});
