/** The changes that only Powers make. */
import { gainAt } from "../../../documents/edits.ts";
import { refusal, say, signed } from "../../../documents/language.ts";
import { countArg, oneOfArg } from "../../../rolls/args.ts";
import { changeKind } from "../../../rolls/change.ts";
import { isBeing, isExalt } from "../models/beings.ts";
import type { ExaltData } from "../models/exalt.ts";
import { stateIn } from "../models/state.ts";
import { EFFECTS, MAX_LIMIT, ROLL_SCOPES, SPANS } from "../rules/constants.ts";
import { isBreaking } from "../rules/motes.ts";
import { workedText } from "../words.ts";

/** Leaves an effect on someone. The same `id` replaces it, so a Power never stacks with itself. */
export const impose = changeKind({
  id: "reincarnated.impose",
  args: {
    ...{ id: "", by: "", name: "", amount: 0, text: "", abilities: [], isHostile: false },
    ...{ kind: oneOfArg(EFFECTS), lasts: oneOfArg(SPANS, "scene"), rolls: oneOfArg(ROLL_SCOPES) },
  },
  accepts: isBeing,
  describe: (args) => workedText(args),
  apply: (draft: object, { id, ...effect }) => void (stateIn(draft).imposed[id] = effect),
});

export const lift = changeKind({
  id: "reincarnated.lift",
  args: { id: "", name: "" },
  accepts: isBeing,
  describe: (args) => say("EH.Reincarnated.Change.Release", args),
  apply(draft: object, { id, name }) {
    const { imposed } = stateIn(draft);
    if (!Object.hasOwn(imposed, id)) throw refusal("EH.Reincarnated.Error.Spent", { name });
    delete imposed[id];
  },
});

export const cleanse = changeKind({
  id: "reincarnated.cleanse",
  args: {},
  accepts: isBeing,
  describe: () => say("EH.Reincarnated.Does.free"),
  apply(draft: object) {
    const state = stateIn(draft);
    state.isHindered = false;
    Object.assign(state.binds, { hold: "", disarm: "", pace: "" });
    for (const [id, { isHostile }] of Object.entries(state.imposed)) if (isHostile) delete state.imposed[id];
  },
});

export const restoreHeart = changeKind({
  id: "reincarnated.restoreHeart",
  args: {},
  accepts: isBeing,
  describe: () => say("EH.Reincarnated.Does.restore"),
  apply(draft: object) {
    const state = stateIn(draft);
    state.weakened = {};
    for (const [id, { isFleeting }] of Object.entries(state.intimacies))
      if (isFleeting) delete state.intimacies[id];
  },
});

export const swear = changeKind({
  id: "reincarnated.swear",
  args: { id: "", text: "" },
  accepts: isBeing,
  describe: (args) => say("EH.Reincarnated.Use.Sworn", args),
  apply: (draft: object, { id, text }) =>
    void (stateIn(draft).intimacies[id] = { text, isMinor: false, isFleeting: false }),
});

/** Limit stands still during a Limit Break. */
export const shiftLimit = changeKind({
  id: "reincarnated.shiftLimit",
  args: { amount: 0 },
  accepts: isExalt,
  describe: ({ amount }, _exalt, edits) =>
    say("EH.Reincarnated.Use.Limit", { amount: signed(edits ? gainAt(edits, "limit") : amount) }),
  apply(draft: ExaltData, { amount }) {
    if (!isBreaking(draft)) draft.limit = Math.min(MAX_LIMIT, Math.max(0, draft.limit + amount));
  },
});

export const dim = changeKind({
  id: "reincarnated.dim",
  args: { amount: countArg(1) },
  accepts: isExalt,
  describe: (args) =>
    say(args.amount === 1 ? "EH.Reincarnated.DoesOne.dim" : "EH.Reincarnated.Does.dim", args),
  apply: (draft: ExaltData, { amount }) => void (draft.anima = Math.max(0, draft.anima - amount)),
});

export const renew = changeKind({
  id: "reincarnated.renew",
  args: { id: "", name: "" },
  accepts: isBeing,
  describe: (args) => say("EH.Reincarnated.Use.Renewed", args),
  apply: (draft: object, { id }) => void (stateIn(draft).used[id] = false),
});

/** Range bands are kept by the table, so this only tells of the move. */
export const move = changeKind({
  id: "reincarnated.move",
  args: { amount: countArg(1) },
  accepts: isBeing,
  isNote: true,
  describe: (args) =>
    say(args.amount === 1 ? "EH.Reincarnated.DoesOne.move" : "EH.Reincarnated.Does.move", args),
});

export default [impose, lift, cleanse, restoreHeart, swear, shiftLimit, dim, renew, move];
