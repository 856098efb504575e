/** The three kinds of actor that play WORX, and where each keeps its state. Loaded at start-up. */
import { Demon, type DemonActor } from "../../../common/demons/models/demon.ts";
import { statsOf } from "../../../common/demons/rules/values.ts";
import { has, type ActorWith, type GameActor } from "../../../documents/models.ts";
import { totalOf } from "../rules/character.ts";
import type { Declarer } from "../rules/combat/order.ts";
import { grantsOf } from "../rules/vitals.ts";
import { faceIn } from "./bars.ts";
import { WorxExalt, type Exalt } from "./exalt.ts";
import { WorxMob } from "./mob.ts";
import type { FighterState, WorthyState } from "./play-fields.ts";

export type { DemonActor, Exalt };
export type Mob = ActorWith<WorxMob>;

export const isExaltActor = (actor: GameActor | undefined): actor is Exalt => has(actor, WorxExalt);
export const isMobActor = (actor: GameActor | undefined): actor is Mob => has(actor, WorxMob);
export const isDemonActor = (actor: GameActor | undefined): actor is DemonActor => has(actor, Demon);

/** Whether an actor plays by the rules of WORX. A demon does while it shows this game's face. */
export const isFighter = (actor: GameActor | undefined): actor is GameActor =>
  isDemonActor(actor) ? actor.system.shownFace === "worx" : isExaltActor(actor) || isMobActor(actor);

/** Whether an actor is a worthy opponent: one with a health track, unlike a mob. */
export const isWorthy = (actor: GameActor): boolean => isFighter(actor) && !isMobActor(actor);

/** An actor's WORX state, within its own data or within a draft of it. */
export function stateOf(actor: GameActor, data: object = actor.system): FighterState {
  return (isDemonActor(actor) ? faceIn(data) : data) as FighterState;
}

/** The path of that state, for a control that writes one field of it. */
export const rootOf = (actor: GameActor): string => (isDemonActor(actor) ? "system.faces.worx" : "system");

export const worthyStateOf = (actor: GameActor, data?: object) => stateOf(actor, data) as WorthyState;

/** A demon's Join Battle stands in for Sense. */
export function declarerOf(actor: GameActor): Declarer {
  const isCharacter = actor.hasPlayerOwner;
  if (isExaltActor(actor)) {
    const { stats, skills } = actor.system;
    const sense = stats.sense + totalOf(grantsOf(actor.system, "foresight"));
    return { sense, awareness: skills.awareness?.rating ?? 0, isCharacter };
  }
  if (isDemonActor(actor)) return { sense: statsOf(actor.system).joinBattle, awareness: 0, isCharacter };
  return { sense: isMobActor(actor) ? actor.system.sense : 0, awareness: 0, isCharacter };
}
