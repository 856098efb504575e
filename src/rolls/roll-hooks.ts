/** The hooks around every roll, for modules and macros. */
import { fromFoundry } from "../documents/foundry-casts.ts";
import { refusal } from "../documents/language.ts";
import type { GameActor } from "../documents/models.ts";
import { SYSTEM_ID } from "../documents/system-id.ts";
import type { CardMessage } from "./card.ts";
import type { Modifier } from "./roller.ts";

interface Rolling {
  actor: GameActor | undefined;
  action: string | undefined;
}

interface PendingRoll extends Rolling {
  title: string;
  rolls: Roll[];
  modifiers: Modifier[];
  targets: string[];
  messageMode: MessageMode;
}

/** The types list no hooks of a system's own. */
const hooks = fromFoundry<Record<"call" | "callAll", (name: string, ...args: unknown[]) => boolean>>(Hooks);

export function modeOf({ whisper, blind }: CardMessage): MessageMode {
  if (!whisper.length) return "public";
  return blind ? "blind" : "gm";
}

/** Has Foundry roll the dice, unless a listener stops it. */
export async function evaluate(pending: PendingRoll, isByHand = true): Promise<void> {
  const { title, rolls, messageMode } = pending;
  if (!hooks.call(`${SYSTEM_ID}.preRoll`, pending)) throw refusal("EH.Integration.Stopped", { title });
  for (const roll of rolls) await roll.evaluate({ allowInteractive: isByHand && messageMode !== "blind" });
}

export const announceRoll = (rolled: Rolling & { message: CardMessage }): void =>
  void hooks.callAll(`${SYSTEM_ID}.roll`, rolled);
