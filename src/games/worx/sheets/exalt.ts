import template from "#templates/games/worx/sheets/exalt.hbs";
import { balanceOf } from "../../../common/ledger/rules/ledger.ts";
import { controlsOf, laterTabs } from "../../../rolls/panels.ts";
import type { TrayFocus } from "../../../rolls/tray-bar.ts";
import { renderTray, trayActions } from "../../../rolls/tray-panel.ts";
import { trayOn } from "../../../rolls/tray.ts";
import { optionsOf, sheetContext, tabsOf } from "../../../ui/context.ts";
import type { Actions, View } from "../../../ui/view.ts";
import type { Exalt } from "../models/exalt.ts";
import type { Panel } from "../rolling/panel.ts";
import { respiresIn } from "../rules/motes.ts";
import { REALMS } from "../rules/traits.ts";
import { titleOf } from "../words.ts";
import { curseTrack } from "./curse-panel.ts";
import { healthTrack } from "./health.ts";
import { renderLadder } from "./ladder.ts";
import { motesTrack } from "./motes-track.ts";
import { hasShapes, shapeTrack } from "./shape-track.ts";
import { skillsPanel } from "./skills.ts";

const TRACKS: Panel[] = [healthTrack, motesTrack, curseTrack, shapeTrack];

const TABS = [
  "skills",
  "combat",
  "shapes",
  "magic",
  "paths",
  "character",
  "holdings",
  "traits",
  "ledger",
] as const;

const later = laterTabs<Exalt>(() => import("./later-tabs.ts"));

/** What each tab asks of the tray. The others roll nothing, and have none. */
const TRAYS: Record<string, TrayFocus> = {
  skills: { rolls: ["check"] },
  combat: { rolls: ["attack", "defence"] },
  magic: { rolls: ["casting"] },
};

const controls = controlsOf([...TRACKS, skillsPanel]);

const actions: Actions<Exalt> = {
  ...trayActions,
  ...controls.actions,
  openBuilder: async ({ subject }) => (await import("../builder/builder.ts")).openBuilder(subject),
};

export default {
  async render(page) {
    const { system } = page.subject;
    const tray = await trayOn(page);
    const shown = TABS.filter((id) => id !== "shapes" || hasShapes(page.subject));
    const { tab = "skills", tabs } = tabsOf(page, shown, "EH.Worx.Tab");
    return template({
      ...sheetContext(page),
      subtitle: titleOf(system),
      essence: system.essence,
      xp: balanceOf(system.ledger),
      realm: respiresIn(system).length > 0 && {
        value: system.realm,
        options: optionsOf(REALMS, "EH.Worx.Realm"),
      },
      mayBuild: page.editable && !system.built,
      tracks: await Promise.all(TRACKS.map(async (track) => track.render(page, tray))),
      tab,
      tabs,
      body: await (tab === "skills" ? skillsPanel.render(page, tray) : later.render(tab, page, tray)),
      tray: TRAYS[tab] ? (await renderLadder(page, tray)) + renderTray(page, tray, TRAYS[tab]) : "",
    });
  },

  get actions() {
    return { ...actions, ...later.loadedActions() };
  },
  partAction: later.partAction,
  drop: later.drop,
} satisfies View<Exalt>;
