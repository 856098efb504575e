import { say, signed } from "../../documents/language.ts";
import { amountText } from "../holder/amounts.ts";
import type { PoolEffect } from "./rules/effects.ts";

/** The same for a chip, where a bare number would not say that it counts dice. */
export const bonusText = ({ dice, ...others }: PoolEffect): string =>
  [dice && amountText("dice", dice), effectText(others)].filter(Boolean).join(", ");

export const effectText = (effect: PoolEffect): string =>
  Object.entries(effect)
    .filter(([, value]) => value)
    .map(([kind, value]) =>
      say(
        kind === "success" && Math.abs(value) === 1 ? "EH.Pool.Effect.OneSuccess" : `EH.Pool.Effect.${kind}`,
        { value: kind === "ease" ? value : signed(value) },
      ),
    )
    .join(", ");
