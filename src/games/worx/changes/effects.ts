/** What the ranks of paths do to their users and their targets, besides blows and plain fortunes. */
import { gainAt } from "../../../documents/edits.ts";
import { listed, refusal, say } from "../../../documents/language.ts";
import type { GameActor } from "../../../documents/models.ts";
import { countArg, oneOfArg } from "../../../rolls/args.ts";
import { changeKind } from "../../../rolls/change.ts";
import { maySeeNumbers } from "../../../rolls/targets.ts";
import { isExaltActor, isFighter, isMobActor, isWorthy, stateOf, worthyStateOf } from "../models/actors.ts";
import type { Mob } from "../models/actors.ts";
import { isImmune, trackOf } from "../models/body.ts";
import { NO_FORTUNE } from "../models/play-fields.ts";
import { spentKey, stepsOf, type CharacterData } from "../rules/character.ts";
import { treated } from "../rules/combat/health.ts";
import { PLIGHTS } from "../rules/combat/maneuvers.ts";
import { isHarmful, woundsAfterRound } from "../rules/conditions.ts";
import { curseOf } from "../rules/curse.ts";
import { CONDITIONS } from "../rules/effect-forms.ts";
import { LASTS } from "../rules/roll-effect.ts";
import { conditionText, guardText } from "../words.ts";
import { woundsText } from "./wounds.ts";

const MOST_MENDED = 40;

/** The round in which it lands, and the next. */
const ROUNDS_OF_A_BRIEF_CONDITION = 2;

const stepsHeldBy = (actor: GameActor) =>
  isExaltActor(actor) ? actor.system.disciplines.flatMap(stepsOf) : [];

/** A dot would split the key where it is stored. */
const storable = (key: string) => key.replaceAll(".", "-");

/** A rank that is laid on the same bearer again is renewed, because its key is the same. */
export const condition = changeKind({
  id: "worx.condition",
  args: {
    key: "",
    name: "",
    does: oneOfArg(CONDITIONS),
    amount: countArg(1),
    rolls: "",
    lasts: oneOfArg(LASTS),
    days: countArg(),
    isOwn: false,
  },
  accepts: isFighter,
  describe: (args) =>
    say("EH.Worx.Result.Condition", {
      name: args.name,
      effect: conditionText(args),
      lasts:
        args.days > 1
          ? say("EH.Worx.Result.ForDays", { days: args.days })
          : say(`EH.Worx.Lasts.${args.days ? "day" : args.lasts}`),
    }),
  apply(draft: object, { key, lasts, ...row }, actor) {
    // Being proof against a condition neither blocks one's own oath nor waives a rank's own drawback.
    if (!row.isOwn && isImmune(actor, draft, row.does)) return;
    stateOf(actor, draft).fortunes[storable(key)] = {
      ...NO_FORTUNE,
      ...row,
      lasting: lasts !== "roll",
      endsWithScene: lasts !== "lasting" && !row.days,
      rounds: lasts === "round" ? ROUNDS_OF_A_BRIEF_CONDITION : 0,
    };
  },
});

/** Counts down the conditions that the calendar ends. `ending` are the names of those that run out. */
export const elapse = changeKind({
  id: "worx.elapse",
  args: { days: countArg(1), ending: [] },
  accepts: isFighter,
  describe: ({ ending }, actor) =>
    ending.length && maySeeNumbers(actor)
      ? say("EH.Worx.Result.RunOut", { names: listed(ending) })
      : say("EH.Worx.Result.DaysPass"),
  apply(draft: object, { days }, actor) {
    const { fortunes } = stateOf(actor, draft);
    for (const [key, fortune] of Object.entries(fortunes))
      if (fortune.days && (fortune.days -= days) <= 0) delete fortunes[key];
  },
});

/** The oldest go first. */
export const cleanse = changeKind({
  id: "worx.cleanse",
  args: { count: countArg(1) },
  accepts: isFighter,
  describe: (args) => say("EH.Worx.Result.Cleanse", args),
  apply(draft: object, { count }, actor) {
    const { fortunes } = stateOf(actor, draft);
    const harmful = Object.entries(fortunes).filter(([, fortune]) => isHarmful(fortune));
    for (const [key] of harmful.slice(0, count)) delete fortunes[key];
  },
});

export const dispel = changeKind({
  id: "worx.dispel",
  args: {},
  accepts: isFighter,
  describe: () => say("EH.Worx.Result.Dispel"),
  apply(draft: CharacterData, _args, actor) {
    const { fortunes } = stateOf(actor, draft);
    for (const [key, fortune] of Object.entries(fortunes)) if (!isHarmful(fortune)) delete fortunes[key];
    if (isWorthy(actor)) worthyStateOf(actor, draft).guards = {};
    for (const { id } of stepsHeldBy(actor)) delete draft.sustained[id];
  },
});

export const free = changeKind({
  id: "worx.free",
  args: {},
  accepts: isWorthy,
  describe: () => say("EH.Worx.Result.Free"),
  apply(draft: object, _args, actor) {
    for (const plight of PLIGHTS) worthyStateOf(actor, draft).plights[plight] = false;
  },
});

export const mend = changeKind({
  id: "worx.mend",
  args: { count: countArg(1) },
  accepts: isWorthy,
  describe: (args, actor, edits = []) => woundsText(edits, actor) || say("EH.Worx.Result.Mend", args),
  apply(draft: object, { count }, actor) {
    const [state, track] = [worthyStateOf(actor, draft), trackOf(actor, draft)];
    for (let done = 0; done < Math.min(count, MOST_MENDED); done++)
      state.wounds = treated(track, state.wounds);
  },
});

/** A guard that somebody else may have paid for, so lowering it gives nothing back. */
export const ward = changeKind({
  id: "worx.ward",
  args: { key: "", name: "", armour: countArg(), invulnerable: false },
  accepts: isWorthy,
  describe: (raised) => say("EH.Worx.Change.Guard", { effect: guardText(raised) }),
  apply(draft: object, { key, ...raised }, actor) {
    worthyStateOf(actor, draft).guards[storable(key)] = { ...raised, motes: 0, tics: 0 };
  },
});

export const burnMotes = changeKind({
  id: "worx.burnMotes",
  args: { amount: countArg(1) },
  accepts: isExaltActor,
  describe: (args) => say("EH.Worx.Result.Burn", args),
  apply: ({ motes }: CharacterData, { amount }) => void (motes.value = Math.max(0, motes.value - amount)),
});

/** A break has to be played out. */
export const soothe = changeKind({
  id: "worx.soothe",
  args: { tics: countArg(1) },
  accepts: isExaltActor,
  describe: ({ tics }, _actor, edits) =>
    say("EH.Worx.Result.Soothe", { tics: edits ? Math.abs(gainAt(edits, "curseTics")) : tics }),
  apply(draft: CharacterData, { tics }) {
    if (!curseOf(draft).isBroken) draft.curseTics = Math.max(0, draft.curseTics - tics);
  },
});

export const muster = changeKind({
  id: "worx.muster",
  args: { count: countArg(1) },
  accepts: isMobActor,
  describe: (args) => say("EH.Worx.Result.Muster", args),
  apply({ members }: Mob["system"], { count }) {
    members.value = Math.max(members.value, Math.min(members.max, members.value + count));
  },
});

/** Sets tens for the casting that was begun first. */
export const hasten = changeKind({
  id: "worx.hasten",
  args: { intervals: countArg(1) },
  accepts: isExaltActor,
  describe: (args) => say("EH.Worx.Result.Hasten", args),
  apply(draft: { castings: Record<string, { tens: number }> }, { intervals }) {
    const [casting] = Object.values(draft.castings);
    if (casting) casting.tens += intervals;
  },
});

/** Marks a rank that works once a scene as used. */
export const spend = changeKind({
  id: "worx.spend",
  args: { step: "" },
  accepts: isExaltActor,
  describe: ({ step }, actor) => say("EH.Worx.Result.Spend", { name: nameOfStep(actor, step) }),
  apply(draft: CharacterData, { step }, actor) {
    const key = storable(spentKey(step));
    if (draft.sustained[key]) throw refusal("EH.Worx.Power.Spent", { name: nameOfStep(actor, step) });
    draft.sustained[key] = true;
  },
});

/** A rank that needs no roll takes no action either, so in a fight it works once a round. */
export const useInRound = changeKind({
  id: "worx.useInRound",
  isPrice: true,
  args: { step: "", round: "" },
  accepts: isExaltActor,
  describe: () => say("EH.Worx.Result.UsedInRound"),
  apply({ usedIn }: { usedIn: Record<string, string> }, { step, round }, actor) {
    if (usedIn[storable(step)] === round)
      throw refusal("EH.Worx.Power.UsedInRound", { name: nameOfStep(actor, step) });
    usedIn[storable(step)] = round;
  },
});

const nameOfStep = (actor: GameActor, step: string): string =>
  stepsHeldBy(actor).find(({ id }) => id === step)?.rank.name ?? say("EH.Worx.Power.Unknown");

/** What a round does to an actor's conditions, and what they do to the actor. */
export const wearOn = changeKind({
  id: "worx.wearOn",
  args: {},
  accepts: isFighter,
  describe: (_args, actor, edits = []) => woundsText(edits, actor) || say("EH.Worx.Result.WearOn"),
  apply(draft: object, _args, actor) {
    const { fortunes } = stateOf(actor, draft);
    if (isWorthy(actor)) {
      const state = worthyStateOf(actor, draft);
      state.wounds = woundsAfterRound(trackOf(actor, draft), state.wounds, fortunes);
    }
    for (const [key, fortune] of Object.entries(fortunes))
      if (fortune.rounds && --fortune.rounds === 0) delete fortunes[key];
  },
});

export function isWearingOn(actor: GameActor, data: object): boolean {
  const { fortunes } = stateOf(actor, data);
  if (Object.values(fortunes).some(({ rounds }) => rounds)) return true;
  if (!isWorthy(actor)) return false;
  const { wounds } = worthyStateOf(actor, data);
  return woundsAfterRound(trackOf(actor, data), wounds, fortunes).shock !== wounds.shock;
}

export const effectKinds = [
  ...[condition, elapse, cleanse, dispel, free, mend, ward],
  ...[burnMotes, soothe, muster, hasten, spend, useInRound, wearOn],
];
