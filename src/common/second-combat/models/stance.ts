import { count, flag, group, list, rows, text, type Stored } from "../../../documents/fields.ts";
import type { GameActor } from "../../../documents/models.ts";

/** Where a fighter stands on the tick wheel. It is kept on the actor, where cards can change it and undo that. */
export const stanceFields = () => ({
  stance: group({
    /** The id of the Combat that was joined. Once that is gone, so is all that depends on ticks. */
    battle: text(),
    /** The Join Battle roll, and the tick on which it was made. */
    successes: count(),
    isBotched: flag(),
    joinedAt: count(),
    /** The fighter joined after someone had acted, so their Join Battle does not change the others' first ticks. */
    isLate: flag(),
    /** The id of the latest action, which is blank before the first. The rest describes that action. */
    action: text(),
    tick: count(),
    /** The wheel's own tick when it was made, which is earlier than `tick` for an action out of turn. */
    wheelTick: count(),
    speed: count(),
    dvPenalty: count(),
    /** The DV penalty of the action before, which still runs if this one was made out of turn. */
    earlierPenalty: count(),
    /** Dice for the next attack. */
    aim: count(),
    /** How many actions its flurry has, and how many of them are made. */
    size: count(),
    made: count(),
    /** A Charm's flurry, which has no penalties and ignores Rate. */
    isMagical: flag(),
    /** The flurry's attacks so far, by weapon. */
    weapons: rows(count()),
  }),
  /** The UUIDs that each attack of the latest flurry was aimed at, by the attack's place in it. */
  onslaught: group({ flurry: text(), targets: rows(list(text())) }),
});

export type StanceData = Stored<typeof stanceFields>;
export type Fighter = GameActor & { system: StanceData & { readonly isDown: boolean } };

export const isFighter = (actor: GameActor | null | undefined): actor is Fighter =>
  !!actor && "stance" in actor.system;
