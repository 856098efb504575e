/** The actions of Projects and Encounters. */
import { refusal, say } from "../../../documents/language.ts";
import { findActor, offstageActors } from "../../../documents/lookup.ts";
import type { GameActor } from "../../../documents/models.ts";
import { isConcealed } from "../../../documents/secrecy.ts";
import { noticePlan } from "../../../rolls/notice.ts";
import { PoolRoll } from "../../../rolls/roll-classes.ts";
import type { ListedRoll, Plan, Tray } from "../../../rolls/roller.ts";
import { maySeeNumbers } from "../../../rolls/targets.ts";
import { isEncounter, requireOpening, sideOf } from "../changes/encounters.ts";
import { answerTrouble, PROJECT_IMG, requireProject } from "../changes/projects.ts";
import type { EncounterActor } from "../models/encounter.ts";
import type { Exalt } from "../models/exalt.ts";
import { projectState } from "../rules/projects.ts";
import { rollPlan } from "./plans.ts";
import { poolsOf } from "./pools.ts";

/** `detail` is "<id>.obstruction", "<id>.mend" or "<id>.ignore". */
export function projectPlan(exalt: Exalt, detail: string): Plan | undefined {
  const [id = "", verb] = detail.split(".");
  const project = requireProject(exalt.system, id);
  const { name: title, faces } = project;
  const state = projectState(project);
  if (verb === "obstruction") {
    if (state !== "obstructed") throw refusal("EH.Reincarnated.Project.NoRollDue", { name: title });
    const system = { project: id, index: faces.length };
    return {
      type: "reincarnated-obstruction",
      title,
      img: PROJECT_IMG,
      rolls: [PoolRoll.of(1)],
      targets: [],
      system,
    };
  }
  if (verb !== "mend" && verb !== "ignore") return undefined;
  const trouble = state === "collapse" ? state : "setback";
  const changes = [answerTrouble.on(exalt.uuid, { id, trouble, verb })];
  return noticePlan(exalt, { title, img: PROJECT_IMG, changes });
}

export const obstructionRolls = ({ system, img }: Exalt): ListedRoll[] =>
  Object.entries(system.projects)
    .filter(([, project]) => projectState(project) === "obstructed")
    .map(([id, { name }]) => ({
      action: `project:${id}.obstruction`,
      label: say("EH.Integration.RollOf", { name, roll: say("EH.Reincarnated.Project.Roll") }),
      img,
    }));

export const openEncounters = (): EncounterActor[] =>
  offstageActors()
    .filter(isEncounter)
    .filter((encounter) => !encounter.system.isOver && maySeeNumbers(encounter));

/** An action on an issue is a plain check, whatever the tray says that a roll is for. */
export const asPlainCheck = (tray: Tray): Tray => ({
  ...tray,
  choice: (id) => (id === "purpose" ? "" : tray.choice(id)),
});

/** `detail` is "<encounter>.<issue>.<pool>", each an id. */
export function issuePlan(
  being: GameActor,
  detail: string,
  isAgainst: boolean,
  tray: Tray,
): Plan | undefined {
  const [encounterId, id = "", poolId] = detail.split(".");
  const encounter = findActor(`Actor.${encounterId}`);
  const pool = poolsOf(being).find((each) => each.id === poolId);
  if (!isEncounter(encounter) || !maySeeNumbers(encounter) || !pool) return undefined;
  const side = sideOf(being);
  const { name } = requireOpening(encounter.system, id, side, isAgainst);
  const plan = rollPlan(being, "check", pool, asPlainCheck(tray));
  const issue = { encounter: encounter.uuid, id, side, isAgainst, round: encounter.system.round };
  return {
    ...plan,
    title: say("EH.Reincarnated.Encounter.RollTitle", { issue: name, pool: pool.name }),
    isConcealed: isConcealed(encounter),
    system: { ...plan.system, issue },
  };
}
