import template from "#templates/games/worx/sheets/discipline/rank.hbs";
import { say } from "../../../../documents/language.ts";
import { optionsOf } from "../../../../ui/context.ts";
import type { PathStep } from "../../rules/character.ts";
import {
  DURATIONS,
  PRICES,
  SCOPES,
  type Discipline,
  type Grant,
  type Requirement,
} from "../../rules/discipline.ts";
import { ROLL_USES, STATES } from "../../rules/roll-effect.ts";
import { INTERVALS, SKILL_KEYS, STATS } from "../../rules/traits.ts";
import { effectForm } from "./effect-editor.ts";
import { GRANT_FORMS, pathOptions, REQUIREMENT_FORMS, type Form } from "./forms.ts";

/** For `games/worx/sheets/discipline/rule`, which draws grants and requirements alike. */
const rulesOf = (
  rules: (Requirement | Grant)[],
  at: string,
  forms: Record<string, Form>,
  prefix: string,
  paths: Discipline[],
) =>
  rules.map((rule, index) => ({
    rule,
    at: `${at}.${index}`,
    name: Object.hasOwn(forms, rule.kind) ? say(`${prefix}.${rule.kind}`) : rule.kind,
    kinds: optionsOf(Object.keys(forms), prefix),
    shows: Object.fromEntries((forms[rule.kind]?.inputs ?? []).map((input) => [input, true])),
    choices: forms[rule.kind]?.choices?.(paths),
    paths: rule.kind === "path" && pathOptions(paths),
    prices: optionsOf(PRICES, "EH.Worx.Grant.Price"),
    scopes: optionsOf(SCOPES, "EH.Worx.Grant.Scope"),
  }));

export function renderRankEditor({ path, number, rank }: PathStep, paths: Discipline[]): string {
  const at = `system.ranks.${number - 1}`;
  return template({
    at,
    rank,
    number,
    isSchool: path.group === "school",
    durations: optionsOf(DURATIONS, "EH.Worx.Path.Duration"),
    intervals: optionsOf(INTERVALS, "EH.Worx.Interval"),
    uses: optionsOf(ROLL_USES, "EH.Worx.Use"),
    skills: optionsOf(SKILL_KEYS, "EH.Worx.Skill"),
    stats: optionsOf(STATS, "EH.Worx.Stat"),
    states: optionsOf(STATES, "EH.Worx.During"),
    newEffect: JSON.stringify(rank.roll.use === "none" ? { kind: "condition" } : {}),
    isRolled: rank.roll.use !== "none",
    effects: rank.roll.effects.map((effect, index) =>
      effectForm(effect, `${at}.roll.effects.${index}`, rank.roll),
    ),
    requires: rulesOf(rank.requires, `${at}.requires`, REQUIREMENT_FORMS, "EH.Worx.Grant.Needs", paths),
    grants: rulesOf(rank.grants, `${at}.grants`, GRANT_FORMS, "EH.Worx.Grant.Kind", paths),
  });
}
