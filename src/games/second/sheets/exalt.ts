import template from "#templates/games/second/sheets/exalt.hbs";
import { CHANNEL_CHIP } from "../../../common/principles/chips.ts";
import { STYLE_CHIP } from "../../../common/styles/chips.ts";
import { controlsOf, laterTabs } from "../../../rolls/panels.ts";
import type { TrayFocus } from "../../../rolls/tray-bar.ts";
import { renderTray, trayActions } from "../../../rolls/tray-panel.ts";
import { trayOn } from "../../../rolls/tray.ts";
import { sheetContext, tabsOf } from "../../../ui/context.ts";
import type { Actions, View } from "../../../ui/view.ts";
import type { Exalt } from "../models/exalt.ts";
import { ANIMA_MOTES_CHIP } from "../rolling/innate.ts";
import { titleOf } from "../words.ts";
import { formButtons } from "./forms.ts";
import type { Panel } from "./panel.ts";
import { rollsPanel } from "./rolls.ts";
import { soulBanners } from "./soul/panel.ts";
import { animaOf, healthTrack, motesTrack, willTrack } from "./tracks.ts";

const TRACKS: Panel[] = [motesTrack, willTrack, healthTrack];

const TABS = ["rolls", "combat", "charms", "soul", "traits", "holdings", "means", "forms", "ledger"] as const;

const later = laterTabs<Exalt>(() => import("./later-tabs.ts"));

/** What each tab asks of the tray. The others roll nothing, and have none. */
const TRAYS: Record<string, TrayFocus> = {
  rolls: { rolls: ["check"] },
  combat: { rolls: ["attack", "influence"] },
  charms: { suits: ({ id, group }) => group === "charms" || id.endsWith("Excellency") },
  soul: { only: ({ id }) => id === STYLE_CHIP || id === ANIMA_MOTES_CHIP, suits: () => true },
  holdings: { only: ({ id }) => id === STYLE_CHIP || id === CHANNEL_CHIP, suits: () => true, waits: true },
};

const controls = controlsOf([...TRACKS, rollsPanel]);

const actions: Actions<Exalt> = {
  ...trayActions,
  ...controls.actions,
  openBuilder: async ({ subject }) => (await import("./builder-pages.ts")).buildCharacter(subject),
};

export default {
  async render(page) {
    const actor = page.subject;
    const tray = await trayOn(page);
    const shownTabs = TABS.filter((id) => id !== "forms" || actor.system.hasForms);
    const { tab = "rolls", tabs } = tabsOf(page, shownTabs, "EH.Second.Tab");
    return template({
      ...sheetContext(page),
      subtitle: titleOf(actor.system),
      essence: actor.system.essence,
      anima: animaOf(actor),
      mayBuild: page.editable && !actor.system.built,
      mayBeNpc: game.user.isGM && !actor.isToken && !actor.hasPlayerOwner,
      forms: formButtons(actor),
      banners: soulBanners(actor),
      tracks: await Promise.all(TRACKS.map(async (track) => track.render(page, tray))),
      tab,
      tabs,
      tabLabel: tabs.find(({ id }) => id === tab)?.label,
      body: await (tab === "rolls" ? rollsPanel.render(page, tray) : later.render(tab, page, tray)),
      tray: TRAYS[tab] ? renderTray(page, tray, TRAYS[tab]) : "",
    });
  },

  get actions() {
    return { ...actions, ...later.loadedActions() };
  },
  partAction: later.partAction,
  drop: later.drop,
} satisfies View<Exalt>;
