/** A fighter's place in the order, and the actions of its turn. */
import { requireInteger } from "../../../dice/limits.ts";
import { refusal, say, signed } from "../../../documents/language.ts";
import { nameOf } from "../../../documents/lookup.ts";
import type { GameActor } from "../../../documents/models.ts";
import { countArg } from "../../../rolls/args.ts";
import { changeKind, type Change } from "../../../rolls/change.ts";
import { maySeeNumbers } from "../../../rolls/targets.ts";
import { isBeing } from "../models/beings.ts";
import { NO_HOLD, stateIn } from "../models/state.ts";
import { MOST_ACTIONS } from "../rules/constants.ts";
import { actionsTakenIn, reordered } from "../rules/turns.ts";
import { staticsIn } from "./drafts.ts";

const LONGEST_TRIGGER = 200;

export const ambush = changeKind({
  id: "reincarnated.ambush",
  args: { isAmbushed: true },
  accepts: isBeing,
  describe: ({ isAmbushed }) =>
    say(isAmbushed ? "EH.Reincarnated.Turn.IsAmbushed" : "EH.Reincarnated.Turn.IsReady"),
  apply(draft: object, { isAmbushed }, being: GameActor) {
    const impulse = isAmbushed ? 0 : staticsIn(draft, being).initiative;
    Object.assign(stateIn(draft), { isAmbushed, impulse });
  },
});

export const setActions = changeKind({
  id: "reincarnated.setActions",
  args: { count: countArg(1) },
  accepts: isBeing,
  isForGM: true,
  describe: (args) => say("EH.Reincarnated.Turn.ActionsSet", args),
  apply(draft: object, { count }) {
    stateIn(draft).actions = requireInteger(say("EH.Reincarnated.Battle.Actions"), count, 1, MOST_ACTIONS);
  },
});

/** It only counts. The table decides whether one action too many is allowed. */
const useAction = changeKind({
  id: "reincarnated.useAction",
  isPrice: true,
  isBookkeeping: true,
  args: { round: countArg(1) },
  accepts: isBeing,
  describe: () => say("EH.Reincarnated.Turn.Acts"),
  apply(draft: object, { round }) {
    const state = stateIn(draft);
    state.acted = { round, count: actionsTakenIn(state.acted, round) + 1 };
  },
});

/** Marks the round, so that turning the tracker back and on again gives nothing twice. */
export const renewTurn = changeKind({
  id: "reincarnated.renewTurn",
  isPrice: true,
  args: { round: countArg(1) },
  accepts: isBeing,
  describe: (args) => say("EH.Reincarnated.Turn.Renewed", args),
  apply: (draft: object, { round }) => void (stateIn(draft).renewedIn = round),
});

export const useThisTurn = changeKind({
  id: "reincarnated.useThisTurn",
  isPrice: true,
  args: { id: "", name: "", round: countArg(1) },
  accepts: isBeing,
  describe: (args) => say("EH.Reincarnated.Turn.UsedNow", args),
  apply(draft: object, { id, name, round }) {
    const { usedIn } = stateIn(draft);
    if (usedIn[id] === round) throw refusal("EH.Reincarnated.Turn.UsedAlready", { name });
    usedIn[id] = round;
  },
});

/** `stake` is the Impulse that was paid, which comes back if the action is never taken. */
export const holdAction = changeKind({
  id: "reincarnated.holdAction",
  args: { trigger: "", stake: countArg() },
  accepts: isBeing,
  describe: ({ trigger }, being: GameActor) =>
    trigger && (being.hasPlayerOwner || maySeeNumbers(being))
      ? say("EH.Reincarnated.Turn.HoldsFor", { trigger })
      : say("EH.Reincarnated.Turn.Holds"),
  apply(draft: object, { trigger, stake }, being: GameActor) {
    const state = stateIn(draft);
    if (state.held.isHeld) throw refusal("EH.Reincarnated.Turn.AlreadyHolds", { name: nameOf(being) });
    if (trigger.length > LONGEST_TRIGGER)
      throw refusal("EH.Reincarnated.Turn.TooLong", { most: LONGEST_TRIGGER });
    state.held = { isHeld: true, trigger, stake };
  },
});

export const useHeldAction = changeKind({
  id: "reincarnated.useHeldAction",
  args: {},
  accepts: isBeing,
  describe: () => say("EH.Reincarnated.Turn.UsesHeld"),
  apply(draft: object, _args, being: GameActor) {
    const state = stateIn(draft);
    if (!state.held.isHeld) throw refusal("EH.Reincarnated.Turn.HoldsNone", { name: nameOf(being) });
    state.held = { ...NO_HOLD };
  },
});

export const reorder = changeKind({
  id: "reincarnated.reorder",
  args: { amount: 0, round: countArg(1) },
  accepts: isBeing,
  describe: ({ amount }) => say("EH.Reincarnated.Turn.Reorders", { amount: signed(amount) }),
  apply(draft: object, { amount, round }) {
    const state = stateIn(draft);
    state.order = reordered(state.order, amount, round);
  },
});

/** What acting costs in a fight: one of the turn's actions, or out of turn the held one. */
export function actionCosts(being: GameActor): Change[] {
  const { combat } = game;
  if (!combat?.started) return [];
  if (combat.combatant?.actor?.uuid === being.uuid)
    return [useAction.on(being.uuid, { round: combat.round })];
  return stateIn(being.system).held.isHeld ? [useHeldAction.on(being.uuid)] : [];
}

export default [ambush, setActions, useAction, renewTurn, useThisTurn, holdAction, useHeldAction, reorder];
