/** What Charms do to people, where no other kind of change does it already. */
import { isFighter, type StanceData } from "../../../common/second-combat/models/stance.ts";
import { DAMAGE_KINDS, LIGHTEST_FIRST } from "../../../common/second-combat/rules/damage.ts";
import { AIM_DICE, isMidFlurry, moveNextAction } from "../../../common/second-combat/rules/ticks.ts";
import { say } from "../../../documents/language.ts";
import { countArg, oneOfArg } from "../../../rolls/args.ts";
import { changeKind } from "../../../rolls/change.ts";
import { poolsOf, POOLS, split } from "../rules/motes.ts";
import { labourState } from "../rules/rolls.ts";
import { release } from "../rules/spending.ts";
import { exaltChange } from "./exalt-change.ts";
import { isCraft } from "./labours.ts";
import { fallIn, motesRegained } from "./results.ts";

const amount = countArg(1);

/** Heals the worst wounds that it can reach first. */
export const mend = exaltChange({
  id: "second.mend",
  args: { amount, worst: oneOfArg(DAMAGE_KINDS) },
  describe: ({ amount }, _actor, edits) =>
    say("EH.Second.Effects.Did.heal", {
      amount: fallIn(
        edits,
        DAMAGE_KINDS.map((kind) => `wounds.${kind}`),
        amount,
      ),
    }),
  apply({ wounds }, { amount, worst }, { system }) {
    let left = system.condition.state === "dead" ? 0 : amount;
    for (const kind of LIGHTEST_FIRST.slice(0, LIGHTEST_FIRST.indexOf(worst) + 1).reverse()) {
      const healed = Math.min(left, wounds[kind]);
      wounds[kind] -= healed;
      left -= healed;
    }
  },
});

/** Drained motes do not light the anima. */
export const drainMotes = exaltChange({
  id: "second.drainMotes",
  args: { amount },
  describe: ({ amount }, _actor, edits) =>
    say("EH.Second.Effects.Did.drainMotes", { amount: Math.abs(motesRegained(edits, amount)) }),
  apply(draft, { amount }, { system }) {
    const { personal, peripheral } = poolsOf(draft, system.capacity);
    const room = { personal: personal.value, peripheral: peripheral.value };
    const taken = split(Math.min(amount, room.personal + room.peripheral), "peripheral", room);
    for (const pool of POOLS) draft.motes[pool] += taken[pool];
  },
});

export const easeLimit = exaltChange({
  id: "second.easeLimit",
  args: { amount },
  describe: ({ amount }, _actor, edits) =>
    say("EH.Second.Effects.Did.easeLimit", { amount: fallIn(edits, ["limit"], amount) }),
  apply: (draft, { amount }) => void (draft.limit = Math.max(0, draft.limit - amount)),
});

export const quenchAnima = exaltChange({
  id: "second.quenchAnima",
  args: { amount },
  describe: ({ amount }, _actor, edits) =>
    say("EH.Second.Effects.Did.dimAnima", { amount: fallIn(edits, ["anima"], amount) }),
  apply: (draft, { amount }) => void (draft.anima = Math.max(0, draft.anima - amount)),
});

/** Moves a fighter's next action later, or sooner if `ticks` is below 0. */
export const shiftTicks = changeKind({
  id: "second.shiftTicks",
  args: { ticks: 1 },
  accepts: isFighter,
  describe: ({ ticks }) =>
    say(ticks < 0 ? "EH.Second.Effects.Did.hasten" : "EH.Second.Effects.Did.delay", {
      amount: Math.abs(ticks),
    }),
  apply({ stance }: StanceData, { ticks }) {
    if (!stance.battle) return;
    if (ticks < 0 && (!stance.action || isMidFlurry(stance))) stance.lead -= ticks;
    if (stance.action) moveNextAction(stance, Math.max(ticks, -stance.speed));
    else stance.joinedAt += Math.max(0, ticks);
  },
});

export const takeAim = changeKind({
  id: "second.takeAim",
  args: { amount },
  accepts: isFighter,
  describe: ({ amount }) => say("EH.Second.Effects.Did.aim", { amount: Math.min(AIM_DICE, amount) }),
  apply({ stance }: StanceData, { amount }) {
    if (stance.battle) stance.aim = Math.min(AIM_DICE, stance.aim + amount);
  },
});

export const recoverDv = changeKind({
  id: "second.recoverDv",
  args: {},
  accepts: isFighter,
  describe: () => say("EH.Second.Effects.Did.recoverDv"),
  apply: ({ stance }: StanceData) => void Object.assign(stance, { dvPenalty: 0, earlierPenalty: 0 }),
});

export const cleanse = exaltChange({
  id: "second.cleanse",
  args: {},
  describe: () => say("EH.Second.Effects.Did.cleanse"),
  apply({ afflictions }) {
    for (const [key, { isImmunity }] of Object.entries(afflictions)) if (!isImmunity) delete afflictions[key];
  },
});

export const dispel = exaltChange({
  id: "second.dispel",
  args: {},
  describe: () => say("EH.Second.Effects.Did.dispel"),
  apply(draft) {
    // A lasting spell commits no motes, and only countermagic breaks it.
    const charms = Object.entries(draft.sustained).filter(([, held]) => held.personal + held.peripheral);
    const [id, latest] = charms.at(-1) ?? [];
    if (id) release(draft, id);
    const kept = Object.values(draft.sustained).map(({ name }) => name);
    for (const [key, { name }] of Object.entries(draft.boons))
      if (name === latest?.name || !kept.includes(name)) delete draft.boons[key];
  },
});

export const renewChannels = exaltChange({
  id: "second.renewChannels",
  args: { amount },
  describe: ({ amount }) => say("EH.Second.Effects.Did.channels", { amount }),
  apply({ holdings: { channels } }, { amount }) {
    const [id, used = 0] = Object.entries(channels).sort(([, a], [, b]) => b - a)[0] ?? [];
    if (id) channels[id] = Math.max(0, used - amount);
  },
});

export const hastenWork = exaltChange({
  id: "second.hastenWork",
  args: { amount },
  describe: ({ amount }) => say("EH.Second.Effects.Did.work", { amount }),
  apply({ labours }, { amount }) {
    const piece = Object.values(labours).findLast(
      (labour) => isCraft(labour) && labourState(labour, true) === "open",
    );
    if (piece) piece.craft.daysWorked += amount;
  },
});

export const hastenTraining = exaltChange({
  id: "second.hastenTraining",
  args: { amount },
  describe: ({ amount }) => say("EH.Second.Effects.Did.tutor", { amount }),
  apply({ ledger }, { amount }) {
    const goal = Object.values(ledger).findLast(({ kind, days }) => kind === "goal" && days);
    if (goal) goal.days = Math.max(0, goal.days - amount);
  },
});

/** Craft is left out, because its successes stand for seasons of work. */
export const helpLabour = exaltChange({
  id: "second.helpLabour",
  args: { amount },
  describe: ({ amount }) => say("EH.Second.Effects.Did.progress", { amount }),
  apply({ labours }, { amount }) {
    const open = Object.values(labours).findLast(
      (labour) => !isCraft(labour) && labourState(labour, true) === "open",
    );
    if (open) open.successes += amount;
  },
});

export const recoup = exaltChange({
  id: "second.recoup",
  args: { amount },
  describe: ({ amount }, _actor, edits) =>
    say("EH.Second.Effects.Did.recoup", { amount: fallIn(edits, ["wealth.strain"], amount) }),
  apply: ({ wealth }, { amount }) => void (wealth.strain = Math.max(0, wealth.strain - amount)),
});

/** A roll has earned what a Charm learns, which takes a card of its own. */
export const earnReading = exaltChange({
  id: "second.earnReading",
  args: { id: "", name: "" },
  isNote: true,
  describe: ({ name }) => say("EH.Second.Effects.Reading.Earned", { name }),
  offers: ({ id }) => [
    { label: say("EH.Second.Effects.Reading.Learn"), action: `reading:${id}`, keepsTargets: true },
  ],
});

export const deedChanges = [
  mend,
  drainMotes,
  easeLimit,
  quenchAnima,
  shiftTicks,
  takeAim,
  recoverDv,
  cleanse,
  dispel,
  renewChannels,
  hastenWork,
  hastenTraining,
  helpLabour,
  recoup,
  earnReading,
];
