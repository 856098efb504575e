import { refusal, say } from "../../../documents/language.ts";
import type { GameActor } from "../../../documents/models.ts";
import { changeKind, type Offer } from "../../../rolls/change.ts";
import { maySeeNumbers } from "../../../rolls/targets.ts";
import { beingOf, isBeing, isExalt } from "../beings.ts";
import type { Exalt, ExaltData } from "../models/exalt.ts";
import { stateIn } from "../models/npc.ts";
import { grievousHarm, isLethal } from "../rules/harm.ts";

const amountOf = (args: { amount: number; isGrievous: boolean }, actor: GameActor): number =>
  args.isGrievous ? grievousHarm(beingOf(actor)) : Math.max(0, args.amount);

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

export const harm = changeKind({
  id: "world.harm",
  args: { amount: 1, isGrievous: false as boolean },
  accepts: isBeing,
  describe(args, actor) {
    if (!args.isGrievous) return say("EH.World.Change.Harm", { amount: args.amount });
    // Whether an NPC is mortal is among the things that its sheet keeps from players.
    if (!isExalt(actor) && !maySeeNumbers(actor)) return say("EH.World.Change.Grievous");
    if (!beingOf(actor).isAwakened) return say("EH.World.Change.GrievousMortal");
    return say("EH.World.Change.GrievousAwakened", { amount: amountOf(args, actor) });
  },
  apply(draft: object, args, actor) {
    stateIn(draft).harm += amountOf(args, actor);
  },
  offers(args, actor, { isApplied }) {
    if (!isExalt(actor) || actor.system.isDead) return [];
    const answers = actor.system.moves.filter((move) => move.system.answersHarm);
    const rolls = answers.map((move) => ({
      label: say("EH.World.Harm.Answer", { move: move.name }),
      action: `answer:${move.id}:${amountOf(args, actor)}`,
    }));
    return [...rolls, ...(isApplied ? lastChoices(actor) : [])];
  },
});

/** Takes back the Harm that a move answered, for good or until things calm. */
export const avert = changeKind({
  id: "world.avert",
  args: { amount: 1, isDeferred: false as boolean },
  accepts: isExalt,
  describe: ({ amount, isDeferred }) =>
    say(isDeferred ? "EH.World.Change.Defer" : "EH.World.Change.Avert", { amount }),
  apply(draft: ExaltData, { amount, isDeferred }) {
    const lifted = Math.min(draft.harm, Math.max(0, amount));
    draft.harm -= lifted;
    if (isDeferred) draft.deferredHarm += lifted;
  },
});

export const endDeferral = changeKind({
  id: "world.endDeferral",
  args: { amount: 1 },
  accepts: isExalt,
  describe: (args) => say("EH.World.Change.Harm", args),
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
  apply: (draft: ExaltData) => void Object.assign(draft, { harm: 0, deferredHarm: 0 }),
});

export const curse = changeKind({
  id: "world.curse",
  args: { isRunning: true as boolean },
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
    Object.assign(draft, { harm: 0, deferredHarm: 0, isCursed: true });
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
