import { say, signed } from "../../documents/language.ts";
import type { PoolEffect } from "./rules/effects.ts";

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
