import { gainOf, type Edit } from "../../../documents/edits.ts";
import { refusal, say } from "../../../documents/language.ts";
import type { GameActor } from "../../../documents/models.ts";
import { changeKind, type ChangeState, type Offer } from "../../../rolls/change.ts";
import { maySeeNumbers } from "../../../rolls/targets.ts";
import { beingOf, isBeing, isExalt } from "../models/beings.ts";
import type { Exalt, ExaltData } from "../models/exalt.ts";
import { hasSetting } from "../models/legend.ts";
import { stateIn } from "../models/npc.ts";
import { grievousHarm, isLethal } from "../rules/harm.ts";

const amountOf = (args: { amount: number; isGrievous: boolean }, actor: GameActor): number =>
  args.isGrievous ? grievousHarm(beingOf(actor)) : args.amount;

/** What a change added to Harm, on an Exalt, an NPC or a demon's face. */
const harmGained = (edits: readonly Edit[]): number =>
  edits.reduce((sum, edit) => sum + ((/(^|\.)harm$/.test(edit.path) && gainOf(edit)) || 0), 0);

/**
 * Whether Harm was healed after this change. If so, a move that takes this Harm back could remove a later wound
 * instead.
 */
const mayHaveHealed = ({ later }: ChangeState): boolean =>
  later().some(({ kind, edits }) => kind !== avert.id && harmGained(edits) < 0);

function clearHarm(draft: ExaltData): void {
  if (draft.harm) draft.recoveries += 1;
  Object.assign(draft, { harm: 0, deferredHarm: 0 });
}

/** Death is never automatic: it is one of the choices that lethal Harm opens. */
export const lastChoices = ({ system }: Exalt): Offer[] =>
  system.isDying
    ? [
        ...(system.isCursed
          ? []
          : [{ label: say("EH.World.Harm.Succumb"), action: "succumb", standsAlone: true }]),
        { label: say("EH.World.Harm.Die"), action: "die", standsAlone: true },
      ]
    : [];

/** A negative amount heals. */
export const harm = changeKind({
  id: "world.harm",
  args: { amount: 1, isGrievous: false },
  accepts: isBeing,
  describe(args, actor, edits) {
    if (!args.isGrievous && args.amount < 0) {
      // The card must not reveal how much Harm an NPC had.
      const isExact = edits?.length && (isExalt(actor) || maySeeNumbers(actor));
      return say("EH.World.Change.Heal", { amount: -(isExact ? harmGained(edits) : args.amount) });
    }
    if (!args.isGrievous) return say("EH.World.Change.Harm", { amount: args.amount });
    // Players are not told whether an NPC is mortal.
    if (!isExalt(actor) && !maySeeNumbers(actor)) return say("EH.World.Change.Grievous");
    if (!beingOf(actor).isAwakened) return say("EH.World.Change.GrievousMortal");
    return say("EH.World.Change.GrievousAwakened", { amount: amountOf(args, actor) });
  },
  apply(draft: object, args, actor) {
    const state = stateIn(draft);
    state.harm = Math.max(0, state.harm + amountOf(args, actor));
  },
  offers(args, actor, state) {
    if (!isExalt(actor) || actor.system.isDead || amountOf(args, actor) <= 0) return [];
    const answers = mayHaveHealed(state)
      ? []
      : actor.system.moves.filter((move) => hasSetting(actor, move, "answersHarm"));
    const rolls = answers.map((move) => ({
      label: say("EH.World.Harm.Answer", { move: move.name }),
      action: `answer:${move.id}:${amountOf(args, actor)}`,
    }));
    return [...rolls, ...(state.isApplied ? lastChoices(actor) : [])];
  },
});

/** Removes the Harm that a move was rolled against: for good or, with `isDeferred`, until things calm down. */
export const avert = changeKind({
  id: "world.avert",
  args: { amount: 1, isDeferred: false, recoveries: 0 },
  accepts: isExalt,
  describe: ({ amount, isDeferred }, _exalt, edits) =>
    say(isDeferred ? "EH.World.Change.Defer" : "EH.World.Change.Avert", {
      amount: edits?.length ? -harmGained(edits) : amount,
    }),
  apply(draft: ExaltData, { amount, isDeferred, recoveries }) {
    if (draft.recoveries !== recoveries) throw refusal("EH.World.Error.AlreadyHealed");
    const lifted = Math.min(draft.harm, Math.max(0, amount));
    draft.harm -= lifted;
    if (isDeferred) draft.deferredHarm += lifted;
  },
});

export const endDeferral = changeKind({
  id: "world.endDeferral",
  args: { amount: 1 },
  accepts: isExalt,
  describe: ({ amount }, _exalt, edits) =>
    say("EH.World.Change.Harm", { amount: edits?.length ? harmGained(edits) : amount }),
  apply(draft: ExaltData) {
    draft.harm += draft.deferredHarm;
    draft.deferredHarm = 0;
  },
  offers: (_args, exalt: Exalt, { isApplied }) => (isApplied ? lastChoices(exalt) : []),
});

export const rest = changeKind({
  id: "world.rest",
  args: {},
  accepts: isExalt,
  describe: () => say("EH.World.Change.Rest"),
  apply: clearHarm,
});

export const curse = changeKind({
  id: "world.curse",
  args: { isRunning: true },
  accepts: isExalt,
  describe: ({ isRunning }) => say(isRunning ? "EH.World.Change.Curse" : "EH.World.Change.CurseEnds"),
  apply: (draft: ExaltData, { isRunning }) => void (draft.isCursed = isRunning),
});

function assertDying(draft: ExaltData, exalt: Exalt): void {
  if (draft.isDead || !isLethal(draft.harm, exalt.system.capacity)) {
    throw refusal("EH.World.Error.NotDying", { name: exalt.name });
  }
}

export const succumb = changeKind({
  id: "world.succumb",
  args: {},
  accepts: isExalt,
  describe: () => say("EH.World.Change.Succumb"),
  apply(draft: ExaltData, _args, exalt: Exalt) {
    assertDying(draft, exalt);
    if (draft.isCursed) throw refusal("EH.World.Error.AlreadyCursed", { name: exalt.name });
    clearHarm(draft);
    draft.isCursed = true;
  },
});

export const die = changeKind({
  id: "world.die",
  args: {},
  accepts: isExalt,
  describe: () => say("EH.World.Change.Die"),
  apply(draft: ExaltData, _args, exalt: Exalt) {
    assertDying(draft, exalt);
    draft.isDead = true;
  },
});
