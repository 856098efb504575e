import { report } from "../../documents/language.ts";
import { attempt } from "../../documents/optional.ts";
import { SYSTEM_ID } from "../../documents/system-id.ts";
import type { Feature } from "../feature.ts";
import { chosenGame } from "../settings.ts";

/** The first launch: the welcome, and an interface that shows only the games in play. */
export function registerLaunch(games: Feature[]): void {
  const welcome = () => import("./welcome.ts").then((loaded) => loaded.openWelcome(games)).catch(report);

  // Foundry wants an application class for a menu, and the welcome's own loads on first use.
  class WelcomeMenu extends foundry.applications.api.ApplicationV2 {
    override async render() {
      await welcome();
      return this;
    }
  }
  attempt("menu", () =>
    game.settings.registerMenu(SYSTEM_ID, "welcome", {
      name: "EH.Launch.Menu.Name",
      label: "EH.Launch.Menu.Label",
      hint: "EH.Launch.Menu.Hint",
      icon: "fa-solid fa-sun",
      type: WelcomeMenu,
      restricted: true,
    }),
  );

  // Foundry's own import would overwrite characters that have been played. Returning false takes it over.
  Hooks.on("preImportAdventure", (adventure, options) => {
    if (!adventure.pack?.startsWith(`${SYSTEM_ID}.`)) return true;
    import("./starters.ts").then((loaded) => loaded.importFromCompendium(adventure, options)).catch(report);
    return false;
  });

  Hooks.once("ready", () => {
    import("./arrange.ts").then((loaded) => loaded.keepArranged(games)).catch(report);
    if (game.user.isGM && !chosenGame()) void welcome();
  });
}
