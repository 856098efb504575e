import template from "#templates/games/world/exalt/sheet.hbs";
import { refusal, say } from "../../../documents/language.ts";
import { has } from "../../../documents/models.ts";
import { laterTabs } from "../../../rolls/panels.ts";
import { renderTray, trayActions } from "../../../rolls/tray-panel.ts";
import { trayOn } from "../../../rolls/tray.ts";
import { sheetContext, tabsOf } from "../../../ui/context.ts";
import type { Actions, View } from "../../../ui/view.ts";
import type { Exalt } from "../models/exalt.ts";
import { Enlightenment, Move, Playbook } from "../models/items.ts";
import { stakesUnder } from "../rolling/stakes.ts";
import { natureOf } from "../words.ts";
import { edgeActions } from "./edges.ts";
import { moveActions, renderMoves } from "./moves-tab.ts";
import { renderTracks, trackActions } from "./tracks.ts";

const TABS = ["moves", "legend", "intimacy", "advances", "story"] as const;

const later = laterTabs<Exalt>(() => import("./later-tabs.ts"));

/** On other tabs only the stats above them roll, so the tray shows there only while something is armed. */
const rollsOn = ({ system }: Exalt, tab: string): boolean =>
  tab === "moves" || (tab === "legend" && Object.keys(system.records).length > 0);

const builder = () => import("../builder/builder.ts");

const actions: Actions<Exalt> = {
  ...trayActions,
  ...trackActions,
  ...moveActions,
  ...edgeActions,
  openBuilder: async ({ subject }) => (await builder()).openBuilder(subject),
  openCircle: async () => (await import("./circle.ts")).openCircle(),
};

export default {
  async render(page) {
    const exalt = page.subject;
    const { playbook, isBuilt, isRetired, isDead, unspentAdvances } = exalt.system;
    const isOut = isRetired || isDead;
    if (isOut) page.state.editing = "";
    const tray = await trayOn(page);
    const stakes = stakesUnder(exalt, tray);
    const { tab = "moves", tabs } = tabsOf(page, TABS, "EH.World.Tab");
    return template({
      ...sheetContext(page),
      editable: page.editable && !isOut,
      subtitle: natureOf(exalt),
      tab,
      isOut,
      isRetired,
      isBuilt,
      isStarted: Boolean(playbook),
      tabs: tabs.map(({ id, label }) => ({
        id,
        label:
          id === "advances" && unspentAdvances
            ? say("EH.World.Advance.Waiting", { label, count: unspentAdvances })
            : label,
      })),
      tracks: renderTracks(page, stakes),
      body: tab === "moves" ? await renderMoves(page, stakes) : await later.render(tab, page, tray),
      tray: isOut ? "" : renderTray(page, tray, { hidesOdds: false, waits: !rollsOn(exalt, tab) }),
    });
  },

  async drop(page, dropped, data) {
    const exalt = page.subject;
    if (exalt.system.isRetired) throw refusal("EH.World.Error.OutOfPlay", { name: exalt.name });
    if (await later.drop(page, dropped, data)) return true;
    if (dropped.parent === exalt) return false;
    if (has(dropped, Enlightenment)) throw refusal("EH.World.Error.DroppedEnlightenment");
    if (has(dropped, Move) && exalt.system.moves.some(({ system }) => system.key === dropped.system.key)) {
      throw refusal("EH.World.Error.MoveKnown", { name: exalt.name, move: dropped.name });
    }
    const { adopt, openBuilder } = await builder();
    const isAdopted = await adopt(exalt, dropped);
    if (has(dropped, Playbook) && !exalt.system.isBuilt) await openBuilder(exalt);
    return isAdopted;
  },

  get actions() {
    return { ...actions, ...later.loadedActions() };
  },
  partAction: later.partAction,
} satisfies View<Exalt>;
