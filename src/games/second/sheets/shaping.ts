/** The spell that a character is shaping, above their Charms and their weapons. */
import template from "#templates/games/second/sheets/shaping.hbs";
import { say } from "../../../documents/language.ts";
import { itemById } from "../../../documents/models.ts";
import { announce } from "../../../rolls/notice.ts";
import { distractionOf, loseSpell } from "../changes/sorcery.ts";
import { previewOf } from "../rolling/arming.ts";
import { landingTick } from "../rolling/shaping.ts";
import type { Panel } from "./panel.ts";

export const shapingPanel: Panel = {
  async render({ subject: actor, editable }, tray) {
    const { spell, name } = actor.system.shaping;
    if (!spell) return "";
    const [tick, levels] = [landingTick(actor), distractionOf(actor.system)];
    const timing = tick === undefined ? say("EH.Sorcery.Ready") : say("EH.Sorcery.LandsOn", { tick });
    return template({
      name,
      editable,
      img: itemById(actor, spell)?.img,
      state: levels ? say("EH.Sorcery.Shaken", { levels }) : timing,
      isShaken: levels > 0,
      isReady: !levels && tick === undefined,
      chance: (await previewOf(actor, "concentrate", tray)).chance,
    });
  },

  actions: {
    abandonSpell: ({ subject: actor }) =>
      announce(actor, {
        title: actor.system.shaping.name,
        changes: [loseSpell.on(actor.uuid, actor.system.shaping)],
      }),
  },
};
