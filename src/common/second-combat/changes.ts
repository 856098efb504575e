/** What cards do to a fighter's place on the tick wheel. */
import { refusal, say } from "../../documents/language.ts";
import { nameOf } from "../../documents/lookup.ts";
import type { GameActor } from "../../documents/models.ts";
import { changeKind, type Change } from "../../rolls/change.ts";
import { battleOf, wheelOf } from "./battle.ts";
import { isFighter, type StanceData } from "./models/stance.ts";
import { plightChanges } from "./plight-changes.ts";
import { joinBattle, moveNextAction, takeAction } from "./rules/ticks.ts";

export const act = changeKind({
  id: "pools.act",
  isBookkeeping: true,
  args: {
    action: "",
    battle: "",
    tick: 0,
    wheelTick: 0,
    speed: 0,
    dvPenalty: 0,
    size: 1,
    place: 1,
    isMagical: false,
    weapon: "",
    aim: 0,
    move: "",
    isEarly: false,
  },
  accepts: isFighter,
  describe: ({ battle, tick, speed, dvPenalty, size, place, isEarly }) =>
    [
      size > 1 && say("EH.Pool.Flurry.Place", { place, size }),
      isEarly && say("EH.Pool.Tick.Early"),
      battle &&
        say(dvPenalty ? "EH.Pool.Tick.ActsExposed" : "EH.Pool.Tick.Acts", {
          tick,
          speed,
          penalty: dvPenalty,
        }),
    ]
      .filter(Boolean)
      .join(". ") || say("EH.Pool.Flurry.Ends"),
  apply: ({ stance }: StanceData, args) => takeAction(stance, args),
});

export const endFlurry = changeKind({
  id: "pools.endFlurry",
  isBookkeeping: true,
  args: {},
  accepts: isFighter,
  describe: () => say("EH.Pool.Flurry.Ends"),
  apply: ({ stance }: StanceData) => void (stance.size = stance.made),
});

/** Notes whom one attack of a flurry is aimed at, since the attacks after it find their DV lower. */
export const pressAttack = changeKind({
  id: "pools.pressAttack",
  isBookkeeping: true,
  args: { flurry: "", place: 1, targets: [] },
  accepts: isFighter,
  isNote: true,
  describe: () => say("EH.Pool.Flurry.Presses"),
  apply(draft: StanceData, { flurry, place, targets }) {
    if (draft.onslaught.flurry !== flurry) draft.onslaught = { flurry, targets: {} };
    draft.onslaught.targets[place] = targets;
  },
});

export const nudge = changeKind({
  id: "pools.nudge",
  args: { ticks: 0, next: 0, reached: 0, action: "" },
  accepts: isFighter,
  describe: ({ ticks }) => say(ticks < 0 ? "EH.Pool.Tick.Sooner" : "EH.Pool.Tick.Later"),
  apply({ stance }: StanceData, { ticks, next, reached, action }) {
    // A fighter who has not acted yet, or who missed their turn, has no action whose Speed could be raised.
    if (!stance.action || stance.tick + stance.speed < reached)
      Object.assign(stance, { action, tick: next, speed: 0, size: stance.made });
    moveNextAction(stance, ticks);
  },
});

export const join = changeKind({
  id: "pools.join",
  args: { battle: "", successes: 0, isBotched: false, joinedAt: 0, isLate: false },
  accepts: isFighter,
  describe: () => say("EH.Pool.Tick.Joins"),
  apply: ({ stance }: StanceData, args) => joinBattle(stance, args),
});

/** The arguments for joining a Combat now: its id, the current tick, and whether anyone has acted yet. */
export function entryTo(combat: Combat) {
  const { now, hasBegun } = wheelOf(combat);
  return { battle: combat.id ?? "", joinedAt: hasBegun ? now : 0, isLate: hasBegun };
}

export const hasJoined = (actor: GameActor): boolean =>
  Boolean(game.combat && battleOf(actor)?.id === game.combat.id);

/** A second roll would wipe the fighter's wait and DV penalty. */
export function requireUnjoined(actor: GameActor): void {
  if (hasJoined(actor)) throw refusal("EH.Pool.Tick.HasJoined", { name: nameOf(actor) });
}

/** Joins the tracker's Combat, if there is one. */
export const joining = (actor: GameActor, successes = 0): Change[] =>
  game.combat ? [join.on(actor.uuid, { ...entryTo(game.combat), successes })] : [];

export default [act, endFlurry, pressAttack, nudge, join, ...plightChanges];
