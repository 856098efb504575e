/** The plights and poisons that a fighter is in now. */
import { say } from "../../documents/language.ts";
import { findActor } from "../../documents/lookup.ts";
import type { GameActor } from "../../documents/models.ts";
import type { PoolBonus } from "../pools/rules/effects.ts";
import { wheelOf } from "./battle.ts";
import { holderOf, isFighter, isHeld } from "./models/stance.ts";
import { PLIGHTS, PRONE_SUCCESSES, STUN_DICE, type Plight } from "./rules/plights.ts";

export function isIn(actor: GameActor, plight: Plight): boolean {
  const held = isFighter(actor) ? actor.system.plights[plight] : undefined;
  if (!held || (plight === "clinched" && !isHeld(actor))) return false;
  if (!held.battle) return true;
  // The victim of an ambush may not have joined the battle whose ticks it is counted in.
  const combat = game.combats.get(held.battle);
  return combat !== undefined && wheelOf(combat).now < held.until;
}

export const plightsOf = (actor: GameActor): Plight[] => PLIGHTS.filter((plight) => isIn(actor, plight));

/** Whoever this fighter has in a clinch. */
export function captiveOf(actor: GameActor): GameActor | undefined {
  const captive = isFighter(actor) && actor.system.grip ? findActor(actor.system.grip) : undefined;
  return captive && isIn(captive, "clinched") && holderOf(captive)?.uuid === actor.uuid ? captive : undefined;
}

/** The ids of the weapons that have been knocked from a fighter's hands. */
export const droppedBy = (actor: GameActor): string[] =>
  (isFighter(actor) && isIn(actor, "disarmed") && actor.system.plights.disarmed?.weapons) || [];

export const poisonsOf = (actor: GameActor) =>
  Object.entries(isFighter(actor) ? actor.system.poisons : {}).map(([id, poison]) => ({ ...poison, id }));

/** The penalties that these put on a fighter's rolls, by the id of their chip. */
export function plightBurdens(actor: GameActor): [string, PoolBonus][] {
  const burdens = poisonsOf(actor).flatMap(({ id, name, penalty }): [string, PoolBonus][] =>
    penalty ? [[`poison-${id}`, { label: name, effect: { dice: -penalty } }]] : [],
  );
  const effects = { prone: { success: -PRONE_SUCCESSES }, stunned: { dice: -STUN_DICE } };
  for (const plight of ["prone", "stunned"] as const)
    if (isIn(actor, plight))
      burdens.push([
        plight,
        { label: say(`EH.Fight.Plight.${plight}`), effect: effects[plight], scope: "physical" },
      ]);
  return burdens;
}
