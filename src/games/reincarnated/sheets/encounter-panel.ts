/** The open Encounters, as one being can act on them. */
import template from "#templates/games/reincarnated/sheets/encounter-panel.hbs";
import { clockContext } from "../../../common/clocks/drawing.ts";
import { say } from "../../../documents/language.ts";
import type { GameActor } from "../../../documents/models.ts";
import type { Tray } from "../../../rolls/roller.ts";
import type { Page } from "../../../ui/view.ts";
import { issueClock, sideOf } from "../changes/encounters.ts";
import type { EncounterData } from "../models/encounter.ts";
import { preview } from "../rolling/plans.ts";
import { choiceOfPool, poolsOf } from "../rolling/pools.ts";
import { asPlainCheck, openEncounters } from "../rolling/undertakings.ts";
import { mayAct, otherSide, SIDES } from "../rules/encounters.ts";

/** For `games/reincarnated/sheets/issue`. */
export const issuesOf = ({ issues, players }: EncounterData, mayTurn = false) =>
  Object.entries(issues).map(([id, issue]) => ({
    ...issue,
    id,
    heldBy: issue.holder && say(`EH.Reincarnated.Encounter.HeldBy.${issue.holder}`),
    tracks: SIDES.map((side) => ({
      ...clockContext(issueClock(issue, side, players), { mayTurn }),
      side,
      label: say(`EH.Reincarnated.Encounter.Side.${side}`),
      accent: side === "rivals" ? "blood" : "violet",
    })),
  }));

export function renderEncounters({ subject: being, state }: Page<GameActor>, tray: Tray): string {
  const encounters = being.pack ? [] : openEncounters();
  const choice =
    encounters.length > 0 && choiceOfPool(poolsOf(being), "issuePool", state.issuePool, () => true);
  if (!choice) return "";
  const side = sideOf(being);
  const odds = preview(being, "check", choice.pool, asPlainCheck(tray));
  return template({
    list: { ...choice.list, label: say("EH.Reincarnated.Encounter.RollWith") },
    encounters: encounters.map(({ id: encounter, uuid, name, system }) => {
      const hasActed = system.acted[being.id] === system.round;
      const issues = issuesOf(system).map((issue) => {
        const roll = (verb: string, label: string) => ({
          ...odds,
          roll: `${verb}:${encounter}.${issue.id}.${choice.pool.id}`,
          name: issue.name,
          label: say(`EH.Reincarnated.Encounter.Act.${label}`),
        });
        const rolls = [
          mayAct(issue, side, false) && roll("issue", issue.holder === otherSide(side) ? "seize" : "work"),
          mayAct(issue, side, true) && roll("thwart", "thwart"),
        ];
        return { ...issue, rolls: hasActed ? [] : rolls.filter((one) => one !== false) };
      });
      return { uuid, name, goal: system.goal, round: system.round, hasActed, issues };
    }),
  });
}
