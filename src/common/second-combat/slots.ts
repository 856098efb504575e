/** Where the next action falls: on which tick, and where in a flurry. */
import { refusal } from "../../documents/language.ts";
import type { GameActor } from "../../documents/models.ts";
import type { Change } from "../../rolls/change.ts";
import type { Tray } from "../../rolls/roller.ts";
import { battleOf, openFlurry } from "./battle.ts";
import { act } from "./changes.ts";
import { ATTACK_DV_PENALTY, flurryPenalty, SOCIAL_DV_PENALTY, type Timing } from "./rules/ticks.ts";

export interface TimedAction extends Timing {
  /** What a flurry may use only `rate` times. */
  readonly weapon?: { id: string; name: string; rate: number };
  /** The size of the flurry that a Charm grants. */
  readonly attacks?: number;
  /** The dice that it leaves for the next attack. */
  readonly aim?: number;
  /** Names a Dash or a disengaging. */
  readonly move?: string;
}

export interface ActionSlot {
  readonly flurry: string;
  readonly place: number;
  readonly size: number;
  readonly tick: number;
  /** The ticks that the action takes. */
  readonly speed: number;
  /** The dice that the flurry takes. */
  readonly penalty: number;
  readonly changes: Change[];
  /** Why it cannot be done. */
  readonly fault?: Error;
}

export const timedAttack = (
  id: string,
  name: string,
  line: { speed: number; rate: number },
): TimedAction => ({
  speed: line.speed,
  dvPenalty: ATTACK_DV_PENALTY,
  weapon: { id, name, rate: line.rate },
});

export const timedAppeal = (...attack: Parameters<typeof timedAttack>): TimedAction => ({
  ...timedAttack(...attack),
  dvPenalty: SOCIAL_DV_PENALTY,
});

/** Without a timed action the roll is reflexive, and takes neither time nor a place in a flurry. */
export function slotOf(actor: GameActor, tray: Pick<Tray, "on" | "amount">, deed?: TimedAction): ActionSlot {
  const battle = battleOf(actor);
  const fresh = foundry.utils.randomID();
  if (!deed || tray.on("reflexive"))
    return { flurry: fresh, place: 1, size: 1, tick: battle?.now ?? 0, speed: 0, penalty: 0, changes: [] };

  const open = openFlurry(actor);
  const kept = tray.on("continues") ? open : undefined;
  const { speed, dvPenalty, weapon, attacks = 0, aim = 0 } = deed;
  const { action, size, made, isMagical } = kept ?? {
    action: fresh,
    size: Math.max(1, attacks || tray.amount("flurry")),
    made: 0,
    isMagical: attacks > 0,
  };
  // A flurry that is broken off still takes its time.
  const tick = battle ? battle.next + (open && !kept ? open.speed : 0) : 0;
  const place = made + 1;
  const isOverRate =
    kept && weapon && !isMagical && (kept.weapons[weapon.id] ?? 0) >= Math.max(1, weapon.rate);
  const isEarly = Boolean(battle && battle.next > battle.now);
  const args = { action, battle: battle?.id ?? "", tick, speed, dvPenalty, size, place, isMagical, aim };
  return {
    flurry: action,
    place,
    size,
    tick,
    speed,
    penalty: isMagical ? 0 : flurryPenalty(size, place),
    changes:
      battle || size > 1 || open
        ? [
            act.on(
              actor.uuid,
              { ...args, isEarly, move: deed.move, wheelTick: battle?.now, weapon: weapon?.id ?? "" },
              { timing: "cost" },
            ),
          ]
        : [],
    ...(isOverRate && {
      fault: refusal("EH.Pool.Flurry.OverRate", { name: weapon.name, rate: weapon.rate }),
    }),
  };
}
