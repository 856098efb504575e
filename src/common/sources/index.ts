import { once } from "../../ui/lazy.ts";
import { sheetFooters } from "../../ui/sheet-content.ts";
import type { Feature } from "../feature.ts";

/** The items that a GM writes: sharing them with players, and bringing later edits to the players' copies. */
export const sources: Feature = {
  id: "sources",
  changes: () => import("./changes.ts"),
  init() {
    sheetFooters.push(once(() => import("./notices.ts")));
  },
};
