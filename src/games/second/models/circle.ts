import { actorsOf } from "../../../documents/lookup.ts";
import { duressOf } from "../rules/circle.ts";
import { SecondExalt, type Exalt } from "./exalt.ts";

const PLAYERS = Symbol("the players' Circle");

const circleOf = ({ system, hasPlayerOwner }: Exalt) =>
  system.circle.trim().toLowerCase() || (hasPlayerOwner && system.isExalt && PLAYERS);

export function circlematesOf(actor: Exalt): Exalt[] {
  const circle = circleOf(actor);
  return circle
    ? actorsOf(SecondExalt).filter((other) => other.id !== actor.id && circleOf(other) === circle)
    : [];
}

export const duressOn = ({ system }: Exalt) => duressOf(system.distress, system.condition);
