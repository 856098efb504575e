/** What cards do to a fighter's place on the tick wheel. */
import { refusal, say } from "../../documents/language.ts";
import { nameOf } from "../../documents/lookup.ts";
import type { GameActor } from "../../documents/models.ts";
import { changeKind, type Change } from "../../rolls/change.ts";
import { battleOf, wheelOf } from "./battle.ts";
import { isFighter, type StanceData } from "./models/stance.ts";
import { joinBattle, takeAction } from "./rules/ticks.ts";

export const act = changeKind({
  id: "pools.act",
  args: {
    action: "",
    battle: "",
    tick: 0,
    speed: 0,
    dvPenalty: 0,
    size: 1,
    place: 1,
    isMagical: false as boolean,
    weapon: "",
    aim: 0,
    isEarly: false as boolean,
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
  args: {},
  accepts: isFighter,
  describe: () => say("EH.Pool.Flurry.Ends"),
  apply: ({ stance }: StanceData) => void (stance.size = stance.made),
});

export const join = changeKind({
  id: "pools.join",
  args: { battle: "", successes: 0, isBotched: false as boolean, joinedAt: 0, isLate: false as boolean },
  accepts: isFighter,
  describe: () => say("EH.Pool.Tick.Joins"),
  apply: ({ stance }: StanceData, args) => joinBattle(stance, args),
});

/** The terms on which someone would join a Combat now. */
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

export default [act, endFlurry, join];
