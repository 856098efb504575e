import { say, signed } from "../../documents/language.ts";
import type { Scope } from "../pools/rules/effects.ts";
import type { DamageKind } from "./rules/damage.ts";

/** As a stat block prints it: "11L". */
export const shortDamage = (damage: number, kind: DamageKind): string =>
  `${damage}${say(`EH.Pool.Letter.${kind}`)}`;

export const damageText = (levels: number, kind: DamageKind): string =>
  say(`EH.Pool.Levels.${kind}`, { levels });

export const penaltyText = (penalty: number, scope: Scope): string =>
  say("EH.Pool.ForTheScene", { effect: say(`EH.Pool.DiceOn.${scope}`, { dice: signed(-penalty) }) });

/** What a victim rolls, and what they can pay instead. */
export function testText({
  resist,
  difficulty,
  willpower,
}: {
  resist: string;
  difficulty: number;
  willpower: number;
}) {
  const test = say("EH.Pool.Trial.Test", { trait: resist || say("EH.Pool.Trial.AnyTrait"), difficulty });
  return willpower ? say("EH.Pool.Trial.OrPay", { test, willpower }) : test;
}

export interface Consequences {
  penalty: number;
  scope: Scope;
  levels: number;
  kind: DamageKind;
}

export const consequencesOf = ({ penalty, scope, levels, kind }: Consequences): string[] =>
  [penalty ? penaltyText(penalty, scope) : "", levels ? damageText(levels, kind) : ""]
    .filter(Boolean)
    .map((effect) => say("EH.Pool.Trial.OnFailure", { effect }));

export function defenceLine({
  hardness,
  ...figures
}: Record<"dv" | "soak" | "mdv" | "hardness", number>): string {
  return say(hardness ? "EH.Screen.Figures.Hardened" : "EH.Screen.Figures.Defences", {
    ...figures,
    hardness,
  });
}

export function heaviestBlowLine(blows: { dice: number; damage: number; kind: DamageKind }[]): string {
  const [blow] = blows.toSorted((a, b) => b.damage - a.damage);
  return blow
    ? say("EH.Screen.Figures.Attack", { dice: blow.dice, damage: shortDamage(blow.damage, blow.kind) })
    : "";
}
