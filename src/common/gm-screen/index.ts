import { count, flag } from "../../documents/fields.ts";
import { cardModel, noticeFields } from "../../rolls/card-model.ts";
import { addDirectoryButton } from "../../ui/directory-buttons.ts";
import type { Feature } from "../feature.ts";

/** A notice that also moved the world's clock. */
export class PassageCard extends cardModel(() => ({
  ...noticeFields(),
  hours: count(),
  isRewound: flag(),
})) {}

export const gmScreen: Feature = {
  id: "screen",
  cards: { passage: { model: PassageCard, card: () => import("./passage-card.ts") } },
  init() {
    addDirectoryButton("Actor", {
      label: "EH.Screen.Title",
      icon: "fa-table-list",
      isShown: () => game.user.isGM,
      open: async () => (await import("./window.ts")).openScreen(),
    });
  },
};
