/** Where this night began: at the card that ended the last one, unless that was undone. */
import { worldActors } from "../../documents/lookup.ts";
import { SYSTEM_ID } from "../../documents/system-id.ts";
import type { CardMessage } from "../../rolls/card.ts";
import { postedAt, receiptsFrom } from "../../rolls/receipts.ts";
import { chronicle } from "../ledger/changes.ts";

export interface Night {
  number: number;
  /** The server's time. */
  began: number;
  /** The recap from an end of this night that was undone: its page's UUID, and a digest of what was written. */
  recap?: { page: string; digest: string };
}

interface EndedNight extends Night {
  ended: number;
  card: string;
}

export function tonight(): Night {
  const last: Partial<EndedNight> = game.settings.get(SYSTEM_ID, "lastNight");
  const { number = 0, began = 0, ended = 0, card = "", recap } = last;
  const receipts = worldActors().flatMap((actor) => receiptsFrom(actor, card));
  const isUndone = receipts.length > 0 && receipts.every(({ state }) => state !== "applied");
  const { night } = chronicle();
  return isUndone && night === number + 1 ? { number, began, recap } : { number: night, began: ended };
}

export const recordRecap = (recap: Night["recap"]) =>
  game.settings.set(SYSTEM_ID, "lastNight", { ...game.settings.get(SYSTEM_ID, "lastNight"), recap });

export async function recordEnd(night: Night, card: CardMessage): Promise<void> {
  const ended: EndedNight = { ...night, ended: postedAt(card), card: card.id };
  await game.settings.set(SYSTEM_ID, "lastNight", ended);
  await game.settings.set(SYSTEM_ID, "night", night.number + 1);
}
