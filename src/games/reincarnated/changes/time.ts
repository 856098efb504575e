/** What ends, and what comes back, as time passes. */
import { isHolder } from "../../../common/holder/models/state.ts";
import { PASSAGES, type Passage } from "../../../common/overview.ts";
import { requireChoice } from "../../../dice/limits.ts";
import { gainAt, same, type Edit } from "../../../documents/edits.ts";
import { factLine, say, signed } from "../../../documents/language.ts";
import type { GameActor } from "../../../documents/models.ts";
import { countArg } from "../../../rolls/args.ts";
import { changeKind } from "../../../rolls/change.ts";
import { isBeing, isExalt } from "../models/beings.ts";
import type { ExaltData } from "../models/exalt.ts";
import { powersOf } from "../models/held-powers.ts";
import { NO_HOLD, stateIn, type State } from "../models/state.ts";
import { BINDS } from "../rules/constants.ts";
import type { Span } from "../rules/effects.ts";
import { isBreaking } from "../rules/motes.ts";
import { essenceIn, gainIn } from "./drafts.ts";
import { restoreHealth } from "./state.ts";

function endPowers(draft: object, being: GameActor, span: Span): void {
  const { active, used } = stateIn(draft);
  for (const { id, system } of powersOf(being)) {
    if (system.duration === span) delete active[id];
    if (system.oncePer === span) delete used[id];
  }
}

function endImposed(draft: object, isOver: (effect: State["imposed"][string]) => boolean): void {
  const { imposed } = stateIn(draft);
  for (const [id, effect] of Object.entries(imposed)) if (isOver(effect)) delete imposed[id];
}

/** Ends what lasts until the being's next turn. */
function endTurn(draft: object, being: GameActor): void {
  const state = stateIn(draft);
  Object.assign(state, { isDashing: false, impulse: state.impulse + state.held.stake, held: { ...NO_HOLD } });
  endPowers(draft, being, "turn");
}

function endFight(draft: object, being: GameActor): void {
  endTurn(draft, being);
  const state = stateIn(draft);
  Object.assign(state, { impulse: 0, isHindered: false, dashedIn: 0, renewedIn: 0, isAmbushed: false });
  Object.assign(state, { acted: { round: 0, count: 0 }, order: { now: 0, next: 0, round: 0 }, usedIn: {} });
  for (const feat of BINDS) state.binds[feat] = "";
  endImposed(draft, ({ lasts }) => lasts === "turn");
}

function endScene(draft: object, being: GameActor): void {
  endFight(draft, being);
  stateIn(draft).isHelped = false;
  endPowers(draft, being, "scene");
  endImposed(draft, ({ lasts }) => lasts !== "day" && lasts !== "story");
  if (!isExalt(being)) return;
  const exalt = draft as ExaltData;
  if (isBreaking(exalt)) Object.assign(exalt, { limit: 0, isBroken: false });
  Object.assign(exalt, { anima: 0, sorcerous: 0, shapedFor: "", isTriggered: false });
  exalt.spent.peripheral = 0;
}

function endDay(draft: object, being: GameActor): void {
  const state = stateIn(draft);
  Object.assign(state, { damage: 0, weakened: {} });
  for (const [id, { isFleeting }] of Object.entries(state.intimacies))
    if (isFleeting) delete state.intimacies[id];
  endPowers(draft, being, "day");
  endImposed(draft, ({ lasts }) => lasts === "day");
  if (isExalt(being)) (draft as ExaltData).spent.personal = 0;
}

/** The Health that an hour's rest returns: Essence, and at least 1. */
function hourlyHealing(draft: object, being: GameActor): number {
  if (isExalt(being)) return Math.max(1, essenceIn(draft, being));
  return Math.max(1, isHolder(being) ? being.system.bearer.essence : 0);
}

function pass(draft: object, being: GameActor, passage: Passage): void {
  endScene(draft, being);
  if (passage === "rest") restoreHealth(draft, being, hourlyHealing(draft, being));
  if (passage === "day" || passage === "story") endDay(draft, being);
  if (passage === "story") {
    endPowers(draft, being, "story");
    endImposed(draft, () => true);
  }
  if (passage === "story" && isExalt(being)) {
    for (const merit of Object.values((draft as ExaltData).merits)) merit.isExhausted = false;
  }
}

/**
 * Whether time has nothing to end or give back for anyone but an Exalt. It is far quicker than a rehearsal, since it
 * copies only the state, and most of a world's foes are waiting in the wings.
 */
export function isFresh(being: GameActor, passage: Passage): boolean {
  const stored = stateIn(being._source.system as object);
  if (isExalt(being) || stored.damage) return false;
  const state = structuredClone(stored);
  // With no damage to heal, a rest is only the end of a scene.
  pass(state, being, passage === "rest" ? "scene" : passage);
  return same(state, stored);
}

const passageOf = ({ passage }: { passage: string }) => requireChoice("passage", passage, PASSAGES);

export const refresh = changeKind({
  id: "reincarnated.refresh",
  args: { passage: "scene" },
  accepts: isBeing,
  describe: (args, being: GameActor, edits = []) =>
    factLine(
      say(`EH.Reincarnated.${isExalt(being) ? "Refresh" : "FoeRefresh"}.${passageOf(args)}`),
      gainAt(edits, "limit") < 0 && say("EH.Reincarnated.Change.BreakEnds"),
    ),
  apply: (draft: object, args, being) => pass(draft, being, passageOf(args)),
});

/** Each restful week takes away a point of Limit. */
export const unwind = changeKind({
  id: "reincarnated.unwind",
  args: { weeks: countArg(1) },
  accepts: isExalt,
  describe: ({ weeks }, _exalt, edits) =>
    say("EH.Downtime.Unwinds", { amount: signed(edits ? gainAt(edits, "limit") : -weeks) }),
  apply: (draft: ExaltData, { weeks }) => void (draft.limit = Math.max(0, draft.limit - weeks)),
});

export const joinFight = changeKind({
  id: "reincarnated.joinFight",
  args: { impulse: 0 },
  accepts: isBeing,
  describe: (args) => say("EH.Reincarnated.Change.Join", args),
  apply: (draft: object, { impulse }) => void (stateIn(draft).impulse = impulse),
});

function impulseText(edits: readonly Edit[]): string {
  const amount = gainIn(edits, "impulse");
  return amount ? say("EH.Reincarnated.Fact.Impulse", { amount: signed(amount) }) : "";
}

export const leaveFight = changeKind({
  id: "reincarnated.leaveFight",
  args: {},
  accepts: isBeing,
  describe: (_args, _being, edits = []) => factLine(say("EH.Reincarnated.Change.Leave"), impulseText(edits)),
  apply: (draft: object, _args, being: GameActor) => endFight(draft, being),
});

/** For every fighter, when the turn of `fighter` (a UUID) begins. `absent` are those who will have no further turn. */
export const newTurn = changeKind({
  id: "reincarnated.newTurn",
  args: { fighter: "", absent: [] },
  accepts: isBeing,
  describe: (_args, _being, edits = []) =>
    factLine(say("EH.Reincarnated.Change.NewTurn"), impulseText(edits)),
  apply(draft: object, { fighter, absent }, being: GameActor) {
    if (being.uuid === fighter) endTurn(draft, being);
    // An effect of a Maneuver lasts until the next turn of whoever imposed it.
    const { binds } = stateIn(draft);
    const due = [fighter, ...absent];
    for (const feat of BINDS) if (due.includes(binds[feat])) binds[feat] = "";
    endImposed(draft, ({ lasts, by }) => lasts === "turn" && due.includes(by));
  },
});

export default [refresh, unwind, joinFight, leaveFight, newTurn];
