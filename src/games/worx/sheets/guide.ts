/** What a newcomer needs beside the skills: stunts, the scale of difficulty, and what each trait is for. */
import template from "#templates/games/worx/sheets/guide.hbs";
import { oreOdds } from "../../../dice/set-odds.ts";
import { say } from "../../../documents/language.ts";
import { DIFFICULTIES } from "../rules/difficulty.ts";
import { SKILL_KEYS, SKILLS, STATS } from "../rules/traits.ts";

const POOLS = [4, 6, 8];

export const renderGuide = (): string =>
  template({
    pools: POOLS.map((dice) => say("EH.Worx.Pool.Dice", { dice })),
    difficulties: DIFFICULTIES.map(({ id, height }) => ({
      height,
      name: say(`EH.Worx.Difficulty.Name.${id}`),
      example: say(`EH.Worx.Difficulty.Example.${id}`),
      chances: POOLS.map((normal) => oreOdds({ normal, difficulty: height })),
    })),
    stats: STATS.map((stat) => ({
      name: say(`EH.Worx.Stat.${stat}`),
      text: say(`EH.Term.worx.trait.${stat}.Text`),
      skills: SKILL_KEYS.filter((skill) => SKILLS[skill] === stat).map((skill) => ({
        name: say(`EH.Worx.Skill.${skill}`),
        text: say(`EH.Term.worx.trait.${skill}.Text`),
      })),
    })),
  });
