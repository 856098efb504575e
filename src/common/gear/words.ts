import { listed, say, signed } from "../../documents/language.ts";
import type { GameActor } from "../../documents/models.ts";
import { amountText } from "../holder/amounts.ts";
import { BEINGS } from "../holder/rules/bearer.ts";
import type { Artifact } from "./models/artifact.ts";
import { amountFor } from "./models/carried.ts";
import { isWardKind, type PowerEffect, type Trait } from "./rules/powers.ts";

export const traitName = (trait: Trait): string =>
  say(trait === "essence" ? "EH.Gear.Essence" : `EH.Principle.Virtue.${trait}`);

export const exaltName = (exalt: string): string =>
  BEINGS.includes(exalt) ? say(`EH.Holdings.Exalt.${exalt}`) : exalt;

export const exaltNames = (exalts: readonly string[]): string => listed(exalts.map(exaltName));

/** A number that scales with a trait: worked out for a bearer, and as a formula without one. */
function scaled(
  amount: Pick<PowerEffect, "value" | "per">,
  bearer: GameActor | undefined,
  show: (value: number) => string,
) {
  const { value, per } = amount;
  if (!per) return undefined;
  const trait = traitName(per);
  if (!bearer) return say("EH.Gear.Scaled", { value: show(value), trait });
  return say("EH.Gear.ScaledFor", { value: show(amountFor(bearer, amount)), trait });
}

export function effectText(effect: PowerEffect, bearer?: GameActor): string {
  const { kind } = effect;
  const amount = isWardKind(kind)
    ? say(`EH.Holdings.KindName.${kind}`)
    : amountText(kind, effect.value, scaled(effect, bearer, signed));
  const on =
    effect.rolls === "any" || isWardKind(kind) ? amount : say(`EH.Gear.On.${effect.rolls}`, { amount });
  return effect.who === "bearer" ? on : say(`EH.Gear.For.${effect.who}`, { effect: on });
}

/** The roll that a power forces on foes, if it forces one. */
export function testText(
  { virtue, difficulty, yards, per }: Artifact["powers"][string]["test"],
  bearer?: GameActor,
) {
  if (!virtue) return [];
  const reach = scaled({ value: yards, per }, bearer, String) ?? yards;
  return [
    say(yards ? "EH.Gear.TestWithin" : "EH.Gear.Test", { virtue: traitName(virtue), difficulty, reach }),
  ];
}

/** What a material's quirk does, and when. Blank if it has none. */
export const quirkText = ({ when, effects }: { when: string; effects: PowerEffect[] }): string =>
  effects.length ? `${listed(effects.map((effect) => effectText(effect)))} ${when}`.trim() : "";
