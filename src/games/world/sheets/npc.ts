import template from "#templates/games/world/npc/sheet.hbs";
import { refusal } from "../../../documents/language.ts";
import type { ActorWith } from "../../../documents/models.ts";
import { renderTray, trayActions } from "../../../rolls/tray-panel.ts";
import { trayOn } from "../../../rolls/tray.ts";
import { richField, sheetContext } from "../../../ui/context.ts";
import type { View } from "../../../ui/view.ts";
import type { WorldNpc } from "../models/npc.ts";
import { edgeActions } from "./edges.ts";
import { renderNpcBody, renderNpcTracks } from "./npc-panels.ts";

export default {
  async render(page) {
    const npc = page.subject;
    return template({
      ...sheetContext(page),
      takesItems: false,
      subtitle: npc.system.concept,
      tracks: renderNpcTracks(npc, "system"),
      body: renderNpcBody(page, "system"),
      about: await richField(page, "system.description", npc.system.description),
      tray: renderTray(page, await trayOn(page), { hidesOdds: false }),
    });
  },
  drop({ subject }, { name }) {
    throw refusal("EH.World.Error.HoldsNothing", { name, npc: subject.name });
  },

  actions: { ...trayActions, ...edgeActions },
} satisfies View<ActorWith<WorldNpc>>;
