/** Beginning, funding and working on a Project. */
import { durationText } from "../../../common/calendar/words.ts";
import { turnKind, waitKind, type Keeper } from "../../../common/clocks/keeper.ts";
import { newClock, type Clock } from "../../../common/clocks/rules/clock.ts";
import { requireInteger } from "../../../dice/limits.ts";
import { factLine, refusal, say } from "../../../documents/language.ts";
import { findActor, nameOf } from "../../../documents/lookup.ts";
import { iconPath } from "../../../documents/system-id.ts";
import { countArg, oneOfArg } from "../../../rolls/args.ts";
import { changeKind, type Offer } from "../../../rolls/change.ts";
import { owns } from "../../../rolls/rights.ts";
import { isExalt } from "../models/beings.ts";
import type { Exalt, ExaltData } from "../models/exalt.ts";
import {
  ALTERATIONS,
  isUnderWay,
  MAGICS,
  obstructionAt,
  OPPOSITIONS,
  owedOnProject,
  projectState,
  projectTerms,
  scaleAt,
  SCALES,
  surchargeOn,
} from "../rules/projects.ts";

export type StoredProject = ExaltData["projects"][string];

export const PROJECT_IMG = iconPath("stone-tower", "violet");

export function requireProject({ projects }: ExaltData, id: string): StoredProject {
  const project = Object.hasOwn(projects, id) ? projects[id] : undefined;
  if (!project) throw refusal("EH.Reincarnated.Project.Gone");
  return project;
}

export function projectClock(project: StoredProject): Clock {
  const { name, filled, daysPassed, faces } = project;
  const { rolls, days } = scaleAt(project.scale);
  const obstructions = Array.from({ length: rolls }, (_, index) => {
    const face = faces[index];
    return say(
      face ? `EH.Reincarnated.Project.Step.${obstructionAt(face)}` : "EH.Reincarnated.Project.Obstruction",
    );
  });
  const steps = [...obstructions, say("EH.Reincarnated.Project.LastStep")];
  return newClock({
    name,
    size: steps.length,
    filled,
    steps,
    daysPassed,
    days: isUnderWay(project) ? days : 0,
  });
}

const keeper: Keeper<ExaltData> = {
  accepts: isExalt,
  clocksIn: ({ projects }) =>
    Object.fromEntries(Object.entries(projects).map(([id, project]) => [id, projectClock(project)])),
  pathOf: (id) => `projects.${id}`,
};

export const turnProject = turnKind("reincarnated.turnProject", keeper);
export const waitOnProject = waitKind("reincarnated.waitOnProject", keeper);

export const sumText = ({ resources, keystones }: { resources: number; keystones: number }): string =>
  factLine(
    resources && say("EH.Reincarnated.Project.Resources", { resources }),
    keystones && say("EH.Reincarnated.Merit.Keystones", { keystones }),
  );

export const beginProject = changeKind({
  id: "reincarnated.beginProject",
  args: {
    id: "",
    name: "",
    scale: countArg(),
    alteration: oneOfArg(ALTERATIONS),
    magic: oneOfArg(MAGICS),
    opposition: oneOfArg(OPPOSITIONS),
  },
  accepts: isExalt,
  describe(undertaking) {
    const terms = projectTerms(undertaking);
    return factLine(
      say("EH.Reincarnated.Project.Begins", { scale: terms.scale }),
      sumText(terms),
      durationText(terms.days),
    );
  },
  apply({ projects }: ExaltData, { id, name, ...undertaking }) {
    requireInteger(say("EH.Reincarnated.Project.Scale"), undertaking.scale, 0, SCALES.length - 1);
    const { scale, resources: price } = projectTerms(undertaking);
    projects[id] = {
      ...{ name, scale, price, paid: { resources: 0, keystones: 0 }, ignoredSetbacks: 0 },
      ...{ filled: 0, daysPassed: 0, faces: [], isTroubled: false, isRuined: false },
    };
  },
});

const sum = { resources: countArg(), keystones: countArg() };

export const invest = changeKind({
  id: "reincarnated.invest",
  args: sum,
  accepts: isExalt,
  describe: (given) => say("EH.Reincarnated.Project.Gives", { sum: sumText(given) }),
  apply(draft: ExaltData, given, exalt: Exalt) {
    if (given.resources > Math.max(0, draft.resources) || given.keystones > draft.keystones)
      throw refusal("EH.Reincarnated.Project.CannotGive", { name: nameOf(exalt), sum: sumText(given) });
    draft.resources -= given.resources;
    draft.keystones -= given.keystones;
  },
});

/** The other half of `invest`. `giver` is a UUID, since Resources can be pooled. */
export const fund = changeKind({
  id: "reincarnated.fund",
  args: { ...sum, id: "", giver: "" },
  accepts: isExalt,
  allows: (user, { giver }) => owns(user, findActor(giver)),
  describe: (given) => say("EH.Reincarnated.Project.Gains", { sum: sumText(given) }),
  apply(draft: ExaltData, { id, resources, keystones }) {
    const project = requireProject(draft, id);
    const owed = owedOnProject(project);
    if (project.isRuined || resources > owed.resources || keystones > owed.keystones)
      throw refusal("EH.Reincarnated.Project.TooMuch", { name: project.name });
    project.paid.resources += resources;
    project.paid.keystones += keystones;
  },
});

/** The two answers to a setback or a collapse. */
export function answersTo(id: string, project: StoredProject): Offer[] {
  const state = projectState(project);
  if (state !== "setback" && state !== "collapse") return [];
  return ["mend", "ignore"].map((verb) => ({
    label: say(`EH.Reincarnated.Project.Answer.${state}.${verb}`, { resources: surchargeOn(project) }),
    action: `project:${id}.${verb}`,
  }));
}

export const meetObstruction = changeKind({
  id: "reincarnated.meetObstruction",
  args: { id: "", index: countArg(), face: countArg(7) },
  accepts: isExalt,
  describe: ({ face }) => say(`EH.Reincarnated.Project.Met.${obstructionAt(face)}`),
  apply(draft: ExaltData, { id, index, face }) {
    const project = requireProject(draft, id);
    if (projectState(project) !== "obstructed" || project.faces.length !== index)
      throw refusal("EH.Reincarnated.Project.NoRollDue", { name: project.name });
    project.faces.push(face);
    project.isTroubled = ["setback", "collapse"].includes(obstructionAt(face));
  },
  offers({ id, index }, { system }: Exalt) {
    const project = system.projects[id];
    return project?.faces.length === index + 1 ? answersTo(id, project) : [];
  },
});

export const answerTrouble = changeKind({
  id: "reincarnated.answerTrouble",
  args: { id: "", trouble: oneOfArg(["setback", "collapse"]), verb: oneOfArg(["mend", "ignore"]) },
  accepts: isExalt,
  describe: ({ trouble, verb }) => say(`EH.Reincarnated.Project.Answered.${trouble}.${verb}`),
  apply(draft: ExaltData, { id, trouble, verb }) {
    const project = requireProject(draft, id);
    if (projectState(project) !== trouble)
      throw refusal("EH.Reincarnated.Project.NoTrouble", { name: project.name });
    project.isTroubled = false;
    if (verb === "ignore" && trouble === "setback") project.ignoredSetbacks += 1;
    if (verb === "ignore" && trouble === "collapse") project.isRuined = true;
  },
});

export const dropProject = changeKind({
  id: "reincarnated.dropProject",
  args: { id: "" },
  accepts: isExalt,
  describe: () => say("EH.Reincarnated.Project.Dropped"),
  apply: ({ projects }: ExaltData, { id }) => void delete projects[id],
});

export default [
  beginProject,
  invest,
  fund,
  turnProject,
  waitOnProject,
  meetObstruction,
  answerTrouble,
  dropProject,
];
