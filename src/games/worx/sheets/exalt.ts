import template from "#templates/games/worx/sheets/exalt.hbs";
import { holdingActions, holdingDrop, renderHoldings } from "../../../common/holdings/panel.ts";
import { balanceOf } from "../../../common/ledger/rules/ledger.ts";
import { ledgerActions, renderLedger } from "../../../common/ledger/sheets/ledger-panel.ts";
import { renderSummoning, summoningActions } from "../../../common/summoning/panel.ts";
import { controlsOf, stacked } from "../../../rolls/panels.ts";
import type { TrayFocus } from "../../../rolls/tray-bar.ts";
import { renderTray, trayActions } from "../../../rolls/tray-panel.ts";
import { trayOf } from "../../../rolls/tray.ts";
import { optionsOf, sheetContext, tabsOf } from "../../../ui/context.ts";
import type { Actions, View } from "../../../ui/view.ts";
import { pathsPanel } from "../advancement/paths/panel.ts";
import { traitsPanel } from "../advancement/traits-panel.ts";
import type { Exalt } from "../models/exalt.ts";
import type { Panel } from "../rolling/panel.ts";
import { respiresIn } from "../rules/motes.ts";
import { REALMS } from "../rules/traits.ts";
import { titleOf } from "../words.ts";
import { characterPanel } from "./character-panel.ts";
import { combatPanel } from "./combat.ts";
import { curseTrack } from "./curse-panel.ts";
import { healthTrack } from "./health.ts";
import { renderLadder } from "./ladder.ts";
import { magicPanel } from "./magic.ts";
import { motesTrack } from "./motes-track.ts";
import { hasShapes, shapesPanel, shapeTrack } from "./shape-track.ts";
import { skillsPanel } from "./skills.ts";

const TRACKS: Panel[] = [healthTrack, motesTrack, curseTrack, shapeTrack];

const TABS: Record<string, Panel> = {
  skills: skillsPanel,
  combat: combatPanel,
  shapes: shapesPanel,
  magic: stacked([magicPanel, { render: renderSummoning, actions: summoningActions }]),
  paths: pathsPanel,
  character: characterPanel,
  holdings: { render: (page) => renderHoldings(page), actions: holdingActions, drop: holdingDrop },
  traits: traitsPanel,
  ledger: { render: (page) => renderLedger(page), actions: ledgerActions },
};

/** What each tab asks of the tray. The others roll nothing, and have none. */
const TRAYS: Record<string, TrayFocus> = {
  skills: { rolls: ["check"] },
  combat: { rolls: ["attack", "defence"] },
  magic: { rolls: ["casting"] },
};

const controls = controlsOf([...TRACKS, ...Object.values(TABS)]);

const actions: Actions<Exalt> = {
  ...trayActions,
  ...controls.actions,
  openBuilder: async ({ subject }) => (await import("../builder/builder.ts")).openBuilder(subject),
};

export default {
  async render(page) {
    const { system } = page.subject;
    const tray = await trayOf(page.subject);
    const shown = Object.keys(TABS).filter((id) => id !== "shapes" || hasShapes(page.subject));
    const { tab = "", tabs } = tabsOf(page, shown, "EH.Worx.Tab");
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
      body: await TABS[tab]?.render(page, tray),
      tray: TRAYS[tab] ? renderLadder(page, tray) + renderTray(page, tray, TRAYS[tab]) : "",
    });
  },

  ...controls,
  actions,
} satisfies View<Exalt>;
