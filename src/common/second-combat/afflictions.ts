/** What Charms leave on an actor until the scene ends. */
import { say } from "../../documents/language.ts";
import type { PoolBonus, Scope } from "../pools/rules/effects.ts";
import { penaltyText } from "./words.ts";

export interface Affliction {
  name: string;
  penalty: number;
  scope: Scope;
  isImmunity: boolean;
}

/** One key for each name, so that a Charm does not stack with itself. */
export const afflictionKey = (name: string): string =>
  `c${[...name].map((letter) => letter.codePointAt(0)?.toString(36)).join("")}`;

export const afflictionText = ({ name, penalty, scope, isImmunity }: Affliction): string =>
  isImmunity ? say("EH.Pool.Immune", { name }) : penaltyText(penalty, scope);

/** For a sheet's list. */
export const afflictionLine = (affliction: Affliction): string =>
  (affliction.isImmunity ? "" : `${affliction.name}: `) + afflictionText(affliction);

/** The penalties on an actor's rolls, by the id of their chip. */
export function burdensFrom(
  woundPenalty: number,
  afflictions: Record<string, Affliction>,
): Map<string, PoolBonus> {
  const wounds: Affliction = {
    name: say("EH.Pool.Wounds"),
    penalty: woundPenalty,
    scope: "all",
    isImmunity: false,
  };
  return new Map(
    Object.entries({ wounds, ...afflictions })
      .filter(([, { penalty }]) => penalty)
      .map(([id, { name, penalty, scope }]) => [id, { label: name, effect: { dice: -penalty }, scope }]),
  );
}
