/** The button that a Power has on the sheet, which the list of rolls names too. */
import { say } from "../../../documents/language.ts";
import type { GameActor } from "../../../documents/models.ts";
import type { ListedRoll } from "../../../rolls/roller.ts";
import { controlOf, isUsedAtWill } from "../rules/effect-kinds.ts";
import { isRunning, powersOf, priceText, type HeldPower } from "./powers.ts";

/** A Power that is paid for by a chip or on a card has none. */
export function powerButton(being: GameActor, power: HeldPower) {
  const { id, system } = power;
  const action = id === "caste0" ? "castePower" : `power:${id}`;
  if (isRunning(being, power) && isUsedAtWill(system))
    return { action, label: say("EH.Reincarnated.Use.AtWill"), isQuiet: false };
  if (system.activation === "permanent")
    return { action, label: say("EH.Reincarnated.Power.Show"), isQuiet: true };
  if (isRunning(being, power) || controlOf(system) !== "sheet") return undefined;
  return {
    action,
    label: `${say("EH.Reincarnated.Power.Use")} ${priceText(being, power)}`.trim(),
    isQuiet: false,
  };
}

export const powerButtons = (being: GameActor): ListedRoll[] =>
  powersOf(being).flatMap((power) => {
    const { id, name } = power;
    const img = being.items.get(id)?.img ?? undefined;
    const button = powerButton(being, power);
    return button
      ? { action: button.action, label: say("EH.Integration.RollOf", { name, roll: button.label }), img }
      : [];
  });
