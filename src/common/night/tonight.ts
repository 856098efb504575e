import { SYSTEM_ID } from "../../documents/system-id.ts";
import { chronicle } from "../ledger/changes.ts";

export interface Night {
  number: number;
  /** The server's time when the night before it ended. */
  began: number;
}

/** The page of the latest recap, with a digest of what was written and the start of the night that it tells. */
export interface Recap extends Pick<Night, "began"> {
  page: string;
  digest: string;
}

export const tonight = (): Night => ({
  number: chronicle().night,
  began: game.settings.get(SYSTEM_ID, "nightBegan"),
});

/** A night has a recap already if it was ended and then reopened. */
export function recapOf(night: Night): Recap | undefined {
  const recap = game.settings.get(SYSTEM_ID, "lastRecap") as Partial<Recap>;
  return recap.began === night.began ? (recap as Recap) : undefined;
}

export const recordRecap = (recap: Recap) => game.settings.set(SYSTEM_ID, "lastRecap", recap);
