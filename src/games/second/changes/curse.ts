/** Limit from a Virtue Flaw, and the course of a Limit Break. */
import { gainAt } from "../../../documents/edits.ts";
import { refusal, say } from "../../../documents/language.ts";
import { countArg, oneOfArg } from "../../../rolls/args.ts";
import type { ChangeState, Offer } from "../../../rolls/change.ts";
import type { Exalt } from "../models/exalt.ts";
import { gainLimit } from "../models/will.ts";
import { BREAK_SPANS } from "../rules/curse.ts";
import { LIMIT_BREAK } from "../rules/traits.ts";
import { exaltChange } from "./exalt-change.ts";

/** A button beside a change that earned Limit, while the track is full. */
export const breakOffers = ({ system }: Exalt, { isApplied }: ChangeState): Offer[] =>
  isApplied && system.hasLimit && system.limit >= LIMIT_BREAK
    ? [{ label: say("EH.Second.Sheet.LimitBreak"), action: "limitBreak", standsAlone: true }]
    : [];

/** A full moon comes on top of the scene's one trigger. */
export const provoke = exaltChange({
  id: "second.provoke",
  args: { successes: countArg(), isMoon: false },
  isNote: true,
  describe: ({ successes }, _actor, edits) =>
    say("EH.Principle.Price.Limit", { limit: edits ? gainAt(edits, "limit") : successes }),
  offers: (_args, actor, state) => breakOffers(actor, state),
  apply(draft, { successes, isMoon }, { name }) {
    if (!isMoon && draft.curse.wasProvoked) throw refusal("EH.Second.Curse.Once", { name });
    draft.curse.wasProvoked ||= !isMoon;
    gainLimit(draft, successes);
  },
});

export const beginBreak = exaltChange({
  id: "second.beginBreak",
  args: { lasts: oneOfArg(BREAK_SPANS) },
  describe: ({ lasts }) => say(`EH.Second.Curse.Begins.${lasts}`),
  apply: ({ curse }, { lasts }) => void Object.assign(curse, { lasts, isRestrained: false }),
});

export const restrainBreak = exaltChange({
  id: "second.restrainBreak",
  args: {},
  describe: () => say("EH.Second.Curse.Restrains"),
  apply({ curse }, _args, { name }) {
    if (!curse.lasts) throw refusal("EH.Second.Curse.IsOver", { name });
    curse.isRestrained = true;
  },
});

export const endBreak = exaltChange({
  id: "second.endBreak",
  args: {},
  describe: () => say("EH.Second.Curse.Ends"),
  apply: ({ curse }) => void Object.assign(curse, { lasts: "", isRestrained: false }),
});

export const curseChanges = [provoke, beginBreak, restrainBreak, endBreak];
