import template from "#templates/games/worx/sheets/mob.hbs";
import { openBattle } from "../../../common/battle/open.ts";
import { say } from "../../../documents/language.ts";
import { renderTray, trayActions } from "../../../rolls/tray-panel.ts";
import { trayOn } from "../../../rolls/tray.ts";
import { richField, sheetContext } from "../../../ui/context.ts";
import type { View } from "../../../ui/view.ts";
import { defenceAgainst } from "../combat/gobbling.ts";
import type { Mob } from "../models/actors.ts";
import { mobFighter } from "../rolling/fighters/foes.ts";
import { rollRows } from "../rolling/rows.ts";
import { healthTrack, renderFortunes } from "./health.ts";
import { renderLadder } from "./ladder.ts";

export default {
  async render(page) {
    const { threat, members, description } = page.subject.system;
    const tray = await trayOn(page);
    const rows = rollRows(mobFighter(page.subject), tray, defenceAgainst(page.subject, tray));
    return template({
      ...sheetContext(page),
      subtitle: say("EH.Worx.Mob.Subtitle", { threat }),
      rules: say("EH.Worx.Mob.Rules", { threat }),
      share: Math.min(1, members.value / Math.max(1, members.max)),
      rolls: rows.all.map(rows.row),
      fortunes: renderFortunes(page),
      description: await richField(page, "system.description", description),
      tray: (await renderLadder(page, tray)) + renderTray(page, tray),
    });
  },
  actions: { ...trayActions, ...healthTrack.actions, openBattle },
} satisfies View<Mob>;
