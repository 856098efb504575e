import { actorsOf, sceneCopies } from "../../../documents/lookup.ts";
import { has } from "../../../documents/models.ts";
import { duressOf } from "../rules/circle.ts";
import { SecondExalt, type Exalt } from "./exalt.ts";

const PLAYERS = Symbol("the players' Circle");

const circleOf = ({ system, hasPlayerOwner }: Exalt) =>
  system.circle.trim().toLowerCase() || (hasPlayerOwner && system.isExalt && PLAYERS);

/** An NPC's wounds and whereabouts are those of its copies on the scene, if this user sees any. */
function embodied(mate: Exalt): Exalt[] {
  const copies = sceneCopies()
    .filter((copy) => has(copy, SecondExalt))
    .filter(({ id }) => id === mate.id);
  return copies.length ? copies : [mate];
}

export function circlematesOf(actor: Exalt): Exalt[] {
  const circle = circleOf(actor);
  return circle
    ? actorsOf(SecondExalt)
        .filter((other) => other.id !== actor.id && circleOf(other) === circle)
        .flatMap(embodied)
    : [];
}

export const duressOn = ({ system }: Exalt) => duressOf(system.distress, system.condition);
