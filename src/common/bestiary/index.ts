import { isCopy } from "../../documents/copies.ts";
import { report } from "../../documents/language.ts";
import { worldActors } from "../../documents/lookup.ts";
import { SYSTEM_ID } from "../../documents/system-id.ts";
import { addDirectoryButton } from "../../ui/directory-buttons.ts";
import { redrawOpenPages } from "../../ui/pages.ts";
import type { Feature } from "../feature.ts";

declare global {
  interface SettingConfig {
    "exalted-hacks.savedEncounters": object[];
  }
}

/** The bestiary, and the line-ups of foes that a GM gathers from it. */
export const bestiary: Feature = {
  id: "bestiary",
  init() {
    game.settings.register(SYSTEM_ID, "savedEncounters", {
      scope: "world",
      config: false,
      type: Array,
      default: [],
      onChange: redrawOpenPages,
    });
    addDirectoryButton("Actor", {
      label: "EH.Bestiary.Title",
      icon: "fa-book-skull",
      isShown: () => game.user.isGM,
      open: async () => (await import("./window.ts")).openBestiary(),
    });
    Hooks.on("deleteCombat", (combat, _options, userId) => {
      if (userId !== game.user.id || !worldActors().some(isCopy)) return;
      import("./clearing.ts").then(({ clearAfter }) => clearAfter(combat)).catch(report);
    });
  },
};
