import { addTrackerButton } from "../../ui/sidebar.ts";
import type { Feature } from "../feature.ts";
import { hasBattleWindow, openBattle } from "./open.ts";

export const battle: Feature = {
  id: "battle",
  init: () => addTrackerButton({ label: "EH.Battle.Open", isShown: hasBattleWindow, open: openBattle }),
};
