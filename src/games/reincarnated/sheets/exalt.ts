import template from "#templates/games/reincarnated/sheets/exalt/sheet.hbs";
import { factLine, say } from "../../../documents/language.ts";
import { laterTabs } from "../../../rolls/panels.ts";
import { renderTray, trayActions } from "../../../rolls/tray-panel.ts";
import { trayOn } from "../../../rolls/tray.ts";
import { sheetContext, tabsOf } from "../../../ui/context.ts";
import type { Actions, View } from "../../../ui/view.ts";
import { renderStatics } from "../combat/static-values.ts";
import type { Exalt } from "../models/exalt.ts";
import { showingShape } from "../models/shapes.ts";
import { featureLine } from "../rolling/shapes.ts";
import { isBreaking } from "../rules/motes.ts";
import { abilityActions, renderAbilities } from "./abilities.ts";
import { renderTracks, trackActions } from "./tracks.ts";
import { trayFocusOf } from "./tray.ts";

const TABS = ["abilities", "combat", "social", "powers", "merits", "projects", "story", "advance"] as const;

const later = laterTabs<Exalt>(() => import("./later-tabs.ts"));

function shapeBanner(exalt: Exalt) {
  const showing = showingShape(exalt);
  if (!showing) return undefined;
  const { shape, isWorn, features } = showing;
  return {
    isWorn,
    img: shape.img,
    title: say(isWorn ? "EH.Reincarnated.Shape.Wearing" : "EH.Reincarnated.Shape.Blended", {
      name: shape.name,
    }),
    features: featureLine(features),
  };
}

const actions: Actions<Exalt> = {
  ...trayActions,
  ...trackActions,
  ...abilityActions,
  openBuilder: async ({ subject }) => (await import("../builder/builder.ts")).openBuilder(subject),
  openAwards: async () => (await import("../advancement/awards.ts")).openAwards(),
};

export default {
  async render(page) {
    const exalt = page.subject;
    const { system } = exalt;
    const tray = await trayOn(page);
    const { tab = "abilities", tabs } = tabsOf(page, TABS, "EH.Reincarnated.Tab");
    const focus = trayFocusOf(exalt, tab);
    return template({
      ...sheetContext(page),
      tab,
      tabs,
      subtitle: factLine(system.exaltation?.name, system.caste),
      isBreaking: isBreaking(system),
      isDown: system.bars.health.value === 0,
      shape: shapeBanner(exalt),
      statics: renderStatics(exalt),
      tracks: renderTracks(exalt),
      body: await (tab === "abilities" ? renderAbilities(page, tray) : later.render(tab, page, tray)),
      tray: focus ? renderTray(page, tray, focus) : "",
    });
  },

  get actions() {
    return { ...actions, ...later.loadedActions() };
  },
  partAction: later.partAction,
  drop: later.drop,
} satisfies View<Exalt>;
