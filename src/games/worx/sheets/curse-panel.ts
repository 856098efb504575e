import trackTemplate from "#templates/games/worx/sheets/curse-track.hbs";
import panelTemplate from "#templates/games/worx/sheets/curse.hbs";
import { say } from "../../../documents/language.ts";
import { iconPath } from "../../../documents/system-id.ts";
import { announce } from "../../../rolls/notice.ts";
import type { Page } from "../../../ui/view.ts";
import { endBreak, markTic } from "../changes/paths.ts";
import type { Exalt } from "../models/exalt.ts";
import type { Panel } from "../rolling/panel.ts";
import { WORX } from "../rules/constants.ts";
import { curseOf, ticsFor } from "../rules/curse.ts";
import { isExalt } from "../rules/traits.ts";

const ICON = iconPath("cracked-mask", "blood");

export function renderCurse({ subject: { system }, editing }: Page<Exalt>): string {
  if (!isExalt(system.kind)) return "";
  const curse = curseOf(system);
  const ranks = Array.from({ length: WORX.curse.breakRank }, (_, index) => {
    const number = index + 1;
    return {
      number,
      name: say(`EH.Worx.Curse.Name.${number}`),
      text: say(`EH.Worx.Curse.Text.${number}`),
      tics: Math.max(0, Math.min(number, system.curseTics - ticsFor(index))),
      isActive: curse.isBroken ? number === curse.rank : number <= curse.rank,
    };
  });
  return panelTemplate({ ranks, editing, tics: system.curseTics, most: ticsFor(WORX.curse.breakRank) });
}

export const curseTrack: Panel = {
  render({ subject: { system } }) {
    const curse = curseOf(system);
    return isExalt(system.kind) ? trackTemplate({ ...curse, needed: curse.rank + 1 }) : "";
  },

  actions: {
    markTic: ({ subject }) =>
      announce(subject, {
        title: say("EH.Worx.Curse.Title"),
        img: ICON,
        changes: [markTic.on(subject.uuid)],
      }),

    endBreak: ({ subject }) =>
      announce(subject, {
        title: say("EH.Worx.Curse.Title"),
        img: ICON,
        changes: [endBreak.on(subject.uuid)],
      }),
  },
};
