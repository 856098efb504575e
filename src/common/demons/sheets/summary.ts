import { say } from "../../../documents/language.ts";
import { shortDamage } from "../../second-combat/words.ts";
import { USES, VALUES, type Ratings } from "../rules/demon.ts";
import { modesInHand, statsOf } from "../rules/values.ts";

/** A use that the GM made up is shown as typed. */
export const useLabel = (use: string): string =>
  USES.some((known) => known === use) ? say(`EH.Demon.Uses.${use}`) : use;

/** The stat block's figures, for lists. */
export function figuresOf(demon: Ratings) {
  const stats = statsOf(demon);
  const damage = modesInHand(demon).map(({ kind }, index) => shortDamage(stats.damage[index] ?? 0, kind));
  return VALUES.map((id) => ({
    label: say(`EH.Demon.Value.${id}`),
    value: id === "damage" ? damage.join(" / ") : stats[id],
  }));
}
