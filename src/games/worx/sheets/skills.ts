import template from "#templates/games/worx/sheets/skills.hbs";
import { say } from "../../../documents/language.ts";
import { wornForm } from "../models/forms.ts";
import { exaltFighter, skillsOf } from "../rolling/fighters/exalt.ts";
import type { Panel } from "../rolling/panel.ts";
import { rollRows } from "../rolling/rows.ts";
import { SKILLS, STATS } from "../rules/traits.ts";

export const skillsPanel: Panel = {
  async render({ subject: actor, state }, tray) {
    const rows = rollRows(exaltFighter(actor), tray);
    const { stats } = wornForm(actor) ?? actor.system;
    const skills = skillsOf(actor).map(({ id, skill, rating, excellency }) => {
      const dice = Object.values(excellency).reduce((sum, bought) => sum + bought, 0);
      return {
        ...rows.byId(`skill:${id}`),
        stat: SKILLS[skill],
        hint: say(`EH.Term.worx.trait.${skill}.Text`),
        isUntrained: !rating,
        marks: rating + dice > 0 && {
          dots: rating,
          diamonds: dice,
          name: say(dice ? "EH.Worx.Play.RatedWithDice" : "EH.Worx.Play.Rated", { rating, dice }),
        },
      };
    });
    return template({
      guide: Boolean(state.guide) && (await import("./guide.ts")).renderGuide(),
      stats: STATS.map((stat) => ({
        ...rows.byId(`stat:${stat}`),
        about: say(`EH.Term.worx.trait.${stat}.Text`),
        value: stats[stat],
        skills: skills.filter((skill) => skill.stat === stat),
      })),
    });
  },
};
