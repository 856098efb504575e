import { signed } from "../../documents/language.ts";
import type { Plan } from "../../rolls/roller.ts";
import { trayOf } from "../../rolls/tray.ts";
import { stylesOf } from "../holdings/models/held.ts";
import type { HoldingActor } from "../holdings/models/state.ts";
import { readPick, STYLE_CHIP } from "../styles/chips.ts";
import { unlocked } from "../styles/rules/style.ts";

/** The dice that the armed bonus of a Style takes off a degeneration roll, on which fewer dice are better. */
export async function composureOf(
  actor: HoldingActor,
): Promise<{ dice: number; modifiers: Plan["modifiers"] }> {
  const pick = readPick((await trayOf(actor)).choice(STYLE_CHIP));
  const style = stylesOf(actor).find(({ id }) => id === pick.style);
  const bonus =
    style && unlocked(style.system.bonusList, style.system.rank).find(({ rank }) => rank === pick.bonus);
  if (!style || bonus?.kind !== "dice") return { dice: 0, modifiers: [] };
  return { dice: bonus.value, modifiers: [{ label: style.name, value: signed(-bonus.value) }] };
}
