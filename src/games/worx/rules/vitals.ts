/** The derived numbers that tokens need, and so the only path rules that load at start-up. */
import { grantsIn, heldSteps, totalOf, type Character, type HeldGrant, type PathStep } from "./character.ts";
import { WORX } from "./constants.ts";
import { curseOf } from "./curse.ts";
import type { GrantKind } from "./discipline.ts";
import { isExalt } from "./traits.ts";

/** Held ranks, less the virtues that a break shuts off and the scene-long ranks that are not running. */
export function workingSteps(character: Character): PathStep[] {
  const { isBroken } = curseOf(character);
  return heldSteps(character)
    .filter(({ path }) => !isBroken || path.group !== "virtue")
    .filter(({ id, rank }) => rank.duration !== "scene" || character.sustained[id]);
}

const knownGrants = new WeakMap<Character, Partial<Record<GrantKind, HeldGrant[]>>>();

/** A copy that remembers its grants, for judging many ranks at once. Neither it nor the original may be edited meanwhile. */
export function rememberingGrants(character: Character): Character {
  const copy = { ...character };
  knownGrants.set(copy, {});
  return copy;
}

export const grantsOf = (character: Character, kind: GrantKind): readonly HeldGrant[] =>
  ((knownGrants.get(character) ?? {})[kind] ??= grantsIn(workingSteps(character), kind));

export const motesPerEssence = (kind: string): number =>
  isExalt(kind) || WORX.pool.greaterKinds.includes(kind) ? WORX.pool.greater : WORX.pool.lesser;

export interface Vitals {
  maxMotes: number;
  /** Boxes that cost no dice, one die and two dice. */
  boxes: [number, number, number];
  dyingBoxes: number;
}

export function vitalsOf(character: Character): Vitals {
  const { essence, stats, adjust } = character;
  const steps = workingSteps(character);
  const times = (kind: GrantKind) => grantsIn(steps, kind).length;
  const batches = times("healthByBody") * WORX.oxBodyBatches.filter((needed) => essence >= needed).length;
  const growth = times("healthByEssence") * Math.max(0, essence - 2);
  // A batch deals its boxes in turn to −2, −1 and −0.
  const dealt = (turn: number) => batches * Math.floor((stats.body + 2 - turn) / 3);
  const [unhurt, hurt, maimed] = WORX.healthBoxes;
  const pool = times("pool") ? essence * motesPerEssence(character.kind) : 0;
  const dying = times("dyingByBody") * stats.body + times("dyingByEssence") * essence;
  return {
    maxMotes: Math.max(0, pool + adjust.motes),
    boxes: [
      Math.max(0, unhurt + dealt(2) + totalOf(grantsIn(steps, "health")) + adjust.health),
      hurt + dealt(1) + growth,
      maimed + dealt(0) + growth,
    ],
    dyingBoxes: Math.max(0, dying + adjust.dying),
  };
}
