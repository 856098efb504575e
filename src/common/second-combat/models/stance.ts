import { count, flag, group, list, rows, text, type Stored } from "../../../documents/fields.ts";
import { findActor } from "../../../documents/lookup.ts";
import type { GameActor } from "../../../documents/models.ts";
import type { Status } from "../../../documents/vitals.ts";
import { broughtBy, ownReceipts, type Receipt } from "../../../rolls/receipts.ts";
import { plightFields } from "./plights.ts";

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
    /** What it was, if others' Styles or reach depend on that: "dash" or "disengage". */
    move: text(),
    /** The ticks that Charms took off the wait for a first action, or off a flurry that is still going on. */
    lead: count(),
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
  ...plightFields(),
});

export type StanceData = Stored<typeof stanceFields>;
export type Fighter = GameActor & { system: StanceData & { readonly isDown: boolean } };

export const isFighter = (actor: GameActor | null | undefined): actor is Fighter =>
  !!actor && "stance" in actor.system;

const isFall = (receipt: Receipt) => broughtBy(receipt).some((status) => status !== "cursed");

/** Whether a fighter has stayed up since their latest change of a kind. Healing does not give back what a fall ended. */
export function hasStoodSince(actor: Fighter, kind: "pools.grip" | "pools.shield"): boolean {
  const latest = ownReceipts(actor).findLast(
    (receipt) => receipt.state === "applied" && (receipt.kind === kind || isFall(receipt)),
  );
  return !actor.system.isDown && !(latest && isFall(latest));
}

/** Whoever has this fighter in a clinch, and is fit to keep it. */
export function holderOf(actor: GameActor): Fighter | undefined {
  const by = isFighter(actor) && actor.system.plights.clinched?.by;
  const holder = by ? findActor(by) : undefined;
  return isFighter(holder) && holder.system.grip === actor.uuid && hasStoodSince(holder, "pools.grip")
    ? holder
    : undefined;
}

export function isHeld(actor: GameActor): boolean {
  const clinch = isFighter(actor) && actor.system.plights.clinched;
  return Boolean(clinch && (!clinch.by || holderOf(actor)));
}

/** The plights that show on a token. One that ends on a tick has none, since nothing is stored as it ends. */
export function plightStatuses(actor: GameActor): Status[] {
  const lasts = (plight: string) => isFighter(actor) && actor.system.plights[plight]?.battle === "";
  const shown: Status[] = (["prone", "disarmed"] as const).filter(lasts);
  return lasts("clinched") && isHeld(actor) ? [...shown, "pinned"] : shown;
}

export const isExtra = (actor: GameActor): boolean => isFighter(actor) && actor.system.isExtra;
