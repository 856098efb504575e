import template from "#templates/games/world/exalt/sheet.hbs";
import storyTemplate from "#templates/games/world/exalt/story.hbs";
import { holdingActions, holdingDrop, renderHoldings } from "../../../common/holdings/panel.ts";
import { renderSummoning, summoningActions } from "../../../common/summoning/panel.ts";
import { refusal, say } from "../../../documents/language.ts";
import { has } from "../../../documents/models.ts";
import { renderTray, trayActions } from "../../../rolls/tray-panel.ts";
import { trayOf } from "../../../rolls/tray.ts";
import { richField, sheetContext, tabsOf } from "../../../ui/context.ts";
import type { Page, View } from "../../../ui/view.ts";
import type { Exalt } from "../models/exalt.ts";
import { Enlightenment, Move, Playbook } from "../models/items.ts";
import { stakesUnder, type Stakes } from "../rolling/stakes.ts";
import { natureOf } from "../words.ts";
import { advanceActions, renderAdvances } from "../advancement/advances-tab.ts";
import { edgeActions } from "./edges.ts";
import { intimacyActions, renderIntimacy } from "./intimacy-tab.ts";
import { legendActions, renderLegend } from "./legend-tab.ts";
import { moveActions, renderMoves } from "./moves-tab.ts";
import { renderTracks, trackActions } from "./tracks.ts";
import { traitActions } from "../builder/traits.ts";

const renderStory = async (page: Page<Exalt>) =>
  storyTemplate({
    editing: page.editing,
    holdings: await renderHoldings(page),
    story: await richField(page, "system.description", page.subject.system.description),
  });

const TABS: Record<string, (page: Page<Exalt>, stakes: Stakes) => string | Promise<string>> = {
  moves: renderMoves,
  legend: async (page) => (await renderLegend(page)) + (await renderSummoning(page)),
  intimacy: renderIntimacy,
  advances: renderAdvances,
  story: renderStory,
};

/** On other tabs only the stats above them roll, so the tray shows there only while something is armed. */
const rollsOn = ({ system }: Exalt, tab: string): boolean =>
  tab === "moves" || (tab === "legend" && Object.keys(system.records).length > 0);

const builder = () => import("../builder/builder.ts");

export default {
  async render(page) {
    const exalt = page.subject;
    const { playbook, isBuilt, isRetired, isDead, unspentAdvances } = exalt.system;
    const isOut = isRetired || isDead;
    if (isOut) page.state.editing = "";
    const tray = await trayOf(exalt);
    const stakes = stakesUnder(exalt, tray);
    const { tab = "moves", tabs } = tabsOf(page, Object.keys(TABS), "EH.World.Tab");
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
      body: await TABS[tab]?.(page, stakes),
      tray: isOut ? "" : renderTray(page, tray, { hidesOdds: false, waits: !rollsOn(exalt, tab) }),
    });
  },

  async drop(page, dropped, data) {
    const exalt = page.subject;
    if (exalt.system.isRetired) throw refusal("EH.World.Error.OutOfPlay", { name: exalt.name });
    if (await holdingDrop(page, dropped, data)) return true;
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

  actions: {
    ...trayActions,
    ...trackActions,
    ...moveActions,
    ...edgeActions,
    ...traitActions,
    ...legendActions,
    ...holdingActions,
    ...summoningActions,
    ...intimacyActions,
    ...advanceActions,
    openBuilder: async ({ subject }) => (await builder()).openBuilder(subject),
    openCircle: async () => (await import("./circle.ts")).openCircle(),
  },
} satisfies View<Exalt>;
