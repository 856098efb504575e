/** The row of static values, on every sheet and in the builder. */
import staticsTemplate from "#templates/games/reincarnated/combat/static-values.hbs";
import { say } from "../../../documents/language.ts";
import type { GameActor } from "../../../documents/models.ts";
import { isExalt } from "../models/beings.ts";
import { essenceWhy, explain, valuesOf, type Value } from "../models/current-values.ts";
import { DEFENCES } from "../rules/statics.ts";

export const figure = (being: GameActor, id: Value, value: number) => ({
  id,
  value,
  label: say(`EH.Reincarnated.Value.${id}`),
  why: explain(being, id),
});

export function renderStatics(being: GameActor): string {
  const values = valuesOf(being);
  const shown = ["dv", ...DEFENCES, "initiative"] as const;
  return staticsTemplate({
    essence: isExalt(being) && { value: being.system.essence, why: [essenceWhy(being)] },
    figures: shown.map((id) => figure(being, id, values[id])),
  });
}
