import { SYSTEM_ID } from "../../documents/system-id.ts";
import { chronicle } from "../ledger/changes.ts";

export interface Night {
  number: number;
  /** The server's time when the night before it ended. */
  began: number;
}

export const tonight = (): Night => ({
  number: chronicle().night,
  began: game.settings.get(SYSTEM_ID, "nightBegan"),
});
